package train

import (
	"fmt"
	"io/fs"
	"maps"
	"math/bits"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ozet/internal/textfile"
	"ozet/turkish/morph"
	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/tag"
)

// rawTexts are folders of unannotated news, with their encodings.
var rawTexts = []struct{ path, encoding string }{
	{"42bin-haber/news", "utf-8"},
	{"1150haber/1150haber/raw_texts", "windows-1254"},
}

// countForms counts the words of the raw texts, and of some sentences from Wikipedia.
func countForms(dir string) (map[string]int, error) {
	counts := formCounts{}
	for _, raw := range rawTexts {
		err := filepath.WalkDir(filepath.Join(dir, filepath.FromSlash(raw.path)), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".txt" {
				return err
			}
			text, err := textfile.Read(path, raw.encoding)
			counts.add(strings.ReplaceAll(text, "\u0092", "'")) // a curly apostrophe, badly converted
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	text, err := textfile.Read(filepath.Join(dir, "trwiki-ner", "Turkish-Wiki-NER-Dataset", "train.conll"), "")
	label := regexp.MustCompile(`\t.*\n?`) // a row is a token, a tab and its label
	for rows := range strings.SplitSeq(text, "\n\n") {
		counts.add(label.ReplaceAllString(rows, " "))
	}
	return counts, err
}

type formCounts map[string]int

// add counts the words of a text. A capital tells nothing at the start of a sentence, so words there are left out.
func (counts formCounts) add(text string) {
	for line := range strings.Lines(text) {
		opening := true
		for _, w := range morph.Tokenize(line) {
			shape := grammar.NewToken(w.Form).Shape
			if shape == grammar.Small || shape > grammar.Small && !opening {
				counts[w.Form]++
			}
			opening = shape == grammar.Mark && w.Form != ","
		}
	}
}

// mixture holds, for each root and each chain of suffixes, how often it is expected to occur.
type mixture struct {
	roots, chains []float64
	classes       [tag.Punc + 1]float64 // the sum of the chains that start with each part of speech
}

type rootUse struct {
	root string
	use  grammar.Use
}

// option is one reading of a raw word.
type option struct {
	root, chain int
	class       tag.Tag
	prior       float64
}

type rawWord struct {
	count   float64
	options []option
}

// index numbers keys in the order in which they come.
type index[K comparable] map[K]int

func (x index[K]) id(key K) int {
	id, ok := x[key]
	if !ok {
		id = len(x)
		x[key] = id
	}
	return id
}

// addFrequencies estimates how common each root is. Each word is taken to be a root drawn at
// random and then a chain of suffixes for its part of speech, and expectation-maximisation fits both.
func (l lexicon) addFrequencies(counts map[string]int) {
	parser := grammar.NewParser(l)
	roots, chains := index[rootUse]{}, index[string]{}
	var words []rawWord
	for _, form := range slices.Sorted(maps.Keys(counts)) {
		token := grammar.NewToken(form)
		word := rawWord{count: float64(counts[form])}
		for _, r := range parser.Parse(token) {
			word.options = append(word.options, option{roots.id(rootUse{r.Root, r.Use()}), chains.id(fmt.Sprint(r.Tags)), r.Tags[0], prior(token, &r)})
		}
		words = append(words, word)
	}
	m := mixture{roots: slices.Repeat([]float64{1}, len(roots)), chains: slices.Repeat([]float64{1}, len(chains))}
	for range 4 {
		m = m.improve(words)
	}
	for r, id := range roots {
		n := uint(m.roots[id] + 0.5)
		if n >= 3 || n > 0 && l[r.root].Is(grammar.Common|grammar.Name) {
			l[r.root] |= grammar.Level(r.use, bits.Len(n))
		}
	}
}

// prior favours known roots, few derivations, and names only where there is a capital.
func prior(t grammar.Token, r *grammar.Reading) float64 {
	p := 1.0
	if r.Origin == grammar.Guessed {
		p /= 10
	}
	if r.IsName() && t.Shape == grammar.Small {
		p /= 1000
	}
	for _, t := range r.Tags {
		if t == tag.DB {
			p /= 2
		}
	}
	return p
}

func (m mixture) improve(words []rawWord) mixture {
	next := mixture{roots: make([]float64, len(m.roots)), chains: make([]float64, len(m.chains))}
	weight := func(o option) float64 {
		return float64(o.prior * (m.roots[o.root] + 0.1) * (m.chains[o.chain] + 0.1) / (m.classes[o.class] + 1))
	}
	for _, w := range words {
		total := 0.0
		for _, o := range w.options {
			total += weight(o)
		}
		for _, o := range w.options {
			share := weight(o) / total
			next.roots[o.root] += float64(share * w.count)
			next.chains[o.chain] += share // by types, or a few common words would decide
			next.classes[o.class] += share
		}
	}
	return next
}
