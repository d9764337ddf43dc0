package train

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"ozet/internal/textfile"
	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/internal/model"
	"ozet/turkish/morph/tag"
)

// lexicon is the table of roots while it is being learnt.
type lexicon map[string]grammar.Entry

func (l lexicon) Lookup(root string) grammar.Entry { return l[root] }

func (l lexicon) roots() []model.Root {
	roots := make([]model.Root, 0, len(l))
	for _, text := range slices.Sorted(maps.Keys(l)) {
		roots = append(roots, model.Root{Text: text, Entry: l[text]})
	}
	return roots
}

var dictionaries = []string{"master-dictionary", "non-tdk", "informal", "proper", "proper-from-corpus", "abbreviations", "person-names"}

// readDictionaries reads Zemberek's entries: a word, then optionally [P:pos; A:attributes; Roots:a-b].
func readDictionaries(dir string) (lexicon, error) {
	l := lexicon{}
	for _, name := range dictionaries {
		text, err := textfile.Read(filepath.Join(dir, "zemberek-lexicon", name+".dict"), "")
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(text) {
			word, notes, _ := strings.Cut(line, "[")
			if word = strings.TrimSpace(word); word != "" && word[0] != '#' {
				l.addEntry(word, strings.FieldsFunc(notes, func(r rune) bool { return strings.ContainsRune("];:, \r\n", r) }))
			}
		}
	}
	return l, nil
}

func (l lexicon) addEntry(word string, notes []string) {
	has := func(note string) bool { return slices.Contains(notes, note) }
	when := func(note string, flags grammar.Entry) grammar.Entry {
		if has(note) {
			return flags
		}
		return 0
	}
	root := strings.TrimSuffix(grammar.Fold(word), ".")
	isInfinitive := len(root) > 4 && (strings.HasSuffix(root, "mak") || strings.HasSuffix(root, "mek"))
	switch {
	case has("Prop") || has("Abbrv") || unicode.IsUpper([]rune(word)[0]):
		l[root] |= grammar.Name | grammar.InNameList | when("Adj", grammar.Adjective|grammar.TakesOwn)
	case isInfinitive && (!has("P") || has("Verb")):
		l[root[:len(root)-3]] |= grammar.Verb | grammar.InDictionary | when("Voicing", grammar.SoftVerb) | when("LastVowelDrop", grammar.VerbDrops)
	case has("CompoundP3sg") && has("Roots"):
		stem := grammar.Fold(strings.ReplaceAll(notes[min(slices.Index(notes, "Roots")+1, len(notes)-1)], "-", ""))
		l.addCompound(root, stem)
	default:
		class := when("Adj", grammar.Adjective) | when("Adv", grammar.Adverb) | when("Interj", grammar.Interjection) | when("Dup", grammar.Duplicate)
		if !has("P") || has("Noun") {
			class = grammar.Noun
		}
		if class == 0 { // the closed classes are the grammar's own
			return
		}
		harmony := grammar.TakesOwn
		if has("InverseHarmony") {
			harmony = grammar.TakesFront
		}
		voicing := grammar.StaysHard
		if has("Voicing") || !has("NoVoicing") && !has("InverseHarmony") && softensByDefault(root) {
			voicing = grammar.Softens
		}
		l[root] |= class | grammar.InDictionary | harmony | voicing | when("LastVowelDrop", grammar.DropsVowel) | when("Doubling", grammar.Doubles)
	}
}

// addCompound lists a compound by its stem without the possessive, with the changes that lead from one to the other.
func (l lexicon) addCompound(compound, stem string) {
	for _, voicing := range [...]grammar.Entry{grammar.StaysHard, grammar.Softens} {
		for _, harmony := range [...]grammar.Entry{grammar.TakesOwn, grammar.TakesFront} {
			if r := (grammar.Reading{Root: stem, Entry: voicing | harmony}); r.Compound() == compound {
				l[stem] |= grammar.Noun | grammar.BareStem | grammar.InDictionary | r.Entry
				return
			}
		}
	}
	l[stem] |= grammar.Noun | grammar.InDictionary | grammar.DropsVowel | grammar.Doubles // aslanağzı, elhakkı
}

// softensByDefault is what the dictionaries take for granted where they say nothing.
func softensByDefault(root string) bool {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(root, e) })
	}
	return endsIn("nk", "og") || grammar.Syllables(root) > 1 && endsIn("p", "ç", "t", "k")
}

var (
	uposClasses = map[string]grammar.Entry{"NOUN": grammar.Noun, "ADJ": grammar.Adjective, "ADV": grammar.Adverb, "PROPN": grammar.Name}
	tagClasses  = map[tag.Tag]grammar.Entry{tag.Noun: grammar.Noun, tag.Adj: grammar.Adjective, tag.Adverb: grammar.Adverb, tag.Verb: grammar.Verb}
)

// class is the class of a token's root, if it is an open one.
func (t token) class() grammar.Entry {
	switch {
	case t.tags == nil:
		return uposClasses[t.upos]
	case slices.Index(t.tags, tag.Prop) == 1:
		return grammar.Name
	case t.root == "i" || t.root == "değil":
		return 0
	}
	return tagClasses[t.tags[0]]
}

// addAnnotated adds the roots and classes that the corpora use. A new root must occur twice: a
// single one may be a slip, and it serves better as an example of a word that has to be guessed.
func (l lexicon) addAnnotated(sentences []sentence) {
	type use struct {
		root  string
		class grammar.Entry
	}
	counts := map[use]int{}
	for _, s := range sentences {
		for _, t := range s.tokens {
			u := use{plainRoot(t.root), t.class()}
			// In a treebank the class is that of the whole word, so it is the root's only if they are the same.
			sure := s.convention == oflazer || s.convention == universal && u.root == plainRoot(t.form)
			if sure && u.class != 0 && (!t.unanalysed || l[u.root].Is(grammar.InDictionary)) && grammar.NewToken(u.root).Shape == grammar.Small {
				counts[u]++

			}
		}
	}
	for u, n := range counts {
		if n >= 2 || u.class != grammar.Name && l[u.root].Is(grammar.InDictionary) {
			l[u.root] |= u.class
		}
	}
	for root, e := range l {
		if e.Is(grammar.Noun|grammar.Adjective) && !e.Is(grammar.TakesOwn|grammar.TakesFront) {
			l[root] |= grammar.TakesOwn
		}
		if e.Is(grammar.Noun|grammar.Adjective) && !e.Is(grammar.Softens|grammar.StaysHard) {
			l[root] |= grammar.Softens | grammar.StaysHard
		}
	}
}

// hiding is a lexicon with some roots left out. Sentences analysed with it teach the model to guess.
type hiding struct {
	lexicon
	roots []string
}

func (h hiding) Lookup(root string) grammar.Entry {
	if slices.Contains(h.roots, root) {
		return 0
	}
	return h.lexicon[root]
}

// rareLevel is the level of a root that raw text has three times.
const rareLevel = 2

// hidingRare leaves out the roots of a sentence that raw text hardly has, which are most like unknown ones.
// Few verbs are that rare, so they may be two levels commoner.
func (l lexicon) hidingRare(s sentence) hiding {
	h := hiding{lexicon: l}
	for _, t := range s.tokens {
		root := plainRoot(t.root)
		e := l[root]
		if e.Is(grammar.Common) && !t.unanalysed && max(e.Level(grammar.AsNominal), e.Level(grammar.AsVerb)-2, e.Level(grammar.AsName)) <= rareLevel {
			h.roots = append(h.roots, root)
		}
	}
	return h
}
