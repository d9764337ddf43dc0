// Package morph analyses Turkish words and picks each word's analysis from its context.
//
// A table of suffixes lists the readings of a word, and a linear model over the whole sentence
// chooses among them. Everything here is safe for concurrent use, and the same input always
// gives the same result. docs/morphology.md has the details and the model card.
package morph

import (
	_ "embed"
	"strings"
	"sync"
	"sync/atomic"

	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/internal/model"
)

//go:embed weights.bin
var weights string

var embedded = sync.OnceValue(func() *Analyzer {
	a, err := New(weights)
	if err != nil {
		panic("morph: embedded weights: " + err.Error())
	}
	return a
})

// Analyze tokenises one sentence and analyses each token in its context.
func Analyze(sentence string) []Word { return embedded().Analyze(sentence) }

// AnalyzeForms analyses the given tokens of one sentence.
func AnalyzeForms(forms []string) []Word { return embedded().AnalyzeForms(forms) }

// Candidates returns every analysis of a token, at least one, the likeliest out of context first.
func Candidates(form string) []*Analysis { return embedded().Candidates(form) }

// The cache holds two forms in each of its buckets, and no form longer than maxCachedBytes. Full, it takes about 80 MB.
// With half as many buckets, 2,500 news articles take a sixth longer.
const (
	cacheBuckets   = 1 << 16
	maxCachedBytes = 80
)

// Analyzer analyses with one set of weights. The functions of this package use the embedded ones.
type Analyzer struct {
	model      model.Model
	workspaces sync.Pool
	cache      [cacheBuckets][2]atomic.Pointer[entry]
}

// New returns an analyser for the content of a weights file, as "ozet train morphology" writes it.
func New(weights string) (*Analyzer, error) {
	m, err := model.Open(weights)
	if err != nil {
		return nil, err
	}
	a := &Analyzer{model: m}
	a.workspaces.New = func() any { return &workspace{parser: grammar.NewParser(m)} }
	return a, nil
}

// Analyze is the function of that name with a's weights.
func (a *Analyzer) Analyze(sentence string) []Word { return a.disambiguate(Tokenize(sentence)) }

// AnalyzeForms is the function of that name with a's weights.
func (a *Analyzer) AnalyzeForms(forms []string) []Word {
	words := make([]Word, len(forms))
	for i, form := range forms {
		words[i].Form = form
	}
	return a.disambiguate(words)
}

// Candidates is the function of that name with a's weights.
func (a *Analyzer) Candidates(form string) []*Analysis {
	w := a.workspaces.Get().(*workspace)
	defer a.workspaces.Put(w)
	candidates := a.newEntry(w, form, false).candidates
	analyses := make([]*Analysis, len(candidates))
	for i := range candidates {
		analyses[i] = &candidates[i].Analysis
	}
	return analyses
}

// lookup returns the entry of a form. A new form enters its bucket in second place and moves up
// when it comes again, so that a run of rare words cannot push the common ones out.
func (a *Analyzer) lookup(w *workspace, form string) *entry {
	bucket := &a.cache[model.Hash(form)%cacheBuckets]
	front := bucket[0].Load()
	if front != nil && front.form == form {
		return front
	}
	if e := bucket[1].Load(); e != nil && e.form == form {
		bucket[0].Store(e)
		bucket[1].Store(front)
		return e
	}
	form = strings.Clone(form) // or the entry would keep the whole text alive
	e := a.newEntry(w, form, true)
	if len(form) <= maxCachedBytes {
		bucket[1].Store(e)
	}
	return e
}
