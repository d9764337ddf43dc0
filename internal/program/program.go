// Package program puts questions to a user's program over JSON Lines, and keeps its answers.
//
// An answer is kept under the command, its options, the content of the files that it depends on, and the one
// record that it answers. Nothing about ozet itself or the rest of the run is in that key.
package program

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"iter"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"ozet/internal/jsonl"
	"ozet/methods/param"
)

const noFiles = "none"

// LongestTimeout is in seconds.
const LongestTimeout = 30 * 24 * 3600

// The parameters of a program.
var (
	Command     = param.List("command", `a list such as ["python3", "system.py"]`, "the program and its arguments; it runs in the spec's folder, with no shell")
	Timeout     = param.Float("timeout", 3600, 0.1, LongestTimeout, "seconds that one call of the command may take")
	Depends     = param.Text("depends", noFiles, "paths separated by commas", "further files and folders whose change makes the command run again", nil)
	WholeCorpus = param.Bool("whole_corpus", false, "always send every topic, for a program whose answers depend on each other")

	Params = []*param.Def{Command.Def, Timeout.Def, Depends.Def, WholeCorpus.Def, param.Options}
)

// Place says where a program works.
type Place struct {
	Dir      string    // it runs here
	Answers  string    // the folder that keeps all programs' answers
	Messages io.Writer // shows its standard error
	Name     string    // of a program that is part of ozet, whose arguments are its code and name no files
}

// Program is a command with its options.
type Program struct {
	Place
	values  param.Values
	path    string // of the executable
	inputs  *inputs
	archive *archive
	salt    string // under whole_corpus, covers all the questions of the last Ask
}

// Question is a line of a program's input.
type Question struct {
	ID   string // which the answer gives back; questions with one ID are answered in order
	Line []byte // a JSON object

	// These only help to say why a question has no stored answer.
	Topic    string
	Settings string // what the line holds besides texts
}

// Questions makes a question of each item, for Ask.
func Questions[T any](items iter.Seq2[T, error], question func(T) Question) iter.Seq2[Question, error] {
	return func(yield func(Question, error) bool) {
		for item, err := range items {
			if err != nil {
				yield(Question{}, err)
				return
			}
			if !yield(question(item), nil) {
				return
			}
		}
	}
}

// Open finds a program and reads the files that it depends on. The values are those of Params.
func Open(place Place, v param.Values) (*Program, error) {
	p := &Program{Place: place, values: v, path: Command.Of(v)[0]}
	var err error
	if filepath.Base(p.path) != p.path {
		if p.path, err = filepath.Abs(within(place.Dir, p.path)); err != nil {
			return nil, err
		}
	}
	if p.path, err = exec.LookPath(p.path); err != nil {
		return nil, err
	}
	p.inputs, err = readInputs(place, p.path, v)
	return p, err
}

// Digest covers the content of the files that the program depends on.
func (p *Program) Digest() string {
	return hash(param.Values(p.inputs.withoutOutputs(p.inputs.sums)).Key())
}

// name is the start of the command, for messages.
func (p *Program) name() string {
	if p.Name != "" {
		return p.Name
	}
	return fmt.Sprintf("%.60s", strings.Join(strings.Fields(strings.Join(Command.Of(p.values), " ")), " "))
}

// Ask runs the program on those questions that have no stored answer, if there are any, and stores each answer
// as it arrives. Check refuses a line that is no answer. Under whole_corpus, Ask ranges over the questions twice.
func (p *Program) Ask(ctx context.Context, questions iter.Seq2[Question, error], check func(answer jsonl.Value) error) error {
	if err := p.prepare(questions); err != nil {
		return err
	}
	c := &call{Program: p, check: check, waiting: map[string][]record{}, answered: map[string][]record{}}
	defer c.input.Close()
	seen, reasons := map[string]bool{}, map[string]int{}
	for q, err := range questions {
		if err != nil {
			return err
		}
		q.ID, q.Topic = strings.Clone(q.ID), strings.Clone(q.Topic) // a topic's id may share the memory of all its text
		r := p.record(q)
		if seen[r.Key] {
			continue
		}
		seen[r.Key] = true
		if !p.archive.has(r.Key) {
			reasons[p.archive.whyMissing(r, p.salt != "")]++
		} else if p.salt == "" {
			continue
		}
		if err := c.add(q, r); err != nil {
			return fmt.Errorf("a program's input is kept in a temporary file, in $TMPDIR: %w", err)
		}
	}
	if len(reasons) == 0 {
		return nil
	}
	var why []string
	for _, reason := range slices.Sorted(maps.Keys(reasons)) {
		why = append(why, fmt.Sprintf("%d %s", reasons[reason], reason))
	}
	fmt.Fprintf(p.Messages, "%s: asking for %d of %d answers (%s)\n", p.name(), len(c.asked), len(seen), strings.Join(why, "; "))
	return c.run(ctx)
}

func (p *Program) prepare(questions iter.Seq2[Question, error]) (err error) {
	if p.archive == nil {
		folder := filepath.Join(p.Answers, hash(p.values[Command.Name], p.values.UserOptions().Key()))
		if p.archive, err = openArchive(folder, Command.Of(p.values), p.inputs); err != nil {
			return err
		}
	}
	if p.salt = ""; WholeCorpus.Of(p.values) {
		for q, err := range questions {
			if err != nil {
				return err
			}
			p.salt = hash(p.salt, string(q.Line))
		}
	}
	return nil
}

// Answer returns the answer to a question of the last Ask. Calls may overlap.
func (p *Program) Answer(q Question) (jsonl.Value, error) { return p.archive.answer(p.record(q).Key) }

func (p *Program) record(q Question) record {
	return record{Key: hash(p.salt, string(q.Line)), Topic: q.Topic, Settings: q.Settings}
}

func hash(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%d %s", len(part), part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
