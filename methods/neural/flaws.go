package neural

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/methods/internal/concept"
	"ozet/turkish/split"
)

// flaws say how a sentence reads in a summary.
type flaws struct {
	broken   bool    // a heading, a caption, a byline, or the start of a quotation that goes on
	weak     bool    // a question, a fragment, or someone's words without their speaker
	leans    bool    // on the sentence before it
	stranger bool    // it needs what no earlier sentence gives
	needs    []int32 // the surnames that it uses alone, and anything if it cannot open a summary
	gives    []int32 // the surnames that it introduces
}

// anything is what every sentence gives.
const anything = -1

func (t *reading) findFlaws() {
	const longestQuotation = 20 // sentences; a mark that stays open for longer was a slip
	cues := cuesByLanguage()[t.Topic.Language]
	people := make([]bool, len(t.words)) // by name
	var words []string
	broken, opened := 0, -1 // the sentence that opened a quotation which goes on
	for i, source := range t.Sentences {
		s := &t.sentences[i]
		words = words[:0]
		for _, w := range t.Readings[i].Words {
			words = append(words, t.Words.Words[w])
		}
		s.broken = len(words) == 0 || cues.isBroken(source.Text, words, s.shapes, i == len(t.Sentences)-1)
		speech := len(words) > 0 && cues.speech.begin(words[len(words)-1:])
		personal := !speech && cues.isPersonal(words, s.shapes)
		if len(words) > 0 {
			s.weak, s.leans = isWeak(source.Text, len(words)) || personal, cues.leans(words, s.shapes)
			definite := cues.definite.beginInflected(words[0])
			if definite && !t.joined(i, 0) && (!cues.definite.begin(words) || s.shapes[0].BeforeComma) {
				s.needs = []int32{anything}
			}
			t.markSubject(i, speech, definite, people)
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
		case personal: // papers often leave out the marks of a long quotation
			opened = i
		}
		if s.broken {
			broken++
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
	const fewestWords, headingLetters = 5, 16
	first, _ := utf8.DecodeRuneInString(text)
	// A bullet or a run of capitals shows that a list's item or a heading came along.
	capitals := text[:max(0, strings.IndexFunc(text, unicode.IsLower))]
	headed := strings.ContainsRune("-–•*×", first) || len(capitals) > headingLetters && strings.Count(capitals, " ") > 2
	return words < fewestWords || headed || unicode.IsLower(first) || strings.HasSuffix(text, "?") || strings.HasSuffix(text, ",")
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

func (c *cues) isPersonal(words []string, shapes []concept.Shape) bool {
	for at, word := range words {
		personal := c.personal.begin(words[at:]) || hasEnding(word, c.personalEndings...) || at == len(words)-1 && hasEnding(word, c.personalVerbEndings...)
		if personal && !shapes[at].Quoted && !c.exempt.begin(words[at:]) {
			return true
		}
	}
	return false
}
