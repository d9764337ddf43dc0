package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
)

const (
	scaleSpecFile   = "scale.toml"
	scaleCorpusFile = "scale.jsonl"

	scaleSpec = `corpus = "` + scaleCorpusFile + `"
budget = { words = 40 }

[[grid]]
method = "mead"
stemming = ["raw", "root", "deriv", "prefix"]
prefix_length = { from = 3, to = 9 }
threshold = { from = 0.15, to = 0.60, step = 0.05 }
`
)

// writeScaled writes 42bin-haber as JSON Lines, then variants of it up to so many times its size, and a spec for that.
func writeScaled(times string) error {
	rounds, err := strconv.Atoi(times)
	if err != nil {
		return err
	}
	news, err := openCorpus("42bin-haber")
	if err != nil {
		return err
	}
	var words []string
	for _, topic := range news.Topics {
		words = append(words, news.Language.Words(topic.Documents[0].Text)...)
	}
	var lines bytes.Buffer
	random, used := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for round := range rounds {
		for _, topic := range news.Topics {
			document := topic.Documents[0]
			text := document.Text
			for round > 0 && used[text] {
				text = vary(document.Sentences(news.Language), words, random)
			}
			used[text] = true
			record := map[string]string{"id": fmt.Sprint(round, "/", topic.ID), "title": document.Title, "text": text, "summary": topic.References[0].Text}
			if err := json.NewEncoder(&lines).Encode(record); err != nil {
				return err
			}
		}
	}
	return errors.Join(os.WriteFile(scaleCorpusFile, lines.Bytes(), 0o644), os.WriteFile(scaleSpecFile, []byte(scaleSpec), 0o644))
}

// vary puts one of words inside each sentence, so that no work on the original can be reused.
func vary(sentences, words []string, random *rand.Rand) string {
	varied := make([]string, len(sentences))
	for i, sentence := range sentences {
		fields := strings.Fields(sentence)
		fields[random.IntN(max(1, len(fields)-1))] += " " + words[random.IntN(len(words))]
		varied[i] = strings.Join(fields, " ")
	}
	return strings.Join(varied, "\n")
}
