// Package concepts finds the titles of encyclopedia articles in sentences, so that a name of several
// words can count as one term.
package concepts

import (
	"maps"
	"slices"
	"strings"

	"ozet/turkish/lang"
)

// List holds the titles that have two or more words besides stop words.
type List struct {
	language lang.Language
	titles   []string        // sorted; folded words with a space between
	openers  map[string]bool // the titles' first words, which spare most words a search
}

// builder gathers titles, each once.
type builder struct {
	language lang.Language
	titles   map[string]struct{}
}

// add takes a title as Wikipedia writes it. A trailing "(film)" only tells namesakes apart, and a
// colon marks a page that is not an article, or a subtitle that no sentence would spell out.
func (b builder) add(title string) {
	if strings.Contains(title, ":") {
		return
	}
	if at := strings.LastIndexByte(title, '('); at > 0 && strings.HasSuffix(strings.TrimSpace(title), ")") {
		title = title[:at]
	}
	words := b.language.Words(title)
	if len(slices.DeleteFunc(slices.Clone(words), b.language.IsStopWord)) >= 2 {
		b.titles[strings.Join(words, " ")] = struct{}{}
	}
}

func (b builder) list() *List {
	l := &List{b.language, slices.Sorted(maps.Keys(b.titles)), map[string]bool{}}
	for _, title := range l.titles {
		first, _, _ := strings.Cut(title, " ")
		l.openers[first] = true
	}
	return l
}

// New returns the list of the given titles.
func New(titles []string, l lang.Language) *List {
	b := builder{l, map[string]struct{}{}}
	for _, title := range titles {
		b.add(title)
	}
	return b.list()
}

// Len returns the number of titles.
func (l *List) Len() int { return len(l.titles) }

// Match says that the words from Start up to End, as lang.Words counts them, are a title.
type Match struct {
	Start, End int
	Title      int // from 0 up to Len
}

// Find returns the longest match at each place, from left to right and without overlaps. Letter
// case is ignored, the last word may be inflected, and no match crosses a comma or the like.
func (l *List) Find(sentence string) []Match {
	var matches []Match
	before := 0
	for clause := range strings.FieldsFuncSeq(sentence, endsClause) {
		words := l.language.Words(clause)
		for at := 0; at < len(words); at++ {
			if length, title := l.longest(words[at:]); length > 0 {
				matches = append(matches, Match{before + at, before + at + length, title})
				at += length - 1
			}
		}
		before += len(words)
	}
	return matches
}

func endsClause(r rune) bool { return strings.ContainsRune(`,;:!?()[]"“”«»…`, r) }

func (l *List) longest(words []string) (length, title int) {
	if !l.openers[words[0]] {
		return 0, 0
	}
	start := ""
	for i, word := range words[:len(words)-1] {
		start += word + " "
		if at, _ := slices.BinarySearch(l.titles, start); at == len(l.titles) || !strings.HasPrefix(l.titles[at], start) {
			break
		}
		for _, base := range bases(words[i+1], l.language) {
			if at, found := slices.BinarySearch(l.titles, start+base); found {
				length, title = i+2, at
				break
			}
		}
	}
	return length, title
}
