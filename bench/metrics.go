package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"gonum.org/v1/gonum/floats"

	"ozet/metrics"
	"ozet/metrics/chrf"
)

// The five systems' outputs of Narayan, Cohen and Lapata (2018), which are no registered corpus.
const (
	xsumFolder    = "xsum-2018"
	xsumReference = "gold-test-sentences.txt"
	xsumPairsFile = "xsum.jsonl"
)

func xsumFiles() (reference string, systems []string) {
	folder := filepath.Join(os.Getenv("OZET_DATA"), xsumFolder)
	systems, _ = filepath.Glob(filepath.Join(folder, "*-output.txt")) // the pattern is valid
	return filepath.Join(folder, xsumReference), systems
}

// metricRows is scoring in English, beside the packages whose figures it equals.
func metricRows(w workspace) []row {
	reference, systems := xsumFiles()
	if len(systems) == 0 {
		log.Printf("no %s in $OZET_DATA, so its rows are left out", xsumFolder)
		return nil
	}
	write := []string{w.self, "xsum"}
	pairs := func(name, stemming, peer string) row {
		ours := func(file string) []string {
			return []string{w.ozet, "rouge", "--like", "rouge-score", "--stemming", stemming, "--jsonl", file}
		}
		return row{name: "ROUGE-1, 2, L: XSum, " + name, first: write, ours: ours(xsumPairsFile), idle: ours(os.DevNull),
			peer: []string{peer, xsumPairsFile}, check: sameNGramScores}
	}
	score := func(name, peer string, flags ...string) row {
		ours := append([]string{w.ozet, "score", "--out", "out", "--reference", reference}, flags...)
		return row{name: "score: XSum, " + name, first: write, ours: append(ours, systems...), peer: []string{peer, xsumPairsFile}}
	}
	return []row{
		pairs("stemmed", "porter", "stemmed-rouge"),
		pairs("not stemmed", "raw", "rouge-rust"),
		{name: "chrF: XSum", first: write, ours: []string{w.self, "chrf"}, timesItself: true, peer: []string{"chrf", xsumPairsFile}, check: sameNumbers},
		score("stemmed ROUGE with tests and reports", "stemmed-rouge", "--like", "rouge-score", "--stemming", "porter"),
	}
}

// xsum returns the references, and each system's summaries.
func xsum() (references []string, summaries [][]string, err error) {
	lines := func(path string) []string {
		text, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr)
		return strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
	}
	reference, systems := xsumFiles()
	for _, system := range systems {
		summaries = append(summaries, lines(system))
	}
	return lines(reference), summaries, err
}

func writeXSumPairs() error {
	references, systems, err := xsum()
	var lines bytes.Buffer
	for _, summaries := range systems {
		for i, summary := range summaries {
			err = cmp.Or(err, json.NewEncoder(&lines).Encode(pair[string]{summary, references[i : i+1]}))
		}
	}
	return cmp.Or(err, os.WriteFile(xsumPairsFile, lines.Bytes(), 0o644))
}

// scoreChrF times each pair on its own, as the peer does, so that no reference is prepared only once.
func scoreChrF() error {
	references, systems, err := xsum()
	if err != nil {
		return err
	}
	scorer, err := chrf.Plain.Open(context.Background(), metrics.Env{}, nil)
	if err != nil {
		return err
	}
	var all []float64
	start := cpuTime()
	for _, summaries := range systems {
		for i, summary := range summaries {
			topic := &metrics.Topic{References: []metrics.Reference{{Text: references[i]}}}
			scores, err := scorer.Score([]metrics.Item{{Topic: topic, Summary: metrics.Summary{Text: summary}, References: topic.References}})
			if err != nil {
				return err
			}
			all = append(all, scores[0].Values[2])
		}
	}
	work := cpuTime() - start
	return errors.Join(json.NewEncoder(os.Stdout).Encode(all), json.NewEncoder(os.Stderr).Encode(cost{Work: work.Seconds()}))
}

// sameNumbers compares two outputs that are a JSON list each.
func sameNumbers(w workspace) error {
	var sides [2][]float64
	for i, name := range []string{ourOutput, peerOutput} {
		data, err := os.ReadFile(filepath.Join(w.dir, name))
		if err = cmp.Or(err, json.Unmarshal(data, &sides[i])); err != nil {
			return err
		}
	}
	if !floats.EqualApprox(sides[0], sides[1], 1e-9) {
		return fmt.Errorf("our %d scores are not the peer's %d", len(sides[0]), len(sides[1]))
	}
	return nil
}
