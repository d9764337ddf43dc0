// Package pretrained reads the weights that a method embeds for use without references.
package pretrained

import (
	"encoding/json"
	"fmt"
	"slices"

	"ozet/corpus"
)

// Name is the value of a method's weighting that asks for them.
const Name = "pretrained"

// File is what logistic regression learnt, and from what.
type File struct {
	Corpora []Source `json:"corpora"`
	Weights []Weight `json:"weights"`
}

// Source identifies a corpus.
type Source struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`
}

// Weight is one coefficient.
type Weight struct {
	Feature string  `json:"feature"`
	Weight  float64 `json:"weight"`
}

// MustParse reads an embedded file.
func MustParse(data []byte) (file File) {
	if err := json.Unmarshal(data, &file); err != nil {
		panic(err)
	}
	return file
}

// CheckUnseen refuses to score the weights on a corpus that they were learnt from.
func (file File) CheckUnseen(c *corpus.Corpus) error {
	if slices.ContainsFunc(file.Corpora, func(s Source) bool { return s.Digest == c.Digest || s.Name == c.Name && c.Digest != "" }) {
		return fmt.Errorf(`weighting %q was learnt from %s, so its score there would mean nothing; use "logistic" with folds`, Name, c.Name)
	}
	return nil
}
