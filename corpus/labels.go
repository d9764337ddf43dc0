package corpus

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ozet/internal/suggest"
	"ozet/turkish/lang"
)

// labelFormat is a way of saying which sentences an extract has. A corpus has just one.
type labelFormat string

const (
	flags    labelFormat = "flags"  // 0 or 1 for every sentence
	fromZero labelFormat = "from-0" // the chosen sentences' numbers
	fromOne  labelFormat = "from-1"
)

// labelFormatsFor returns the formats that the setting allows.
func labelFormatsFor(setting string) ([]labelFormat, error) {
	all := []labelFormat{flags, fromZero, fromOne}
	if setting == "" {
		return all, nil
	}
	if !slices.Contains(all, labelFormat(setting)) {
		return nil, suggest.Unknown("label_format", setting, []string{string(flags), string(fromZero), string(fromOne)})
	}
	return []labelFormat{labelFormat(setting)}, nil
}

// labelList is one assessor's labels, as written.
type labelList struct {
	assessor string
	numbers  []int
	truths   bool // written as true and false
}

// topicLabels holds a list for each reference of a topic.
type topicLabels struct {
	line  int
	lists []labelList
	given bool // the sentences are the user's, not our splitter's
}

// parseLabels reads one assessor's labels, or a list or an object of several assessors'.
func parseLabels(v value) ([]labelList, error) {
	if v.shape == null {
		return nil, nil
	}
	if v.shape != object && !slices.ContainsFunc(v.items, func(item value) bool { return item.shape == list }) {
		v = value{shape: list, items: []value{v}}
	}
	var lists []labelList
	for _, one := range v.named() {
		if one.shape == object {
			return nil, fmt.Errorf("assessor %s: expected a list, found %v", one.name, one.shape)
		}
		words := strings.FieldsFunc(one.text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
		for _, item := range one.items {
			words = append(words, strings.TrimSpace(item.text))
		}
		l := labelList{assessor: one.name}
		for _, word := range words {
			n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSuffix(word, ".0"), "."))
			if truth := slices.Index([]string{"false", "true"}, strings.ToLower(word)); truth >= 0 {
				n, l.truths = truth, true
			} else if err != nil {
				return nil, fmt.Errorf(`%.20q is not a whole number; if these are not labels of sentences, set fields.labels = "-"`, word)
			}
			l.numbers = append(l.numbers, n)
		}
		if len(l.numbers) == 0 {
			return nil, fmt.Errorf("assessor %s picks no sentence", l.assessor)
		}
		lists = append(lists, l)
	}
	return lists, nil
}

// fixSentences settles which sentences the labels refer to, and reports whether the user gave
// them: as a list, or as a string with a sentence a line. Other text is split here.
func fixSentences(documents []Document, labels int, l lang.Language) (given bool) {
	count := 0
	for _, d := range documents {
		count += len(d.Lines) + len(lines(d.Text))
	}
	given = true
	for i, d := range documents {
		if d.Lines != nil {
			continue
		}
		sentences := lines(d.Text)
		if found := d.Sentences(l); len(found) > len(sentences) {
			// Either the lines are paragraphs or our splitter errs. Only the count of flags can tell.
			if given = false; count != labels {
				sentences = found
			}
		}
		documents[i].Text, documents[i].Lines = "", sentences
	}
	return given
}

// pairLabels puts the references in the order of the labels, making them if there are no abstracts.
func pairLabels(t *Topic, lists []labelList) error {
	slices.SortFunc(lists, func(a, b labelList) int { return strings.Compare(a.assessor, b.assessor) })
	if len(t.References) == 0 {
		for _, list := range lists {
			t.References = append(t.References, Reference{Assessor: list.assessor})
		}
	}
	t.sortReferences()
	if !slices.EqualFunc(t.References, lists, func(r Reference, l labelList) bool { return r.Assessor == l.assessor }) {
		return errors.New(`the abstracts and the labels are not by the same assessors; ignore one, as with fields.labels = "-"`)
	}
	return nil
}

// applyLabels gives the topics their extracts, if exactly one of the formats fits all the labels.
func applyLabels(name string, topics []Topic, labels []topicLabels, formats []labelFormat) error {
	if len(labels) == 0 {
		return nil
	}
	var fitting []labelFormat
	var misfits []error
	for _, format := range formats {
		if err := format.each(topics, labels, func(*Reference, Reference) {}); err != nil {
			misfits = append(misfits, fmt.Errorf("  as %s: %s:%w", format, name, err))
		} else {
			fitting = append(fitting, format)
		}
	}
	if len(fitting) == 0 {
		return fmt.Errorf("%s: the labels do not fit the sentences\n%w", name, errors.Join(misfits...))
	}
	if len(fitting) > 1 {
		return fmt.Errorf("%s: the labels can be read as any of %q; say which in fields.label_format", name, fitting)
	}
	return fitting[0].each(topics, labels, func(r *Reference, extract Reference) {
		if r.Extract = extract.Extract; r.empty() {
			r.Lines = extract.Lines
		}
	})
}

// each passes to use every labelled reference, with the extract that its labels mean in this format.
func (f labelFormat) each(topics []Topic, labels []topicLabels, use func(r *Reference, extract Reference)) error {
	for i, labelled := range labels {
		t := topics[i]
		var sentences []string
		for _, d := range t.Documents {
			sentences = append(sentences, d.Lines...)
		}
		for j, list := range labelled.lists {
			extract, err := f.extract(list, sentences, labelled.given)
			if err != nil {
				return fmt.Errorf("%d: topic %.100q, assessor %s: %w", labelled.line, t.ID, list.assessor, err)
			}
			use(&t.References[j], extract)
		}
	}
	return nil
}

func (f labelFormat) extract(l labelList, sentences []string, given bool) (Reference, error) {
	switch {
	case f != flags && !given:
		return Reference{}, errors.New("a line of the text holds several sentences, so their numbers are in doubt; give the text as a list of sentences")
	case f != flags && l.truths:
		return Reference{}, errors.New("true and false are not sentence numbers")
	case f == fromZero:
		return newExtract(l.assessor, sentences, l.numbers, 0)
	case f == fromOne:
		return newExtract(l.assessor, sentences, l.numbers, 1)
	case len(l.numbers) != len(sentences):
		return Reference{}, fmt.Errorf("%d labels for %d sentences", len(l.numbers), len(sentences))
	}
	var picked []int
	for i, n := range l.numbers {
		if n == 1 {
			picked = append(picked, i)
		} else if n != 0 {
			return Reference{}, fmt.Errorf("%d is neither 0 nor 1", n)
		}
	}
	if picked == nil {
		return Reference{}, errors.New("no sentence is picked")
	}
	return newExtract(l.assessor, sentences, picked, 0)
}
