package neural

import (
	"slices"
	"strings"
)

// joined reports whether a word of the i-th sentence and the next are parts of one name.
func (t *reading) joined(i, at int) bool {
	shapes, words := t.sentences[i].shapes, t.Readings[i].Words
	return at >= 0 && at+1 < len(words) && shapes[at].Capital && shapes[at+1].Capital && !shapes[at].BeforePunctuation && !t.words[words[at]].apostrophe
}

// markSubject takes for a surname the first capitalized word before a comma, if the sentence reports
// speech or the word follows a participle, as in "…söyleyen Kaya, …".
func (t *reading) markSubject(i int, speech, opensWithNoun bool, people []bool) {
	shapes, words := t.sentences[i].shapes, t.Readings[i].Words
	for at, w := range words {
		if shape := shapes[at]; shape.Capital && shape.BeforeComma && !shape.Quoted && !t.words[w].apostrophe {
			isList := at+1 < len(shapes) && shapes[at+1].Capital && shapes[at+1].BeforeComma
			// A sentence's first word has its capital anyway.
			isCommon := at == 0 && (opensWithNoun || hasEnding(t.Words.Words[w], "da", "de", "ta", "te", "lar", "ler"))
			described := at > 0 && !shapes[at-1].Capital && hasEnding(t.Words.Words[words[at-1]], "an", "en")
			if (speech || described) && !isList && !isCommon && !t.IsStopWord(w) && t.words[w].letters > 3 {
				people[t.words[w].name] = true
			}
			return
		}
	}
}

// findSurnames takes a surname after another capitalized word for an introduction, and one that stands alone for a use.
func (t *reading) findSurnames(people []bool) {
	const most = 16 // in a sentence
	for w, text := range t.Words.Words {
		if _, ending, _ := strings.Cut(text, "'"); slices.Contains(placeEndings, ending) {
			people[t.words[w].name] = false
		}
	}
	t.users = map[int32][]int{}
	all := introductions{}
	for i, source := range t.Sentences {
		s := &t.sentences[i]
		for at, w := range t.Readings[i].Words {
			switch name := t.words[w].name; {
			case !people[name] || !s.shapes[at].Capital || t.joined(i, at) || len(s.gives)+len(s.needs) == most || slices.Contains(s.gives, name):
			case t.joined(i, at-1):
				s.gives = append(s.gives, name)
			default:
				s.needs = append(s.needs, name)
			}
		}
		for _, name := range s.needs {
			t.users[name] = append(t.users[name], i)
		}
		all.add(s.gives, source.Position, func(int32) {})
	}
	for i, source := range t.Sentences {
		t.sentences[i].stranger = !all.meet(t.sentences[i].needs, source.Position)
	}
}

// A name with one of these is a place or an institution.
var placeEndings = []string{"da", "de", "ta", "te", "daki", "deki", "taki", "teki"}

// introductions holds, for each surname, the least position of a sentence that gives it. Several documents'
// sentences are read by position, so one may introduce for another.
type introductions map[int32]int

// add records a sentence, and tells of each name that no other has given.
func (in introductions) add(gives []int32, position int, first func(name int32)) {
	for _, name := range append(slices.Clip(gives), anything) {
		at, known := in[name]
		if !known || position < at {
			in[name] = position
		}
		if !known {
			first(name)
		}
	}
}

// meet reports whether all that a sentence needs is given before it.
func (in introductions) meet(needs []int32, position int) bool {
	return !slices.ContainsFunc(needs, func(name int32) bool {
		at, known := in[name]
		return !known || at >= position
	})
}
