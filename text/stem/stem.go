// Package stem turns words into the terms that methods compare and ROUGE counts.
package stem

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"ozet/methods/param"
	"ozet/turkish/lang"
	"ozet/turkish/morph"
)

// Stemmer is one stemming policy. It sets either Word or Analysis.
type Stemmer struct {
	Name, Help string
	Params     []*param.Def
	// Word returns the function that stems one folded word, whatever its context.
	Word func(param.Values, lang.Language) (func(string) string, error)
	// Analysis returns the stem of a Turkish word, given its analysis in context.
	Analysis func(*morph.Analysis) string
}

var prefixLength = param.Int("prefix_length", 8, 1, 50, "characters that a word keeps")

// Stemmers lists every policy; the first is the default.
var Stemmers = []Stemmer{
	{Name: "raw", Help: "the word as written, in lower case",
		Word: func(param.Values, lang.Language) (func(string) string, error) {
			return func(word string) string { return word }, nil
		}},
	{Name: "prefix", Help: "its first characters", Params: []*param.Def{prefixLength.Def},
		Word: func(v param.Values, _ lang.Language) (func(string) string, error) {
			n := prefixLength.Of(v)
			return func(word string) string { return prefix(word, n) }, nil
		}},
	{Name: "root", Help: "its dictionary root (Turkish)",
		Analysis: func(a *morph.Analysis) string { return a.Root }},
	{Name: "deriv", Help: "the word without its final inflections (Turkish)",
		Analysis: func(a *morph.Analysis) string { return a.Deriv }},
	{Name: "deepest", Help: "its root with listed derivations undone too (Turkish)",
		Analysis: func(a *morph.Analysis) string { return a.Deepest }},
	{Name: "snowball", Help: "the Snowball stemmer of the language", Word: snowball},
	{Name: "porter", Help: "Porter's stemmer (English)", Word: porter},
}

// Stemming names the policy, and Params lists it with the policies' own parameters.
var Stemming, Params = func() (param.Param[string], []*param.Def) {
	var names []string
	for _, s := range Stemmers {
		names = append(names, s.Name)
	}
	stemming := param.Choice("stemming", names, "how words become terms")
	params := []*param.Def{stemming.Def}
	for _, s := range Stemmers {
		for _, def := range s.Params {
			def.OnlyWhen(stemming.Def, s.Name)
			params = append(params, def)
		}
	}
	return stemming, params
}()

// Policy is a stemmer with its parameters set.
type Policy struct {
	RemoveStopWords bool

	word     func(string) string
	analysis func(*morph.Analysis) string
}

// New returns the policy that v names, or refuses one that the language lacks.
func New(v param.Values, l lang.Language) (Policy, error) {
	s := Stemmers[slices.IndexFunc(Stemmers, func(s Stemmer) bool { return s.Name == Stemming.Of(v) })]
	if s.Word != nil {
		word, err := s.Word(v, l)
		return Policy{word: word}, err
	}
	if l != lang.Turkish {
		return Policy{}, fmt.Errorf(`stemming %q is for Turkish only, and the language is %q; try "snowball" or "prefix"`, s.Name, l)
	}
	return Policy{analysis: s.Analysis}, nil
}

// ByWord returns the policy that stems each word with a function, whatever its context.
func ByWord(stem func(word string) string) Policy { return Policy{word: stem} }

// NeedsContext reports whether a word's stem depends on its sentence.
func (p Policy) NeedsContext() bool { return p.analysis != nil }

// Parse is New for a name and a prefix length as a user gives them; "" and 0 are the defaults.
func Parse(name string, length int, l lang.Language) (Policy, error) {
	v, err := Settings(name, length)
	if err != nil {
		return Policy{}, err
	}
	return New(v, l)
}

// Settings checks a name and a prefix length, and returns those that apply in canonical form.
func Settings(name string, length int) (param.Values, error) {
	name, err := Stemming.Canonical(cmp.Or(name, Stemming.Default))
	if err != nil {
		return nil, fmt.Errorf("stemming: %w", err)
	}
	v := param.Values{Stemming.Name: name}
	switch {
	case prefixLength.Applies(v) && length == 0:
		v[prefixLength.Name] = prefixLength.Default
	case prefixLength.Applies(v):
		if v[prefixLength.Name], err = prefixLength.Canonical(strconv.Itoa(length)); err != nil {
			return nil, fmt.Errorf("prefix_length: %w", err)
		}
	case length != 0:
		return nil, fmt.Errorf("prefix_length applies only when %s", prefixLength.Condition())
	}
	return v, nil
}

func prefix(word string, n int) string {
	for at := range word {
		if n--; n < 0 {
			return word[:at]
		}
	}
	return word
}
