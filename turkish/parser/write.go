package parser

import (
	"io"
	"iter"
	"strings"

	"ozet/internal/parallel"
	"ozet/turkish/conllu"
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

// batchSize is how many sentences are annotated before they are written.
const batchSize = 512

// Sentences cuts raw text into sentences of words, ready for Annotate.
func Sentences(text string) iter.Seq[conllu.Sentence] {
	return func(yield func(conllu.Sentence) bool) {
		for _, sentence := range split.Sentences(text, lang.Turkish) {
			if s := tokenize(sentence); len(s.Words) > 0 && !yield(s) {
				return
			}
		}
	}
}

// WriteAnnotated annotates sentences on all cores, and writes them in order as CoNLL-U.
func WriteAnnotated(w io.Writer, sentences iter.Seq[conllu.Sentence]) error {
	var batch []conllu.Sentence
	written := 0
	for s := range sentences {
		if batch = append(batch, s); len(batch) == batchSize {
			if err := writeBatch(w, batch, written+1); err != nil {
				return err
			}
			batch, written = batch[:0], written+batchSize
		}
	}
	return writeBatch(w, batch, written+1)
}

func writeBatch(w io.Writer, batch []conllu.Sentence, firstID int) error {
	blocks := parallel.Map(len(batch), func(i int) string { return Annotate(batch[i], firstID+i).String() })
	_, err := io.WriteString(w, strings.Join(blocks, ""))
	return err
}
