package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"ozet/corpus"
	"ozet/internal/textfile"
	"ozet/methods"
	_ "ozet/methods/all"
	"ozet/turkish/lang"
)

// summarySentences is the budget on both sides, since sumy counts sentences. It comes to about 120 words.
const summarySentences = 6

// summarize prints a method's summary of each topic of clustersFile, under its default settings.
func summarize(name string) error {
	method, err := methods.Find(name)
	if err != nil {
		return err
	}
	text, err := textfile.Read(clustersFile, "")
	if err != nil {
		return err
	}
	cell, err := method.Cell(nil)
	if err != nil {
		return err
	}
	env := &methods.Env{Corpus: &corpus.Corpus{Language: lang.Turkish}, Length: methods.Length{Sentences: summarySentences}, Messages: os.Stderr}
	for documents := range strings.SplitSeq(text, "\f") {
		var topic corpus.Topic
		for document := range strings.SplitSeq(documents, "\n\n") {
			topic.Documents = append(topic.Documents, corpus.Document{Lines: strings.Split(document, "\n")})
		}
		summary, err := cell.SummarizeAlone(context.Background(), env, methods.NewTopic(&topic, lang.Turkish))
		if err != nil {
			return err
		}
		fmt.Println(strings.Join(summary.Sentences, "\n"))
	}
	return nil
}
