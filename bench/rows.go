package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"

	"ozet/internal/jsonl"
	"ozet/metrics"
)

// row is one line of the table. Its commands run in the folder of the inputs, where "out" is free
// for results and is removed before each run.
type row struct {
	name  string
	ours  []string              // a command
	peer  []string              // arguments of peers.py, if there is a peer
	check func(workspace) error // compares the two outputs, if they should agree
}

func rows(w workspace) []row {
	rouge := func(name, file string) row {
		return row{
			name:  fmt.Sprintf("ROUGE-1, 2, L: %d pairs, %s", pairCount, name),
			ours:  []string{w.ozet, "rouge", "--metrics", "rouge-1,rouge-2,rouge-l", "--jsonl", file},
			peer:  []string{"rouge", file},
			check: sameNGramScores,
		}
	}
	all := []row{rouge("raw text", pairsFile), rouge(`raw text with \u escapes`, escapedPairsFile), rouge("sentence lists", splitPairsFile)}
	for _, method := range []string{"lexrank", "textrank", "lsa", "sumbasic", "kl", "random"} {
		all = append(all, row{
			name: "21 clusters: " + method,
			ours: []string{w.self, "summarize", method},
			peer: []string{"summarize", clustersFile, stopWordsFile, method, strconv.Itoa(summarySentences)},
		})
	}
	for _, method := range []string{"lead", "mead", "mmr", "submodular"} {
		all = append(all, row{name: "21 clusters: " + method, ours: []string{w.self, "summarize", method}})
	}
	return all
}

// sameNGramScores makes sure that both sides did the same work. ROUGE-L is left out: on raw text
// the peer computes its faster whole-text form, and on lists it breaks ties in its own way.
func sameNGramScores(w workspace) error {
	type scores struct {
		Unigram metrics.Score `json:"rouge-1"`
		Bigram  metrics.Score `json:"rouge-2"`
	}
	var sides [2][]scores
	for i, name := range []string{ourOutput, peerOutput} {
		f, err := os.Open(filepath.Join(w.dir, name))
		if err != nil {
			return err
		}
		defer f.Close()
		if err := jsonl.Each(f, name, "", func(_ int, s scores) error { sides[i] = append(sides[i], s); return nil }); err != nil {
			return err
		}
		if len(sides[i]) != pairCount {
			return fmt.Errorf("%s has %d lines, not %d", name, len(sides[i]), pairCount)
		}
	}
	for i, ours := range sides[0] {
		if peer := sides[1][i]; math.Abs(ours.Unigram.F-peer.Unigram.F)+math.Abs(ours.Bigram.F-peer.Bigram.F) > 1e-9 {
			return fmt.Errorf("pair %d: we score %v, the peer %v", i+1, ours, peer)
		}
	}
	return nil
}
