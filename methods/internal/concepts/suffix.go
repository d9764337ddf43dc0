package concepts

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"ozet/turkish/lang"
)

// inflection matches what a Turkish noun can take after a vowel (first) or a consonant (second):
// plural, third-person or plural first-person possessive, case, -ki and the copula.
var inflection = sync.OnceValues(func() (afterVowel, afterConsonant *regexp.Regexp) {
	const (
		caseAfterVowel     = "(DA(ki)?|DAn|n(I|A|dA(ki)?|dAn|In)|y(I|A|lA|dI|mIş|sA))?(DIr)?"
		caseAfterConsonant = "(DA(ki)?|DAn|I|A|In|lA|DI|mIş|sA)?(DIr)?"
		possessiveAndCase  = "(I" + caseAfterVowel + "|(ImIz)?" + caseAfterConsonant + ")"
	)
	compile := func(pattern string) *regexp.Regexp {
		return regexp.MustCompile("^(" + strings.NewReplacer("A", "[ae]", "I", "[ıiuü]", "D", "[dt]").Replace(pattern) + ")$")
	}
	return compile("(sI)?" + caseAfterVowel + "|mIz" + caseAfterConsonant + "|lAr" + possessiveAndCase), compile("(lAr)?" + possessiveAndCase)
})

// hard gives the consonant that a vowel suffix softened.
var hard = map[rune]string{'ğ': "k", 'g': "k", 'b': "p", 'c': "ç", 'd': "t"}

// bases returns the word, and then what it could be an inflection of, the longest first. They are
// only guesses: it takes the words before them in a title to confirm one.
func bases(word string, l lang.Language) []string {
	if name, _, found := strings.Cut(word, "'"); found {
		return []string{word, name}
	}
	guesses := []string{word}
	if l != lang.Turkish {
		return guesses
	}
	afterVowel, afterConsonant := inflection()
	const longestSuffixes = 24 // bytes
	for cut := len(word) - 1; cut >= max(2, len(word)-longestSuffixes); cut-- {
		base, suffixes := word[:cut], word[cut:]
		last, size := utf8.DecodeLastRuneInString(base)
		pattern := afterConsonant
		if strings.ContainsRune(vowels, last) {
			pattern = afterVowel
		}
		if !pattern.MatchString(suffixes) {
			continue
		}
		guesses = append(guesses, base)
		if hard[last] != "" && strings.IndexAny(suffixes, vowels) == 0 {
			guesses = append(guesses, base[:cut-size]+hard[last]) // kara deliği
		}
		// A compound's plural comes before its possessive: cep telefonu, cep telefonları.
		if strings.HasPrefix(suffixes, "ları") || strings.HasPrefix(suffixes, "leri") {
			for _, possessive := range []string{"ı", "i", "u", "ü", "sı", "si", "su", "sü"} {
				guesses = append(guesses, base+possessive)
			}
		}
	}
	return guesses
}

const vowels = "aeıioöuüâîû"
