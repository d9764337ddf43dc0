package program

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/internal/tempfile"
	"ozet/internal/textfile"
)

// call is one run of a program.
type call struct {
	*Program
	check    func(jsonl.Value) error
	input    tempfile.File       // the questions' lines
	asked    []asked             // in the order they are sent
	waiting  map[string][]record // by id
	answered map[string][]record
	log      log

	stray   error // about the first line that was no answer
	twice   error // about an id that had an answer too many
	stderr  tail
	showing sync.Mutex
}

type asked struct{ id, topic string }

// add puts a question at the end of the input.
func (c *call) add(q Question, r record) error {
	c.waiting[q.ID], c.asked = append(c.waiting[q.ID], r), append(c.asked, asked{q.ID, r.Topic})
	_, err := c.input.Write(append(q.Line, '\n'))
	return err
}

func (c *call) run(parent context.Context) error {
	if err := c.inputs.checkUnchanged(); err != nil {
		return err
	}
	limit := time.Duration(Timeout.Of(c.values) * float64(time.Second))
	ctx, stop := context.WithTimeout(parent, limit)
	defer stop()
	cmd := exec.CommandContext(ctx, c.path, Command.Of(c.values)[1:]...)
	output, stdout := io.Pipe()
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Dir, c.input.Reader(), stdout, c
	cmd.Env = append(os.Environ(), "PYTHONUNBUFFERED=1") // else a killed script takes its last answers along
	cmd.WaitDelay = time.Second                          // for a child that it left behind, holding its output open
	stopChildrenToo(cmd)

	var exitErr error
	var running sync.WaitGroup
	running.Go(func() {
		runtime.LockOSThread() // the command may be tied to the life of this thread
		defer runtime.UnlockOSThread()
		exitErr = cmd.Run()
		stdout.Close()
	})
	c.log.archive = c.archive
	receiveErr := c.receive(output)
	if receiveErr != nil {
		stop()
		_, _ = io.Copy(io.Discard, output)
	}
	running.Wait()
	err := cmp.Or(receiveErr, c.log.close(), c.inputs.findOutputs(c), parent.Err(), c.twice)
	switch missing := c.missing(); {
	case err != nil:
	case ctx.Err() != nil:
		err = fmt.Errorf("passed its timeout of %v and was stopped", limit)
	case exitErr != nil && !errors.Is(exitErr, exec.ErrWaitDelay):
		err = fmt.Errorf("%w%s", exitErr, c.stderr)
	case missing == nil:
		return nil
	case c.stray != nil:
		err = fmt.Errorf("%w; %w", missing, c.stray)
	default:
		err = missing
	}
	if len(c.answered) > 0 && c.salt == "" {
		return fmt.Errorf("%s: %w; the answers that it gave are kept", c.name(), err)
	}
	return fmt.Errorf("%s: %w", c.name(), err)
}

// receive stores each answer, and shows every other line.
func (c *call) receive(output io.Reader) error {
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, textfile.MaxLineBytes)
	var nextLook time.Time
	for n := 1; lines.Scan(); n++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		id, err := c.identify(line)
		if err != nil {
			c.stray = cmp.Or(c.stray, fmt.Errorf("line %d of its output, %.100q, is no answer: %w", n, line, err))
			c.show(append(bytes.Clone(line), '\n'))
			continue
		}
		// Looking now, and not only at the end, keeps the answers valid if ozet is killed.
		if start := time.Now(); start.After(nextLook) {
			if err := c.inputs.findOutputs(c); err != nil {
				return err
			}
			nextLook = time.Now().Add(20 * time.Since(start))
		}
		if err := c.store(id, line); err != nil {
			return err
		}
	}
	return lines.Err()
}

// identify returns the id of the question that a line answers.
func (c *call) identify(line []byte) (string, error) {
	if !utf8.Valid(line) {
		return "", errors.New("it is not UTF-8")
	}
	answer, err := new(jsonl.Parser).JSON(line)
	if err != nil || !json.Valid(line) {
		return "", cmp.Or(err, errors.New("it is not valid JSON, which has no NaN or Infinity"))
	}
	id := cmp.Or(answer.Field("id").Text, answer.Field("topic").Text)
	if _, wasAsked := c.waiting[id]; !wasAsked {
		id = corpus.TopicID(id)
	}
	if _, wasAsked := c.waiting[id]; !wasAsked {
		return "", fmt.Errorf(`"id" is %.100q, which was not asked`, id)
	}
	return id, c.check(answer)
}

// store keeps an answer. One too many withdraws them all, since nobody can tell which was meant.
func (c *call) store(id string, line []byte) error {
	if len(c.waiting[id]) == 0 {
		c.twice = cmp.Or(c.twice, fmt.Errorf("id %.100q got more answers than it was asked for", id))
		for _, r := range c.answered[id] {
			if err := c.log.add(r); err != nil {
				return err
			}
		}
		delete(c.answered, id)
		return nil
	}
	r := c.waiting[id][0]
	c.waiting[id], c.answered[id] = c.waiting[id][1:], append(c.answered[id], r)
	r.Answer = line
	return c.log.add(r)
}

func (c *call) missing() error {
	for _, q := range c.asked {
		if len(c.waiting[q.id]) > 0 {
			return fmt.Errorf("no answer on topic %.100q", q.topic)
		}
	}
	return nil
}

// Write takes the program's standard error.
func (c *call) Write(data []byte) (int, error) {
	const kept = 400
	c.stderr = append(c.stderr, data...)
	c.stderr = c.stderr[max(0, len(c.stderr)-kept):]
	c.show(data)
	return len(data), nil
}

func (c *call) show(text []byte) {
	c.showing.Lock()
	defer c.showing.Unlock()
	_, _ = c.Messages.Write(text) // a message that cannot be shown harms nothing
}

// tail is the end of what a program wrote.
type tail []byte

func (t tail) String() string {
	if words := strings.Fields(strings.ToValidUTF8(string(t), "")); len(words) > 0 {
		return "; it said: " + strings.Join(words, " ")
	}
	return ""
}
