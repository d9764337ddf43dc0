package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/jsonl"
	"ozet/methods/lsa"
	"ozet/metrics/rouge"
)

// row is one line of the table. Its commands run in the folder of the inputs, where "out" is free
// for results and is removed before each run.
type row struct {
	name        string
	spec        string                                           // written to specFile for its commands
	ours        []string                                         // a command
	first       []string                                         // a command that prepares for it, untimed
	idle        []string                                         // ours on no input, if its start-up does not count
	timesItself bool                                             // ours reports the time that counts
	released    bool                                             // the released version can do it too
	result      func(w workspace, output string) (digest, error) // what both versions should agree in
	peer        []string                                         // arguments of peers.py, if there is a peer
	check       func(workspace) error                            // compares the two outputs, if they should agree

	output string // the file that takes what it prints; set when it runs
}

// peerRows is the work that the peers do too, and our other methods beside it.
func peerRows(w workspace) []row {
	rougeOf := func(file string) []string {
		return []string{w.ozet, "rouge", "--metrics", "rouge-1,rouge-2,rouge-l", "--jsonl", file}
	}
	rouge := func(name, file string) row {
		return row{
			name:     fmt.Sprintf("ROUGE-1, 2, L: %d pairs, %s", pairCount, name),
			ours:     rougeOf(file),
			idle:     rougeOf(os.DevNull),
			released: true,
			peer:     []string{"rouge", file},
			check:    sameNGramScores,
		}
	}
	all := []row{rouge("raw text", pairsFile), rouge(`raw text with \u escapes`, escapedPairsFile), rouge("sentence lists", splitPairsFile)}
	clusters := func(method string, count int, hasPeer bool) row {
		r := row{name: fmt.Sprintf("%d clusters: %s", count, method), ours: append([]string{w.self, "summarize"}, strings.Fields(method)...),
			first: []string{w.self, "clusters", strconv.Itoa(count)}, timesItself: true, released: true, result: printed}
		if hasPeer {
			r.peer = []string{"summarize", clustersFile, stopWordsFile, strings.Fields(method)[0], strconv.Itoa(summarySentences)}
		}
		return r
	}
	for _, method := range []string{"lexrank graph=thresholded", "textrank", "lsa", "sumbasic", "random"} {
		all = append(all, clusters(method, allClusters, true))
	}
	all = append(all, clusters("kl", 2, true)) // the peer takes ten seconds for each
	for _, method := range []string{"lexrank", "lead", "mead", "mmr", "submodular"} {
		all = append(all, clusters(method, allClusters, false))
	}
	return all
}

// finishedRun is free for a row's first command. The released version gets a folder beside it.
const (
	finishedFolder = "finished"
	finishedRun    = finishedFolder + "/ours"
)

// commandRows is each command on work of the usual size.
func commandRows(w workspace) []row {
	ozet := func(args ...string) []string { return append([]string{w.ozet}, args...) }
	cold := func(name, file string, flags ...string) row {
		return row{name: "run: " + name, ours: append(ozet("run", file, "--out", "out"), flags...), result: scored}
	}
	own := func(name, spec string) row {
		r := cold(name, specFile)
		r.spec = spec
		return r
	}
	full := releasedSpec("thesis-full")
	finish := ozet("run", full, "--out", finishedRun)
	rows := []row{
		own("AHP against ABC on tes, 5 folds x 5", ahpAndABCSpec),
		own("the thesis's 132 Raw and Prefix cells", rawAndPrefixSpec),
		cold("thesis-full, --jobs 1", full, "--jobs", "1"),
		cold("thesis-full, --jobs 2", full, "--jobs", "2"),
		{name: "run: thesis-full again, finished", first: finish, ours: finish},
		{name: "report: thesis-full", first: finish, ours: ozet("report", finishedRun)},
		{name: "start-up: --version", ours: ozet("--version")},
		{name: "summarize: one article, mead", ours: ozet("summarize", "--method", "mead", articleFile)},
		{name: "summarize: one article", ours: ozet("summarize", articleFile)},
		{name: "summarize: one cluster", ours: ozet("summarize", clusterFolder)},
		{name: fmt.Sprintf("analyze: %d MB of news", newsMegabytes), ours: ozet("analyze", newsFile)},
		{name: fmt.Sprintf("simplify: %d MB of news", newsMegabytes), ours: ozet("simplify", newsFile)},
	}
	for i := range rows {
		rows[i].released = true
	}
	return rows
}

// largeRows summarize one very long document.
func largeRows(w workspace) []row {
	summarize := func(file string, sentences int, released bool, flags string) row {
		return row{name: fmt.Sprintf("large: %d sentences, %s", sentences, flags), released: released, result: printed,
			ours: slices.Concat([]string{w.ozet, "summarize", "--method"}, strings.Fields(flags), []string{file})}
	}
	return []row{
		summarize(longFile, longSentences, true, "mead --words 120"),
		summarize(longFile, longSentences, true, "mead --ratio 0.3"),
		summarize(longFile, longSentences, true, "lexrank --ratio 0.3"),
		summarize(paperFile, lsa.MaxSentences, false, "lsa --ratio 0.1"),
		summarize(paperFile, lsa.MaxSentences, false, "hybrid --set weighting=ahp --ratio 0.1"),
	}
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
	}
	if len(sides[0]) == 0 || len(sides[0]) != len(sides[1]) {
		return fmt.Errorf("we give %d lines, the peer %d", len(sides[0]), len(sides[1]))
	}
	for i, ours := range sides[0] {
		if peer := sides[1][i]; math.Abs(ours.Unigram.F-peer.Unigram.F)+math.Abs(ours.Bigram.F-peer.Bigram.F) > 1e-9 {
			return fmt.Errorf("pair %d: we score %v, the peer %v", i+1, ours, peer)
		}
	}
	return nil
}
