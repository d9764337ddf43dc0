package corpus

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/sheet"
	"ozet/internal/textfile"
	"ozet/text/clean"
	"ozet/turkish/lang"
)

// SummaryOf reads and cleans a reference, or a system's summary from a file or a program.
func SummaryOf(v jsonl.Value) (Document, error) {
	d, err := documentOf(v, false)
	return d.cleaned(false), err
}

// documentOf reads a string, a list of sentences, or an object that has either as "text" beside a
// "title". A blank sentence is passed over, unless labels count on the places of the others.
func documentOf(v jsonl.Value, labelled bool) (Document, error) {
	d := Document{ID: v.Name}
	if v.Shape == jsonl.Object {
		text := jsonl.Value{}
		for _, item := range v.Items {
			switch sheet.Key(item.Name) {
			case "title":
				d.Title = oneLine(item.Text)
			case "text":
				text = item
			}
		}
		if v = text; v.Shape == jsonl.Null {
			return d, errors.New(`an object without "text"`)
		}
	}
	switch v.Shape {
	case jsonl.String:
		d.Text = textfile.WithLF(cleanText(v.Text))
	case jsonl.List:
		for i, item := range v.Items {
			switch sentence, err := sentenceOf(item); {
			case err != nil:
				return d, fmt.Errorf("sentence %d: %w", i+1, err)
			case sentence != "":
				d.Lines = append(d.Lines, sentence)
			case labelled:
				return d, fmt.Errorf("sentence %d is empty", i+1)
			}
		}
	case jsonl.Scalar, jsonl.Object:
		return d, fmt.Errorf("expected a string or a list of sentences, found %v", v.Shape)
	}
	return d, nil
}

// sentenceOf reads a string, or a list of tokens as in PreSumm's files.
func sentenceOf(v jsonl.Value) (string, error) {
	if v.Shape == jsonl.String {
		return oneLine(v.Text), nil
	}
	if v.Shape != jsonl.List {
		return "", fmt.Errorf("expected a string, found %v", v.Shape)
	}
	tokens := make([]string, len(v.Items))
	for i, item := range v.Items {
		if item.Shape != jsonl.String {
			return "", fmt.Errorf("token %d: expected a string, found %v", i+1, item.Shape)
		}
		tokens[i] = item.Text
	}
	sentence := strings.Join(tokens, " ")
	if strings.Count(sentence, " ") >= 2*len(tokens)+1 { // a rare token has a space, such as a telephone number
		return "", errors.New("expected a string or a list of tokens, found a list of sentences; name a list of documents in fields.documents")
	}
	return oneLine(sentence), nil
}

func oneLine(s string) string {
	if strings.ContainsAny(s, "\r\n") {
		s = strings.Join(strings.Fields(s), " ")
	}
	return cleanText(s)
}

// cleaned returns d without markup and sentence marks. Labels need each listed sentence to stay one.
func (d Document) cleaned(labelled bool) Document {
	d.Title, d.Text = clean.Sentence(d.Title), clean.Text(d.Text)
	if !labelled {
		d.Lines = clean.Sentences(d.Lines)
		return d
	}
	for i, line := range d.Lines {
		d.Lines[i] = clean.Sentence(line)
	}
	return d
}

// cleanDocuments is cleaned for a text that may hold several documents, between Multi-News's bars or in DUC's <DOC> elements.
func (d Document) cleanDocuments(labelled bool) []Document {
	texts := slices.DeleteFunc(clean.Documents(strings.ReplaceAll(d.Text, "</DOC>", "</DOC>|||||")), func(text string) bool { return !hasWord(text) })
	d.Text = ""
	documents := slices.Repeat([]Document{d.cleaned(labelled)}, max(1, len(texts)))
	for i, text := range texts {
		if documents[i].Text = text; len(texts) > 1 {
			documents[i].ID = fmt.Sprintf("%s.%d", d.ID, i+1)
		}
	}
	return documents
}

// empty reports whether d has no word.
func (d Document) empty() bool { return !hasWord(d.Text) && !slices.ContainsFunc(d.Lines, hasWord) }

func hasWord(s string) bool { return strings.ContainsFunc(s, lang.IsWordRune) }

// lines returns the lines of text that are not blank, trimmed.
func lines(text string) []string {
	var kept []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			kept = append(kept, line)
		}
	}
	return kept
}
