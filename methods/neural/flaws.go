package neural

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/methods/internal/concept"
	"ozet/turkish/split"
)

// flaws say how a sentence reads in a summary.
type flaws struct {
	broken   bool    // a heading, a caption, a byline, or the start of a quotation that goes on
	weak     bool    // a question, a fragment or part of a quotation
	leans    bool    // on the sentence before it
	stranger bool    // it uses a surname that no earlier sentence of its document introduces
	needs    []int32 // the surnames that it uses, and an earlier sentence introduces
	gives    []int32 // those that it introduces
}

func (t *reading) findFlaws() {
	const longestQuotation = 20 // sentences; a mark that stays open for longer was a slip
	cues := cuesOf[t.Topic.Language]
	people := make([]bool, len(t.words)) // by name
	var words []string
	broken, opened := 0, -1 // the sentence that opened a quotation which goes on
	for i, source := range t.Sentences {
		s := &t.sentences[i]
		words = words[:0]
		for _, w := range t.Readings[i].Words {
			words = append(words, t.Words.Words[w])
		}
		if s.broken = len(words) == 0 || cues.isBroken(source.Text, words, s.shapes, i == len(t.Sentences)-1); s.broken {
			broken++
		}
		if len(words) > 0 {
			s.weak, s.leans = isWeak(source.Text, len(words)), cues.leans(words, s.shapes)
		}
		speech := len(words) > 0 && cues.speech.begin(words[len(words)-1:])
		if speech {
			t.markSpeaker(i, people)
		}
		if source.Position == 0 || i-opened > longestQuotation {
			opened = -1
		}
		unpaired, quoted := concept.QuotationMarks(source.Text)%2 == 1, opened >= 0 && !speech
		s.weak = s.weak || unpaired || quoted
		switch closing := split.Closing(source.Text); {
		case speech && strings.Contains(closing, ":"), unpaired && !speech && concept.QuotationMarks(closing) == 0:
			opened, s.broken = i, true
		case speech, concept.QuotationMarks(closing) > 0:
			opened = -1
		}
	}
	t.mostlyBroken = 3*broken >= 2*len(t.Sentences)
	t.findSurnames(people)
}

func (c *cues) isBroken(text string, words []string, shapes []concept.Shape, last bool) bool {
	const headingWords, heraldWords = 12, 5
	closing := split.Closing(text)
	// A text may lack its last stop, but a name there is a byline.
	heading := len(words) <= headingWords && !strings.ContainsAny(closing, ".!?…。") && (!last || shapes[len(words)-1].Capital)
	if heading || strings.ContainsAny(closing, ":;") ||
		strings.ContainsFunc(text, unicode.IsUpper) && !strings.ContainsFunc(text, unicode.IsLower) {
		return true
	}
	for at := range words {
		if at >= len(words)-heraldWords && !shapes[at].Quoted && c.heralds.begin(words[at:]) || c.debris.begin(words[at:]) {
			return true
		}
	}
	return false
}

func isWeak(text string, words int) bool {
	const fewestWords = 5
	first, _ := utf8.DecodeRuneInString(text)
	return words < fewestWords || unicode.IsLower(first) || strings.HasSuffix(text, "?") || strings.HasSuffix(text, ",")
}

func (c *cues) leans(words []string, shapes []concept.Shape) bool {
	const pointerWords = 7
	for at := range words[:min(len(words), pointerWords)] {
		if (at == 0 || !shapes[at].Quoted) && c.pointers.begin(words[at:]) && !c.exempt.begin(words[at:]) {
			return true
		}
	}
	return c.openers.begin(words)
}

// joined reports whether a word of the i-th sentence and the next are parts of one name.
func (t *reading) joined(i, at int) bool {
	shapes, words := t.sentences[i].shapes, t.Readings[i].Words
	return at >= 0 && at+1 < len(words) && shapes[at].Capital && shapes[at+1].Capital && !shapes[at].BeforePunctuation && !t.words[words[at]].apostrophe
}

// markSpeaker takes for a surname the first capitalized word before a comma, as in "…söyleyen Kaya, … dedi".
func (t *reading) markSpeaker(i int, people []bool) {
	shapes := t.sentences[i].shapes
	for at, w := range t.Readings[i].Words {
		if shape := shapes[at]; shape.Capital && shape.BeforeComma && !shape.Quoted && !t.words[w].apostrophe {
			// A sentence's first word has its capital anyway, and an ending such as -da makes it no subject.
			isList := at+1 < len(shapes) && shapes[at+1].Capital && shapes[at+1].BeforeComma
			isPlace := at == 0 && slices.ContainsFunc([]string{"da", "de", "ta", "te"}, func(ending string) bool { return strings.HasSuffix(t.Words.Words[w], ending) })
			if !isList && !isPlace && !t.IsStopWord(w) && t.words[w].letters > 3 {
				people[t.words[w].name] = true
			}
			return
		}
	}
}

// findSurnames takes a surname after another capitalized word for an introduction, and one that stands alone for a use.
func (t *reading) findSurnames(people []bool) {
	const most = 16 // in a sentence
	t.users = map[int32][]int{}
	introduced := make([]int, len(people)) // 1 + the last document that did so
	for i, source := range t.Sentences {
		s := &t.sentences[i]
		for at, w := range t.Readings[i].Words {
			switch name := t.words[w].name; {
			case !people[name] || !s.shapes[at].Capital || t.joined(i, at) || len(s.gives)+len(s.needs) == most || slices.Contains(s.gives, name):
			case t.joined(i, at-1):
				s.gives, introduced[name] = append(s.gives, name), source.Document+1
			case introduced[name] == source.Document+1:
				s.needs, t.users[name] = append(s.needs, name), append(t.users[name], i)
			default:
				s.stranger = true
			}
		}
	}
}
