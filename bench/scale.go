package main

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"
)

const (
	// fullSize is about CNN/DailyMail's, in topics. They come to 1.2 GB.
	fullSize, articleBytes = 290_000, 4100

	gridSpec = `corpus = "%s"
budget = { words = 40 }

[[grid]]
method = "mead"
stemming = ["raw", "root", "deriv", "prefix"]
prefix_length = { from = 3, to = 9 }
threshold = { from = 0.15, to = 0.60, step = 0.05 }
`
	baselinesSpec = `corpus = "%s"
budget = { sentences = 3 }
grid = { method = ["lead", "mead"] }
`
	trainSpec = `corpus = "tes"
train = "%s"
budget = { sentences = 3 }
grid = { method = "coverage", weighting = "logistic" }
`
)

// scaleRows run specs on large corpora.
func scaleRows(w workspace) (rows []row) {
	add := func(name, spec, file string, topics int) {
		rows = append(rows, row{
			name:  fmt.Sprintf("scale: %s, %d topics in %s", name, topics, file),
			spec:  fmt.Sprintf(spec, file),
			first: []string{w.self, "corpus", strconv.Itoa(topics), file},
			ours:  []string{w.ozet, "run", specFile, "--out", "out"},
		})
	}
	for _, share := range []int{10, 1} {
		add("100 cells", gridSpec, "news.jsonl.gz", 25_000/share)
		add("lead and mead", baselinesSpec, "news.parquet", fullSize/share)
		add("lead and mead", baselinesSpec, "news.jsonl.gz", fullSize/share)
		add("coverage learns", trainSpec, "news.parquet", fullSize/share)
	}
	return rows
}

type article struct {
	ID      string `json:"id" parquet:"id"`
	Text    string `json:"text" parquet:"text"`
	Summary string `json:"summary" parquet:"summary"`
}

// writeScaled writes so many articles, as Parquet or as gzipped JSON Lines.
func writeScaled(topics, name string) error {
	n, err := strconv.Atoi(topics)
	if err != nil {
		return err
	}
	news, err := openCorpus("42bin-haber")
	if err != nil {
		return err
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	write := writeGzipped
	if filepath.Ext(name) == ".parquet" {
		write = writeParquet
	}
	w := bufio.NewWriter(file)
	return errors.Join(write(w, variants(news, n)), w.Flush(), file.Close())
}

func writeGzipped(w *bufio.Writer, articles iter.Seq[article]) error {
	compressed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
	lines := json.NewEncoder(compressed)
	for a := range articles {
		if err := lines.Encode(a); err != nil {
			return err
		}
	}
	return compressed.Close()
}

// writeParquet compresses and groups the rows as Hugging Face's datasets does.
func writeParquet(w *bufio.Writer, articles iter.Seq[article]) error {
	table := parquet.NewGenericWriter[article](w, parquet.Compression(&parquet.Snappy), parquet.MaxRowsPerRowGroup(1000))
	for a := range articles {
		if _, err := table.Write([]article{a}); err != nil {
			return err
		}
	}
	return table.Close()
}

// variants yields n articles made of the news's. Each sentence gets one more word, so that no work on it can be reused.
func variants(news *loaded, n int) iter.Seq[article] {
	var words []string
	sentences := make([][]string, len(news.Topics))
	for i, topic := range news.Topics {
		sentences[i] = topic.Documents[0].Sentences(news.Language)
		words = append(words, news.Language.Words(topic.Documents[0].Text)...)
	}
	return func(yield func(article) bool) {
		random := rand.New(rand.NewPCG(1, 1))
		for id := range n {
			first := id % len(sentences)
			var text []byte
			for from := first; len(text) < articleBytes; from = random.IntN(len(sentences)) {
				for i := 0; i < len(sentences[from]) && len(text) < articleBytes; i++ {
					fields := strings.Fields(sentences[from][i])
					fields[random.IntN(max(1, len(fields)-1))] += " " + words[random.IntN(len(words))]
					text = append(append(text, strings.Join(fields, " ")...), '\n')
				}
			}
			if !yield(article{strconv.Itoa(id), string(text), news.Topics[first].References[0].Text}) {
				return
			}
		}
	}
}
