package outside

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"ozet/methods"
	"ozet/methods/param"
)

var (
	command = param.List("command", `a list such as ["python3", "system.py"]`, "the program and its arguments; it runs in the spec's folder, with no shell")
	timeout = param.Float("timeout", 3600, 0.1, 30*24*3600, "seconds that the command may take for the whole corpus")
	depends = param.Text("depends", noFiles, "paths separated by commas", "further files and folders whose change makes the command run again", nil)
)

const noFiles = "none"

var ran = &methods.Resource[answers]{
	Name:   "command output",
	Params: []*param.Def{command.Def, timeout.Def, depends.Def, methods.Options},
	Open: func(ctx context.Context, env *methods.Env, v param.Values) (string, func() (answers, error), error) {
		program, err := find(env, command.Of(v)[0])
		if err != nil {
			return "", nil, err
		}
		digest, err := digestInputs(env, program, v)
		return digest, func() (answers, error) { return run(ctx, env, program, v) }, err
	},
}

// Command runs a user's program once for each cell.
var Command = methods.Register(&methods.Method{
	Name:  "command",
	Help:  "your own program, over JSON Lines",
	Needs: methods.Needs{Steps: []methods.Step{ran}},
	Slow:  true,
	Write: func(c methods.Context, budget methods.Budget) (methods.Summary, error) {
		return asSummary(c, budget, ran.Get(c)[newQuestion(c.ID, budget)]), nil
	},
})

// find looks for a bare name on the PATH, and for a path from the spec's folder.
func find(env *methods.Env, program string) (string, error) {
	if filepath.Base(program) != program {
		var err error
		if program, err = filepath.Abs(env.Path(program)); err != nil {
			return "", err
		}
	}
	return exec.LookPath(program)
}

func run(ctx context.Context, env *methods.Env, program string, v param.Values) (answers, error) {
	limit := time.Duration(timeout.Of(v) * float64(time.Second))
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	questions, input, err := ask(env, v)
	if err != nil {
		return nil, err
	}
	name := command.Of(v)[0]
	cmd := exec.CommandContext(ctx, program, command.Of(v)[1:]...)
	var said tail
	output, stdout := io.Pipe()
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = env.Dir, bytes.NewReader(input), stdout, io.MultiWriter(env.Messages, &said)
	cmd.WaitDelay = time.Second // for a child that it left behind, holding its output open
	stopChildrenToo(cmd)
	ended := make(chan error, 1)
	go func() {
		runtime.LockOSThread() // the command may be tied to the life of this thread
		defer runtime.UnlockOSThread()
		ended <- cmd.Run()
		stdout.Close()
	}()
	given, readErr := readAnswers(output, "output of "+name, questions)
	if readErr != nil {
		// Give a program that has already failed a moment to say so; stop one that goes on.
		defer time.AfterFunc(time.Second, cancel).Stop()
		_, _ = io.Copy(io.Discard, output)
	}
	switch err := <-ended; {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, fmt.Errorf("%s passed its timeout of %v and was stopped", name, limit)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay) && (readErr == nil || ctx.Err() == nil):
		return nil, fmt.Errorf("%s: %w%s", name, err, said)
	}
	return given, readErr
}

// tail keeps the end of what a program wrote.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const kept = 400
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-kept):]
	return len(data), nil
}

func (t tail) String() string {
	if words := strings.Fields(strings.ToValidUTF8(string(t), "")); len(words) > 0 {
		return "; it said: " + strings.Join(words, " ")
	}
	return ""
}
