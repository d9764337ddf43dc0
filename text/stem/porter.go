package stem

import (
	"fmt"
	"slices"
	"strings"

	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Porter is Porter's (1980) English stemmer as one tool runs it. Tools differ only in these tables.
type Porter struct {
	exceptions map[string]string // stems that no step touches
	steps      []step
}

// step applies the first of its rules whose suffix the word has, if that rule's condition holds.
type step []rule

type rule struct {
	suffix, replacement string
	when                func(stem string) bool // nil for always
	then                step                   // follows if the rule applied
}

// Stem returns the stem of a word in small letters. Words of up to three characters stay as they are.
func (p Porter) Stem(word string) string {
	if len(word) <= 3 {
		return word
	}
	if stem, listed := p.exceptions[word]; listed {
		return stem
	}
	for _, s := range p.steps {
		word = s.apply(word)
	}
	return word
}

func (s step) apply(word string) string {
	for i := range s {
		r := &s[i]
		if r.suffix != "" && (word == "" || word[len(word)-1] != r.suffix[len(r.suffix)-1]) {
			continue // as most do, and quicker than comparing the whole suffix
		}
		if stem, has := strings.CutSuffix(word, r.suffix); has {
			if r.when != nil && !r.when(stem) {
				return word
			}
			return r.then.apply(stem + r.replacement)
		}
	}
	return word
}

// PerlPorter is the stemmer of ROUGE-1.5.5's -m, which first looks a word up among WordNet's exceptions.
func PerlPorter(exceptions map[string]string) Porter {
	return Porter{exceptions, []step{
		plurals,
		participles(endsShort, nil),
		rules(hasVowel, "y>i"),
		slices.Concat(doubleSuffixes, rules(measureOver(0), "logi>log")),
		adjectiveSuffixes,
		lastSuffixes, rules(measureOver(1), "ment"), entAndIon, // one step in the paper, so "agreement" gives "agreem"
		finalE(endsShort),
		finalL,
	}}
}

// NLTKPorter is NLTK's stemmer in its default mode, as rouge-score calls it.
func NLTKPorter() Porter {
	short := func(stem string) bool {
		return endsShort(stem) || len(stem) == 2 && isVowel(stem, 0) && !isVowel(stem, 1)
	}
	afterConsonant := func(stem string) bool { return len(stem) > 1 && !isVowel(stem, len(stem)-1) }
	return Porter{
		map[string]string{
			"skies": "sky", "dying": "die", "lying": "lie", "tying": "tie", "news": "news", "howe": "howe",
			"inning": "inning", "innings": "inning", "outing": "outing", "outings": "outing", "canning": "canning",
			"cannings": "canning", "proceed": "proceed", "exceed": "exceed", "succeed": "succeed",
		},
		[]step{
			slices.Concat(keepsIE("ies"), plurals),
			slices.Concat(keepsIE("ied"), participles(short, rules(secondYIsConsonant, "yy>y"))),
			rules(afterConsonant, "y>i"),
			slices.Concat(
				step{{"alli", "al", measureOver(0), doubleSuffixes}},
				doubleSuffixes,
				rules(measureOver(0), "fulli>ful"),
				rules(func(stem string) bool { return measure(stem+"l") > 0 }, "logi>log")),
			adjectiveSuffixes,
			slices.Concat(lastSuffixes, rules(measureOver(1), "ment"), entAndIon),
			finalE(short),
			finalL,
		},
	}
}

// keepsIE turns "ties" and "tied" into "tie", but "tries" and "tried" into "tri".
func keepsIE(suffix string) step {
	return step{{suffix, "i", nil, rules(func(stem string) bool { return len(stem) == 2 }, ">e")}}
}

func secondYIsConsonant(stem string) bool { return !isVowel(stem+"yy", len(stem)+1) }

// The steps that the tools share, in the paper's order.
var (
	plurals        = rules(nil, "sses>ss ies>i ss>ss s")
	doubleSuffixes = rules(measureOver(0), `ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e
		ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble`)
	adjectiveSuffixes = rules(measureOver(0), "icate>ic ative alize>al iciti>ic ical>ic ful ness")
	lastSuffixes      = rules(measureOver(1), "al ance ence er ic able ible ant ement ou ism ate iti ous ive ize")
	entAndIon         = slices.Concat(rules(measureOver(1), "ent"), rules(func(stem string) bool {
		return measure(stem) > 1 && strings.ContainsAny(stem[len(stem)-1:], "st")
	}, "ion"))
	finalL = rules(func(stem string) bool { return measure(stem+"l") > 1 }, "ll>l")
)

// participles removes -ed and -ing, and mends the stem: "hopping" gives "hop", and "hoping" "hope".
func participles(short func(string) bool, moreDoubles step) step {
	mend := slices.Concat(rules(nil, "at>ate bl>ble iz>ize"), moreDoubles)
	for _, c := range strings.Split("bcdfghjkmnpqrtvwx0123456789", "") {
		mend = append(mend, rule{suffix: c + c, replacement: c})
	}
	mend = append(mend, rule{replacement: "e", when: func(stem string) bool { return measure(stem) == 1 && short(stem) }})
	return step{{"eed", "ee", measureOver(0), nil}, {"ed", "", hasVowel, mend}, {"ing", "", hasVowel, mend}}
}

func finalE(short func(string) bool) step {
	return rules(func(stem string) bool { return measure(stem) > 1 || measure(stem) == 1 && !short(stem) }, "e")
}

// rules reads a list of suffix>replacement, or of a suffix alone if it is dropped.
func rules(when func(stem string) bool, list string) (s step) {
	for item := range strings.FieldsSeq(list) {
		suffix, replacement, _ := strings.Cut(item, ">")
		s = append(s, rule{suffix: suffix, replacement: replacement, when: when})
	}
	return s
}

// actsAsVowel reports whether a letter is a vowel where it stands: y is one after a consonant.
func actsAsVowel(afterConsonant bool, letter byte) (vowel bool) {
	return letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u' || letter == 'y' && afterConsonant
}

func isVowel(word string, at int) (vowel bool) {
	for i := range at + 1 {
		vowel = actsAsVowel(i > 0 && !vowel, word[i])
	}
	return vowel
}

// measure is Porter's m: how often a consonant follows a vowel.
func measure(stem string) (m int) {
	vowel := false
	for i := range len(stem) {
		next := actsAsVowel(i > 0 && !vowel, stem[i])
		if vowel && !next {
			m++
		}
		vowel = next
	}
	return m
}

func measureOver(m int) func(string) bool { return func(stem string) bool { return measure(stem) > m } }

func hasVowel(stem string) bool { return measure(stem+"b") > 0 }

// endsShort is Porter's *o: consonant, vowel, and a consonant other than w, x and y.
func endsShort(stem string) bool {
	n := len(stem)
	return n >= 3 && !isVowel(stem, n-3) && isVowel(stem, n-2) && !isVowel(stem, n-1) && !strings.ContainsAny(stem[n-1:], "wxy")
}

func porter(_ param.Values, l lang.Language) (func(string) string, error) {
	if l != lang.English {
		return nil, fmt.Errorf(`stemming "porter" is for English only, and the language is %q; if the text is English, give the language as "en"`, l)
	}
	p := NLTKPorter()
	return func(word string) string { return p.Stem(strings.TrimSuffix(word, "'s")) }, nil
}
