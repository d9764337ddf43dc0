package corpus

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ozet/internal/jsonl"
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

var labelFormats = []labelFormat{flags, fromZero, fromOne}

// labelReader turns labels into extracts, which it can do only when it has seen them all.
type labelReader struct {
	setting string // the user's label_format
	seen    bool
	truths  bool // some are written as true and false
}

func (r *labelReader) checkSetting() error {
	if r.setting != "" && !slices.Contains(labelFormats, labelFormat(r.setting)) {
		return suggest.Unknown("label_format", r.setting, []string{string(flags), string(fromZero), string(fromOne)})
	}
	return nil
}

// labelList is one assessor's labels, as written.
type labelList struct {
	assessor string
	numbers  []int
}

// parse reads one assessor's labels, or a list or an object of several assessors'.
func (r *labelReader) parse(v jsonl.Value) ([]labelList, error) {
	if v.Shape == jsonl.Null {
		return nil, nil
	}
	if v.Shape != jsonl.Object && !slices.ContainsFunc(v.Items, func(item jsonl.Value) bool { return item.Shape == jsonl.List }) {
		v = jsonl.Value{Shape: jsonl.List, Items: []jsonl.Value{v}}
	}
	r.seen = true
	var lists []labelList
	for _, one := range named(v) {
		if one.Shape == jsonl.Object {
			return nil, fmt.Errorf("assessor %s: expected a list, found %v", one.Name, one.Shape)
		}
		words := strings.FieldsFunc(one.Text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
		for _, item := range one.Items {
			words = append(words, strings.TrimSpace(item.Text))
		}
		l := labelList{assessor: one.Name}
		for _, word := range words {
			n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSuffix(word, ".0"), "."))
			if truth := slices.Index([]string{"false", "true"}, strings.ToLower(word)); truth >= 0 {
				n, r.truths = truth, true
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

// pairLabels puts each list of labels in its assessor's Extract, making the references if there are no abstracts.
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
	for i, list := range lists {
		t.References[i].Extract = list.numbers
	}
	return nil
}

// apply gives the topics their extracts in place of their labels, if exactly one format fits all of those.
func (r *labelReader) apply(l *topicList, language lang.Language) error {
	if !r.seen {
		return nil
	}
	fitting := slices.Clone(labelFormats)
	if r.setting != "" {
		fitting = []labelFormat{labelFormat(r.setting)}
	}
	var misfits []error
	for i, e := range l.entries {
		if !e.scored {
			continue
		}
		t, err := l.topic(i)
		if err != nil {
			return err
		}
		t = &Topic{t.ID, slices.Clone(t.Documents), t.References, t.madeFrom}
		given := fixSentences(t.Documents, len(t.References[0].Extract), language)
		fitting = slices.DeleteFunc(fitting, func(f labelFormat) bool {
			_, err := f.extracts(t, given, r.truths)
			if err != nil {
				misfits = append(misfits, fmt.Errorf("  as %s: %v: topic %.100q, %w", f, e.place, t.ID, err))
			}
			return err != nil
		})
		if len(fitting) == 0 {
			return fmt.Errorf("%s: the labels do not fit the sentences\n%w", l.name, errors.Join(misfits...))
		}
		if err := l.set(i, t); err != nil {
			return err
		}
	}
	if len(fitting) > 1 {
		return fmt.Errorf("%s: the labels can be read as any of %q; say which in fields.label_format", l.name, fitting)
	}
	for i := range l.entries {
		t, err := l.topic(i)
		if err != nil {
			return err
		}
		references, _ := fitting[0].extracts(t, true, false) // it fits
		if err := l.set(i, &Topic{t.ID, t.Documents, references, t.madeFrom}); err != nil {
			return err
		}
	}
	return nil
}

// extracts returns a topic's references with the extracts that their labels mean in this format.
func (f labelFormat) extracts(t *Topic, given, truths bool) ([]Reference, error) {
	var sentences []string
	for _, d := range t.Documents {
		sentences = append(sentences, d.Lines...)
	}
	references := slices.Clone(t.References)
	for i, r := range references {
		extract, err := f.extract(labelList{r.Assessor, r.Extract}, sentences, given, truths)
		if err != nil {
			return nil, fmt.Errorf("assessor %s: %w", r.Assessor, err)
		}
		if references[i].Extract = extract.Extract; r.empty() {
			references[i].Lines = extract.Lines
		}
	}
	return references, nil
}

func (f labelFormat) extract(l labelList, sentences []string, given, truths bool) (Reference, error) {
	switch {
	case f != flags && !given:
		return Reference{}, errors.New("a line of the text holds several sentences, so their numbers are in doubt; give the text as a list of sentences")
	case f != flags && truths:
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

// newExtract makes the reference that picks the given sentences, numbered from base in any order.
func newExtract(assessor string, sentences []string, numbers []int, base int) (Reference, error) {
	r := Reference{Assessor: assessor}
	for _, number := range slices.Sorted(slices.Values(numbers)) {
		i := number - base
		if i < 0 || i >= len(sentences) {
			return r, fmt.Errorf("there is no sentence %d among the %d numbered from %d", number, len(sentences), base)
		}
		if len(r.Extract) > 0 && r.Extract[len(r.Extract)-1] == i {
			return r, fmt.Errorf("sentence %d is picked twice", number)
		}
		r.Extract, r.Lines = append(r.Extract, i), append(r.Lines, sentences[i])
	}
	return r, nil
}
