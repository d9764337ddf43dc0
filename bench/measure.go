package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

const (
	stripped   = "-ldflags=-s -w" // as make build does
	ourOutput  = "ours.out"
	peerOutput = "peer.out"
)

//go:embed peers.py
var peersScript string

// workspace is a temporary folder with the inputs, and the programs to run there.
type workspace struct {
	dir        string
	self, ozet string
	released   map[string]string // for each of those two; nil if the released version is not to run
	python     string            // empty if the peers are not to run
}

func prepare(dir string, withPeers bool) (w workspace, err error) {
	w = workspace{dir: dir, ozet: filepath.Join(dir, "ozet.exe")}
	if w.self, err = os.Executable(); err != nil {
		return w, err
	}
	if data := os.Getenv("OZET_DATA"); data != "" {
		if data, err = filepath.Abs(data); err != nil {
			return w, err
		}
		os.Setenv("OZET_DATA", data)
	}
	if withPeers {
		if w.python, err = installPeers(); err != nil {
			return w, fmt.Errorf("installing the peers (-peers=false runs without them): %w", err)
		}
	}
	if err := show(exec.Command("go", "build", "-trimpath", stripped, "-o", w.ozet, "ozet/cmd/ozet")); err != nil {
		return w, err
	}
	inputs := exec.Command(w.self, "inputs")
	inputs.Dir = dir
	return w, show(inputs)
}

func show(cmd *exec.Cmd) error {
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
	return cmd.Run()
}

// installPeers returns a Python that has the peers.
func installPeers() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	prefix := filepath.Join(cache, "ozet", "bench-peers")
	python := filepath.Join(prefix, "bin", "python")
	if exec.Command(python, "-c", "import fast_rouge, sacrebleu, nlpstats, numpy, rouge_score, sumy").Run() == nil {
		return python, nil
	}
	log.Println("installing the peers in", prefix)
	if err := show(exec.Command("micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", "rouge-score", "sumy", "numpy", "pip")); err != nil {
		return "", err
	}
	return python, show(exec.Command(python, "-m", "pip", "install", "-q", "nlpstats", "rouge-rust", "sacrebleu"))
}

// cost is what one run took.
type cost struct {
	Name      string  // of a peer
	Work      float64 // the part of cpu that counts
	cpu       float64 // seconds, user and system
	wall      time.Duration
	megabytes float64
	result    digest
}

func command(words []string) *exec.Cmd { return exec.Command(words[0], words[1:]...) }

// measure runs a command with its output sent to a file. One that times itself has no messages but its cost, in JSON.
func (w workspace) measure(cmd *exec.Cmd, output string, timesItself bool) (cost, error) {
	if err := os.RemoveAll(filepath.Join(w.dir, "out")); err != nil {
		return cost{}, err
	}
	out, err := os.Create(filepath.Join(w.dir, output))
	if err != nil {
		return cost{}, err
	}
	defer out.Close()
	var messages bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = w.dir, out, &messages
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%w\n%s", err, &messages)
	}
	state := cmd.ProcessState
	cpu := (state.UserTime() + state.SystemTime()).Seconds()
	c := cost{Work: cpu, cpu: cpu, wall: time.Since(start), megabytes: peakBytes(state) / (1 << 20)}
	if timesItself && json.Unmarshal(messages.Bytes(), &c) != nil {
		return c, fmt.Errorf("%s did not report its time: %s", cmd.Path, &messages)
	}
	return c, nil
}

// timeVersions prepares for the command of each version of a row, times it and notes its result.
func (w workspace) timeVersions(versions []row) ([]cost, error) {
	if err := cmp.Or(os.RemoveAll(filepath.Join(w.dir, finishedFolder)), os.WriteFile(filepath.Join(w.dir, specFile), []byte(versions[0].spec), 0o644)); err != nil {
		return nil, err
	}
	for _, r := range versions {
		if r.first == nil {
			continue
		}
		if _, err := w.measure(command(r.first), r.output, false); err != nil {
			return nil, err
		}
	}
	startUps := make([]cost, len(versions))
	if versions[0].idle != nil {
		idle := make([]row, len(versions))
		for v, r := range versions {
			idle[v] = row{ours: r.idle, output: r.output}
		}
		var err error
		if startUps, err = w.medians(idle); err != nil {
			return nil, err
		}
	}
	costs, err := w.medians(versions)
	for v := range costs {
		costs[v].Work -= startUps[v].Work
	}
	return costs, err
}

// A command is repeated so often, or until it has had so many CPU seconds.
const repeats, enoughSeconds = 31, 3

// medians lets the versions take turns, so that a change in the machine's load falls on all alike.
func (w workspace) medians(versions []row) ([]cost, error) {
	runs, spent := make([][]cost, len(versions)), 0.0
	for round := 0; round < repeats && spent < enoughSeconds; round++ {
		for v, r := range versions {
			c, err := w.measure(command(r.ours), r.output, r.timesItself)
			if err == nil && r.result != nil {
				c.result, err = r.result(w, r.output)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", r.ours[0], err)
			}
			runs[v] = append(runs[v], c)
		}
		spent += runs[0][round].cpu
	}
	medians := make([]cost, len(versions))
	for v, costs := range runs {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.Work, b.Work) })
		medians[v] = costs[len(costs)/2]
	}
	return medians, nil
}

func (w workspace) runPeer(args []string) (cost, error) {
	cmd := exec.Command(w.python, append([]string{"-W", "ignore", "-c", peersScript}, args...)...)
	// Idle BLAS threads spin, which would count against the peer.
	cmd.Env = append(os.Environ(), "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1", "MKL_NUM_THREADS=1", "RAYON_NUM_THREADS=1", "PYTHONUTF8=1")
	return w.measure(cmd, peerOutput, true)
}
