package main

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	releasedCommit = "96101a6" // version 0.1.0
	releasedFolder = "released"
	releasedOutput = "released.out"
)

// buildReleased builds the released version's programs, and returns the one that stands for each of ours.
func (w workspace) buildReleased() (map[string]string, error) {
	source, archive := filepath.Join(w.dir, releasedFolder), filepath.Join(w.dir, "released.tar")
	programs := map[string]string{w.ozet: filepath.Join(source, "ozet.exe"), w.self: filepath.Join(source, "bench.exe")}
	for _, words := range [][]string{
		{"git", "archive", "--prefix", releasedFolder + "/", "-o", archive, releasedCommit},
		{"tar", "-xf", archive, "-C", w.dir},
		{"go", "-C", source, "build", "-trimpath", stripped, "-o", programs[w.ozet], "./cmd/ozet"},
		{"go", "-C", source, "build", "-trimpath", "-o", programs[w.self], "./bench"},
	} {
		if err := show(exec.Command(words[0], words[1:]...)); err != nil {
			return nil, fmt.Errorf("%s: %w", strings.Join(words, " "), err)
		}
	}
	return programs, nil
}

// releasedSpec is a shipped experiment as it was released, so that both versions do the same work.
func releasedSpec(name string) string {
	return filepath.Join(releasedFolder, "experiments", name+".toml")
}

// asReleased is the row with the released programs in place of ours.
func (w workspace) asReleased(r row) row {
	for _, words := range []*[]string{&r.ours, &r.idle, &r.first} {
		// A first command of the bench's own only writes an input.
		if *words != nil && (words != &r.first || r.first[0] == w.ozet) {
			*words = slices.Concat([]string{w.released[(*words)[0]]}, (*words)[1:])
			if i := slices.Index(*words, finishedRun); i >= 0 {
				(*words)[i] = filepath.Join(finishedFolder, releasedFolder)
			}
		}
	}
	r.output = releasedOutput
	return r
}

// digest stands for a result. The bench must stay small, since on Linux a child's peak memory starts from its parent's.
type digest [sha256.Size]byte

// printed is the result of a command that prints it.
func printed(w workspace, output string) (digest, error) {
	text, err := os.ReadFile(filepath.Join(w.dir, output))
	return sha256.Sum256(text), err
}

// scored is the result of a run: the columns of scores.csv that every version has, in any order of rows.
func scored(w workspace, _ string) (sum digest, _ error) {
	f, err := os.Open(filepath.Join(w.dir, "out", "scores.csv"))
	if err != nil {
		return sum, err
	}
	defer f.Close()
	records := csv.NewReader(f)
	header, err := records.Read()
	for err == nil {
		var record []string
		if record, err = records.Read(); err == nil {
			var line []byte
			for _, name := range []string{"cell", "topic", "reference", "metric", "p", "r", "f"} {
				line = fmt.Appendf(line, "%s,", record[slices.Index(header, name)])
			}
			row := sha256.Sum256(line)
			subtle.XORBytes(sum[:], sum[:], row[:])
		}
	}
	if err == io.EOF {
		err = nil
	}
	return sum, err
}
