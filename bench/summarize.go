package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"

	"ozet/corpus"
	"ozet/internal/textfile"
	"ozet/methods"
	_ "ozet/methods/all"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// summarySentences is the budget on both sides, since sumy counts sentences. It comes to about 120 words.
const summarySentences = 6

// summarize prints a method's summary of each topic of clustersFile, given settings as NAME=VALUE,
// and then its cost from the sentences in memory to the summaries.
func summarize(name string, settings []string) error {
	method, err := methods.Find(name)
	if err != nil {
		return err
	}
	values := param.Values{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	text, err := textfile.Read(clustersFile, "")
	if err != nil {
		return err
	}
	var topics []corpus.Topic
	for documents := range strings.SplitSeq(text, "\f") {
		var topic corpus.Topic
		for document := range strings.SplitSeq(documents, "\n\n") {
			topic.Documents = append(topic.Documents, corpus.Document{Lines: strings.Split(document, "\n")})
		}
		topics = append(topics, topic)
	}

	runtime.GC() // of what reading left
	start := cpuTime()
	cell, err := method.Cell(values)
	if err != nil {
		return err
	}
	cell.Seed = 0 // as the released bench has it
	env := &methods.Env{Corpus: methods.CorpusInfo{Language: lang.Turkish}, Messages: os.Stderr}
	var sentences []string
	for i := range topics {
		summary, err := cell.SummarizeAlone(context.Background(), env, methods.NewTopic(&topics[i], lang.Turkish), methods.Length{Sentences: summarySentences})
		if err != nil {
			return err
		}
		sentences = append(sentences, summary.Sentences...)
	}
	work := cpuTime() - start
	fmt.Println(strings.Join(sentences, "\n"))
	return json.NewEncoder(os.Stderr).Encode(cost{Work: work.Seconds()})
}
