package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/turkish/lang"
	"ozet/turkish/morph"
	"ozet/turkish/morph/tag"
)

// Feature is the FNV-1a hash of a kind of fact about a word and of its value.
type Feature uint64

// NewFeature returns the feature of a kind and a value.
func NewFeature(kind, value string) Feature {
	return Feature(14695981039346656037).with(kind).with("=").with(value)
}

func (f Feature) with(s string) Feature {
	for i := range len(s) {
		f = (f ^ Feature(s[i])) * 1099511628211
	}
	return f
}

func (f Feature) withTags(tags ...tag.Tag) Feature {
	for _, t := range tags {
		f = f.with("+").with(t.String())
	}
	return f
}

// Lexical is the number of features, at the start of a word's, that say which word it is.
const Lexical = 2

// AppendFeatures appends what the parser knows of a word. The endings stand in where the analysis is wrong.
func AppendFeatures(features []Feature, w morph.Word) []Feature {
	form := strings.Map(plain, lang.Turkish.Fold(w.Form))
	features = append(features,
		NewFeature("form", form),
		NewFeature("root", strings.Map(plain, w.Root)).withTags(w.RootPOS),
		NewFeature("shape", shape(w.Form)),
		NewFeature("upos", w.UPOS),
		NewFeature("class", "").withTags(w.POS, w.Kind, w.Derivation),
		NewFeature("inflection", "").withTags(w.POS, w.Derivation, w.Possessive, w.Case, w.Tense, w.Copula),
	)
	kind := "last group"
	for i := len(w.Tags) - 1; i >= 0; i-- {
		if w.Tags[i] == tag.DB {
			kind = "earlier group"
		} else {
			features = append(features, NewFeature(kind, w.Tags[i].String()))
		}
	}
	start := len(form)
	for range 4 {
		_, size := utf8.DecodeLastRuneInString(form[:start])
		if start -= size; start == 0 {
			break
		}
		features = append(features, NewFeature("ending", strings.Map(harmonic, form[start:])))
	}
	return features
}

// plain makes all digits, quotation marks and dashes alike, as the treebanks have few of each kind.
func plain(r rune) rune {
	switch {
	case unicode.IsDigit(r):
		return '0'
	case unicode.Is(unicode.Quotation_Mark, r):
		return '"'
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r == '…':
		return '.'
	}
	return r
}

// harmonic makes the variants of a suffix alike: -dı, -ti and -dü all become -di.
func harmonic(r rune) rune {
	switch r {
	case 'ı', 'u', 'ü':
		return 'i'
	case 'a':
		return 'e'
	case 't':
		return 'd'
	}
	return r
}

func shape(form string) string {
	first, size := utf8.DecodeRuneInString(form)
	second, _ := utf8.DecodeRuneInString(form[size:])
	switch {
	case unicode.IsDigit(first):
		return "number"
	case !unicode.IsLetter(first):
		return "other"
	case !unicode.IsUpper(first):
		return "small"
	case strings.ContainsFunc(form, lang.IsApostrophe):
		return "name with suffix"
	case unicode.IsUpper(second):
		return "capitals"
	}
	return "capitalised"
}
