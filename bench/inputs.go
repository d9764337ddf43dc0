package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"ozet/corpus"
	"ozet/methods/lsa"
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

const (
	pairsFile        = "pairs.jsonl"
	escapedPairsFile = "pairs-escaped.jsonl"
	splitPairsFile   = "pairs-split.jsonl"
	clustersFile     = "clusters.txt"
	stopWordsFile    = "stop-words.txt"
	specFile         = "spec.toml"
	articleFile      = "article.txt"
	clusterFolder    = "cluster"
	longFile         = "long.txt"
	paperFile        = "paper.txt"
	newsFile         = "news.txt"

	pairCount, pairWords = 3000, 120
	longSentences        = 100_000
	newsMegabytes        = 1
	allClusters          = 21
)

const rawAndPrefixSpec = `corpus = "turkish-mds"
budget = { words = 120 }

[[grid]]
method = "mead"
stemming = ["raw", "prefix"]
prefix_length = { from = 3, to = 12 }
threshold = { from = 0.15, to = 0.70, step = 0.05 }
`

const ahpAndABCSpec = `corpus = "tes"
metrics = ["sentence-f", "rouge-1"]
folds = 5
repeats = 5
baseline = { weighting = "ahp" }
budget = { match_reference = true }
grid = { method = "hybrid", weighting = ["ahp", "abc"] }
`

// loaded is a corpus with all its topics in memory.
type loaded struct {
	*corpus.Corpus
	Topics []corpus.Topic
}

func openCorpus(name string) (*loaded, error) {
	c, err := corpus.Open(context.Background(), corpus.Source{Name: name, Progress: os.Stderr})
	if err != nil {
		return nil, err
	}
	defer c.Close()
	all := &loaded{Corpus: c}
	for i := range c.Len() {
		topic, err := c.Topic(i)
		if err != nil {
			return nil, err
		}
		all.Topics = append(all.Topics, *topic)
	}
	return all, nil
}

// writeInputs fills the current folder.
func writeInputs() error {
	news, err := openCorpus("42bin-haber")
	if err != nil {
		return err
	}
	more, err := openCorpus("42bin-more")
	if err != nil {
		return err
	}
	news.Topics = append(news.Topics, more.Topics...)
	pairs, err := rougePairs(news, func(text string) string { return text })
	if err != nil {
		return err
	}
	splitPairs, err := rougePairs(news, func(text string) []string { return split.Sentences(text, news.Language) })
	if err != nil {
		return err
	}
	clusters, err := openCorpus("turkish-mds")
	if err != nil {
		return err
	}
	topics := plainTopics(clusters)
	stopWords := slices.DeleteFunc(clusters.Language.Words(string(topics)), func(word string) bool { return !clusters.Language.IsStopWord(word) })
	slices.Sort(stopWords)
	return errors.Join(
		os.WriteFile(stopWordsFile, []byte(strings.Join(slices.Compact(stopWords), "\n")), 0o644),
		os.WriteFile(pairsFile, pairs, 0o644),
		os.WriteFile(escapedPairsFile, escape(pairs), 0o644),
		os.WriteFile(splitPairsFile, splitPairs, 0o644),
		os.WriteFile(articleFile, []byte(news.Topics[0].Documents[0].Text), 0o644),
		os.WriteFile(newsFile, articles(news), 0o644),
		writeCluster(clusters.Topics[0], clusters.Language),
		writeLong(paperFile, lsa.MaxSentences, news),
		writeLong(longFile, longSentences, news))
}

// writeClusters writes so many of the first clusters.
func writeClusters(count string) error {
	n, err := strconv.Atoi(count)
	if err != nil {
		return err
	}
	clusters, err := openCorpus("turkish-mds")
	if err != nil {
		return err
	}
	return os.WriteFile(clustersFile, bytes.Join(bytes.Split(plainTopics(clusters), []byte("\f"))[:n], []byte("\f")), 0o644)
}

func articles(news *loaded) (text []byte) {
	for _, topic := range news.Topics {
		if len(text) < newsMegabytes<<20 {
			text = append(append(text, topic.Documents[0].Text...), "\n\n"...)
		}
	}
	return text
}

func writeCluster(topic corpus.Topic, l lang.Language) error {
	err := os.Mkdir(clusterFolder, 0o755)
	for i, document := range topic.Documents {
		text := strings.Join(document.Sentences(l), "\n")
		err = errors.Join(err, os.WriteFile(fmt.Sprintf("%s/%02d.txt", clusterFolder, i), []byte(text), 0o644))
	}
	return err
}

// plainSentence matches what every version reads alike, and as one sentence.
var plainSentence = regexp.MustCompile(`^[\p{Lu}\d](?:[a-zA-Z\dçğıöşüÇĞİÖŞÜâîû ,;'’%-]|\d\.\d)*[a-zçğıöşü]{2}\.$`)

// writeLong writes one document of sentences that all differ in their words, a paragraph each.
func writeLong(file string, sentences int, news *loaded) error {
	var text []byte
	used := map[string]bool{}
	for _, topic := range news.Topics {
		for _, sentence := range append(topic.References[0].Sentences(news.Language), topic.Documents[0].Sentences(news.Language)...) {
			if wording := strings.Join(news.Language.Words(sentence), " "); plainSentence.MatchString(sentence) && !used[wording] {
				used[wording], text = true, append(append(text, sentence...), "\n\n"...)
			}
			if len(used) == sentences {
				return os.WriteFile(file, text, 0o644)
			}
		}
	}
	return fmt.Errorf("the news has only %d distinct sentences", len(used))
}

// pair is a line of the input of ozet rouge.
type pair[T string | []string] struct {
	Candidate  T   `json:"candidate"`
	References []T `json:"references"`
}

// needsCleaning matches markup and look-alike characters, which ozet reads as their plain forms and the peers do not.
var needsCleaning = regexp.MustCompile(`[<&‘‛\x60´ʼʻʹ\x{80}-\x{9f}\x{fb00}-\x{ffff}\p{Cf}\p{M}]`)

// rougePairs sets a stretch of an article's raw text against the next. No stretch is used twice.
func rougePairs[T string | []string](news *loaded, form func(string) T) ([]byte, error) {
	var lines bytes.Buffer
	used := map[string]bool{}
	for _, topic := range news.Topics {
		words := strings.Fields(strings.Join(topic.Documents[0].Sentences(news.Language), " "))
		for ; len(words) >= 2*pairWords; words = words[2*pairWords:] {
			first, second := strings.Join(words[:pairWords], " "), strings.Join(words[pairWords:2*pairWords], " ")
			if used[first] || used[second] || first == second || needsCleaning.MatchString(first+second) {
				continue
			}
			used[first], used[second] = true, true
			if err := json.NewEncoder(&lines).Encode(pair[T]{form(first), []T{form(second)}}); err != nil || len(used) == 2*pairCount {
				return lines.Bytes(), err
			}
		}
	}
	return nil, fmt.Errorf("%s has too little text for %d pairs", news.Name, pairCount)
}

// escape writes JSON in ASCII, as Python's json.dumps does by default.
func escape(text []byte) (ascii []byte) {
	for _, unit := range utf16.Encode(bytes.Runes(text)) {
		if unit < utf8.RuneSelf {
			ascii = append(ascii, byte(unit))
		} else {
			ascii = fmt.Appendf(ascii, `\u%04x`, unit)
		}
	}
	return ascii
}

// plainTopics writes a sentence a line, with an empty line between documents and a form feed between topics.
func plainTopics(c *loaded) []byte {
	var topics []string
	for _, topic := range c.Topics {
		var documents []string
		for _, document := range topic.Documents {
			documents = append(documents, strings.Join(document.Sentences(c.Language), "\n"))
		}
		topics = append(topics, strings.Join(documents, "\n\n"))
	}
	return []byte(strings.Join(topics, "\f"))
}
