package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"ozet/internal/jsonl"
	"ozet/metrics/rouge"
)

// row is one line of the table. Its commands run in the folder of the inputs, where "out" is free
// for results and is removed before each run.
type row struct {
	name        string
	ours        []string              // a command
	first       []string              // a command that prepares for it, untimed
	idle        []string              // ours on no input, if its start-up does not count
	timesItself bool                  // ours reports the time that counts
	peer        []string              // arguments of peers.py, if there is a peer
	check       func(workspace) error // compares the two outputs, if they should agree
}

// peerRows is the work that the peers do too, and our other methods beside it.
func peerRows(w workspace) []row {
	rougeOf := func(file string) []string {
		return []string{w.ozet, "rouge", "--metrics", "rouge-1,rouge-2,rouge-l", "--jsonl", file}
	}
	rouge := func(name, file string) row {
		return row{
			name:  fmt.Sprintf("ROUGE-1, 2, L: %d pairs, %s", pairCount, name),
			ours:  rougeOf(file),
			idle:  rougeOf(os.DevNull),
			peer:  []string{"rouge", file},
			check: sameNGramScores,
		}
	}
	all := []row{rouge("raw text", pairsFile), rouge(`raw text with \u escapes`, escapedPairsFile), rouge("sentence lists", splitPairsFile)}
	clusters := func(method string, peer ...string) row {
		return row{name: "21 clusters: " + method, ours: append([]string{w.self, "summarize"}, strings.Fields(method)...), timesItself: true, peer: peer}
	}
	for _, method := range []string{"lexrank", "lexrank graph=thresholded", "textrank", "lsa", "sumbasic", "kl", "random"} {
		all = append(all, clusters(method, "summarize", clustersFile, stopWordsFile, strings.Fields(method)[0], strconv.Itoa(summarySentences)))
	}
	return append(all, clusters("lead"), clusters("mead"), clusters("mmr"), clusters("submodular"))
}

// commandRows is each command on work of the usual size.
func commandRows(w workspace) []row {
	ozet := func(args ...string) []string { return append([]string{w.ozet}, args...) }
	cold := func(spec string, flags ...string) []string {
		return append(ozet("run", spec, "--out", "out"), flags...)
	}
	full := ozet("run", "thesis-full", "--out", "finished")
	return []row{
		{name: "run: the thesis's 132 Raw and Prefix cells", ours: cold(rawAndPrefixFile)},
		{name: "run: thesis-stemming", ours: cold("thesis-stemming")},
		{name: "run: thesis-full, --jobs 1", ours: cold("thesis-full", "--jobs", "1")},
		{name: "run: thesis-full, --jobs 2", ours: cold("thesis-full", "--jobs", "2")},
		{name: "run: thesis-full again, finished", first: full, ours: full},
		{name: "run: ahp-vs-abc", ours: cold("ahp-vs-abc")},
		{name: "report: thesis-full", first: full, ours: ozet("report", "finished")},
		{name: "summarize: one article", ours: ozet("summarize", articleFile)},
		{name: "summarize: one cluster", ours: ozet("summarize", clusterFolder)},
		{name: fmt.Sprintf("summarize: %d sentences, mead", longSentences), ours: ozet("summarize", "--method", "mead", "--words", "120", longFile)},
		{name: fmt.Sprintf("analyze: %d MB of news", newsMegabytes), ours: ozet("analyze", newsFile)},
		{name: fmt.Sprintf("simplify: %d MB of news", newsMegabytes), ours: ozet("simplify", newsFile)},
	}
}

func scaleRows(w workspace) (rows []row) {
	for _, times := range []string{"1", "10"} {
		rows = append(rows, row{
			name:  "scale: 100 cells on 42bin-haber x " + times,
			first: []string{w.self, "corpus", times},
			ours:  []string{w.ozet, "run", scaleSpecFile, "--out", "out"},
		})
	}
	return rows
}

// sameNGramScores makes sure that both sides did the same work. ROUGE-L is left out: on raw text
// the peer computes its faster whole-text form, and on lists it breaks ties in its own way.
func sameNGramScores(w workspace) error {
	type scores struct {
		Unigram rouge.Score `json:"rouge-1"`
		Bigram  rouge.Score `json:"rouge-2"`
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
