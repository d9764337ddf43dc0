package simplify

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/turkish/lang"
	"ozet/turkish/morph"
	"ozet/turkish/morph/tag"
	"ozet/turkish/parser"
	"ozet/turkish/split"
)

// sentence is what the rules read and mark. The text changes only in pieces.
type sentence struct {
	text  string
	words []word
}

type word struct {
	morph.Word
	folded   string
	head     int
	relation string
	leftmost int  // the first word of its subtree
	enclosed bool // a cut just before it would tear a quotation or bracket

	dropped bool
	cut     Rule   // the rule that ends a piece with this word
	newForm string // what replaces Form
}

func newSentence(text string, tree parser.Tree) *sentence {
	words := make([]word, len(tree.Words))
	for i, w := range tree.Words {
		words[i] = word{Word: w, folded: lang.Turkish.Fold(w.Form), head: tree.Heads[i], relation: tree.Relations[i], leftmost: i}
	}
	for i, w := range words {
		for h := w.head; h >= 0 && words[h].leftmost > i; h = words[h].head {
			words[h].leftmost = i
		}
	}
	for span := range split.Enclosures(text) {
		for i := range words {
			if span.Start < words[i].Start && words[i].Start < span.End {
				words[i].enclosed = true
			}
		}
	}
	return &sentence{text, words}
}

// outside stands for the words before the first and after the last.
var outside = word{Word: morph.Word{Analysis: &morph.Analysis{Summary: tag.Summary{POS: tag.Punc}}}, head: -1}

func (s *sentence) at(i int) *word {
	if i < 0 || i >= len(s.words) {
		return &outside
	}
	return &s.words[i]
}

// has reports whether a word from first up to end, kept and outside quotations, satisfies f.
func (s *sentence) has(first, end int, f func(*word) bool) bool {
	for i := first; i < end; i++ {
		if w := &s.words[i]; !w.dropped && !w.enclosed && f(w) {
			return true
		}
	}
	return false
}

// length counts the kept words from first up to end, without punctuation.
func (s *sentence) length(first, end int) (n int) {
	for i := first; i < end; i++ {
		if w := &s.words[i]; !w.dropped && !w.isMark() {
			n++
		}
	}
	return n
}

func (w *word) is(forms ...string) bool { return slices.Contains(forms, w.folded) }

func (w *word) hasRoot(roots ...string) bool { return slices.Contains(roots, w.Root) }

func (w *word) isMark() bool { return w.POS == tag.Punc }

func (w *word) isPause() bool { return w.is(",", ";") }

// hasSuffix reports whether w is a name with an apostrophe.
func (w *word) hasSuffix() bool { return strings.Contains(w.folded, "'") }

func (w *word) isCapital() bool {
	r, _ := utf8.DecodeRuneInString(w.Form)
	return unicode.IsUpper(r)
}

// pieces writes the marked sentence out, with the spacing it had between the words that stay.
func (s *sentence) pieces() []Piece {
	var pieces []Piece
	var text strings.Builder
	var rules []Rule
	note := func(rule Rule) {
		if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	gap := ""        // the space before the words last dropped
	opening := false // the next word is the first of a new sentence
	for i := 0; i < len(s.words); i++ {
		w := &s.words[i]
		before := s.text[s.at(i-1).End:w.Start]
		if w.dropped {
			if !s.at(i - 1).dropped {
				gap = before[:strings.LastIndexByte(before, ' ')+1]
			}
			note(DropRelative)
			continue
		}
		if s.at(i - 1).dropped {
			before = gap + strings.TrimSpace(before)
		}
		form := cmp.Or(w.newForm, w.Form)
		if text.Len() == 0 && i > 0 {
			before, opening = strings.TrimSpace(before), true
		}
		if opening && !w.isMark() {
			form, opening = capitalised(form), false
		}
		text.WriteString(before + form)
		if w.cut != "" {
			note(w.cut)
			pieces = append(pieces, Piece{text.String() + ".", rules})
			text.Reset()
			rules = []Rule{w.cut}
			if s.at(i + 1).isPause() {
				i++
			}
		}
	}
	return append(pieces, Piece{text.String() + s.text[s.at(len(s.words)-1).End:], rules})
}

// capitalised leaves alone a word such as iPhone, whose case is its own.
func capitalised(form string) string {
	if strings.ContainsFunc(form, unicode.IsUpper) {
		return form
	}
	r, size := utf8.DecodeRuneInString(form)
	return string(lang.Turkish.Upper(r)) + form[size:]
}
