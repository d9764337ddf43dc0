package pairs

import (
	"errors"
	"fmt"
	"slices"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/text/clean"
)

// pair is a candidate with its references, and one line of a JSON Lines file.
type pair struct {
	candidate  corpus.Document
	references []corpus.Document
}

const pairForm = `expected {"candidate": T, "references": [T, ...]}, where T is a string or a list of sentences`

// decoder reads lines. A pair is valid until the next.
type decoder struct {
	parser     jsonl.Parser
	references []corpus.Document
}

// decode ignores a line's other fields.
func (d *decoder) decode(raw []byte) (p pair, _ error) {
	record, err := d.parser.JSON(raw)
	candidate, references := record.Field("candidate"), record.Field("references")
	switch {
	case err != nil:
		return p, err
	case candidate.Shape == jsonl.Null:
		return p, errors.New(`no "candidate"; ` + pairForm)
	case references.Shape != jsonl.List || len(references.Items) == 0:
		return p, errors.New(`no "references" as a list of at least one text; ` + pairForm)
	}
	if p.candidate, err = textOf(candidate); err != nil {
		return p, fmt.Errorf("candidate: %w", err)
	}
	d.references = slices.Grow(d.references[:0], len(references.Items))
	p.references = d.references[:len(references.Items)]
	for k, reference := range references.Items {
		if p.references[k], err = textOf(reference); err != nil {
			return p, fmt.Errorf("reference %d: %w", k+1, err)
		}
	}
	return p, nil
}

func textOf(v jsonl.Value) (corpus.Document, error) {
	if v.Shape == jsonl.String {
		return corpus.Document{Text: v.Text}, nil // put in NFC when it is split
	}
	if v.Shape != jsonl.List {
		return corpus.Document{}, fmt.Errorf("expected a string or a list of sentences, found %v", v.Shape)
	}
	sentences := make([]string, len(v.Items))
	for i, item := range v.Items {
		if item.Shape != jsonl.String {
			return corpus.Document{}, fmt.Errorf("sentence %d: expected a string, found %v", i+1, item.Shape)
		}
		sentences[i] = clean.NFC(item.Text)
	}
	return corpus.Document{Lines: sentences}, nil
}
