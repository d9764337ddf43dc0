package neural

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"

	"ozet/methods"
	"ozet/methods/internal/concept"
	"ozet/methods/param"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

const stemLetters, newsDecay = 5, 0.5

// reading is what the features are made of: facts about a topic's words, roots, sentences and concepts.
type reading struct {
	*concept.Index
	words     []word
	roots     []root
	sentences []sentence
	concepts  []tally
	documents float64 // that have sentences
	titles    float64 // how many of them have one

	mostlyBroken bool            // as a list or a transcript without stops is, whose lines must then be picked
	users        map[int32][]int // the sentences that need each surname

	attention, wordings, shares []float64 // by concept
}

// word is a word as written.
type word struct {
	name               int32 // the word up to any apostrophe
	root               int32 // the first letters of that
	hash, stem, ending uint64
	number, apostrophe bool
	letters, mentions  float32
	titles             float32 // that hold it
}

// root holds what is known of all the words that begin alike.
type root struct {
	sentences, earliest, attention, documents, titles float32
	lastSentence, lastDocument                        int // 1 + the last that was counted
}

type sentence struct {
	shapes []concept.Shape
	flaws

	depth      float32 // position / the document's sentences
	centrality float32 // how often its roots occur in other sentences
	shared     float32 // in what share of the documents they do
	novelty    float32 // the share of them that its document has not used before
	opening    float32 // the share that are in a first sentence
	capitals   float32
	numbers    float32
	quoted     float32
	ofTitle    float32 // the share of its document's title that it holds
	inTitles   float32 // the share of its roots that titles hold

	first, mostCentral, mostOfTitle *sentence // of its document
}

// tally sums up a concept's mentions.
type tally struct {
	concept.Mention     // the one that stands earliest in its document
	sentence        int // of that mention
	mentions        float32
	position        float32 // summed logarithms
	centrality      float32 // the greatest of its sentences
	ofTitle         float32 // likewise
	titles          float32 // that hold it
	firstDocument   bool
}

func newIndex(c methods.Context) *concept.Index {
	prefix, _ := stem.Parse("prefix", stemLetters, c.Language)
	return concept.NewIndex(c, prefix)
}

var readings = &methods.Stage[*reading]{
	Name:  "neural reading",
	Needs: methods.Needs{Params: []*param.Def{useTitles.Def}, Steps: []methods.Step{methods.Sentences}},
	Compute: func(c methods.Context) *reading {
		t := &reading{Index: newIndex(c)}
		titles := make([]concept.Reading, len(c.Documents))
		for d, document := range c.Documents {
			if useTitles.Of(c.Values) {
				titles[d] = t.Read(document.Title)
			}
		}
		t.readWords()
		t.countRoots()
		t.concepts = make([]tally, len(t.Concepts))
		t.countTitles(titles)
		t.readSentences(titles)
		t.findFlaws()
		t.countConcepts()
		return t
	},
}

func (t *reading) readWords() {
	names, roots := lang.Vocabulary{IDsOnly: true}, lang.Vocabulary{IDsOnly: true}
	t.words = make([]word, len(t.Words.Words))
	known := int32(0)
	for w, text := range t.Words.Words {
		name, _, apostrophe := strings.Cut(text, "'")
		start, end := 0, len(text)
		for range stemLetters {
			_, size := utf8.DecodeRuneInString(name[start:])
			start += size
		}
		for range 3 {
			_, size := utf8.DecodeLastRuneInString(text[:end])
			end -= size
		}
		t.words[w] = word{
			name: names.ID(name), root: roots.ID(name[:start]),
			hash: xxhash.Sum64String(text), stem: xxhash.Sum64String(name[:start]), ending: xxhash.Sum64String(text[end:]),
			number: '0' <= text[0] && text[0] <= '9', apostrophe: apostrophe, letters: float32(utf8.RuneCountInString(text)),
		}
		known = max(known, t.words[w].root+1)
	}
	t.roots = make([]root, known)
}

func (t *reading) rootOf(word int32) *root { return &t.roots[t.words[word].root] }

func (t *reading) countRoots() {
	t.sentences = make([]sentence, len(t.Sentences))
	for i, s := range t.Sentences {
		if s.Position == 0 {
			t.documents++
		}
		attention, fresh := float32(1/math.Sqrt(float64(1+s.Position))), float32(0)
		for _, w := range t.Readings[i].Words {
			t.words[w].mentions++
			r := t.rootOf(w)
			if r.sentences == 0 || float32(s.Position) < r.earliest {
				r.earliest = float32(s.Position)
			}
			if r.lastSentence <= i {
				r.sentences, r.attention, r.lastSentence = r.sentences+1, r.attention+attention, i+1
			}
			if r.lastDocument <= s.Document {
				r.documents, r.lastDocument, fresh = r.documents+1, s.Document+1, fresh+1
			}
		}
		t.sentences[i].novelty = fresh / float32(max(1, len(t.Readings[i].Words)))
	}
}

func (t *reading) countTitles(titles []concept.Reading) {
	for _, title := range titles {
		if len(title.Words) > 0 {
			t.titles++
		}
		for _, w := range title.Words {
			t.words[w].titles++
			t.rootOf(w).titles++
		}
		for _, id := range title.Concepts {
			t.concepts[id].titles++
		}
	}
}

// titleShare turns a count of titles into a share.
func (t *reading) titleShare(count float32) float32 { return min(1, count/float32(max(1, t.titles))) }

func (t *reading) readSentences(titles []concept.Reading) {
	holder := make([]int, len(t.roots)) // 1 + the last sentence that holds each root
	for i, source := range t.Sentences {
		s, words := &t.sentences[i], t.Readings[i].Words
		s.shapes = concept.Shapes(source.Text, t.Topic.Language)
		content, all := float32(0), float32(max(1, len(words)))
		for at, w := range words {
			s.capitals += indicator(at > 0 && s.shapes[at].Capital) / all
			s.numbers += indicator(t.words[w].number) / all
			s.quoted += indicator(s.shapes[at].Quoted) / all
			holder[t.words[w].root] = i + 1
			if r := t.rootOf(w); !t.IsStopWord(w) {
				content++
				s.centrality += log1p((r.sentences - 1) / float32(t.documents))
				s.shared += r.documents / float32(t.documents)
				s.opening += indicator(r.earliest == 0)
				s.inTitles += t.titleShare(r.titles)
			}
		}
		content = max(1, content)
		s.centrality, s.shared, s.opening, s.inTitles = s.centrality/content, s.shared/content, s.opening/content, s.inTitles/content
		title := titles[source.Document].Words
		title = title[:min(len(title), longestTitle)]
		for _, w := range title {
			s.ofTitle += indicator(holder[t.words[w].root] == i+1) / float32(len(title))
		}
	}
	for end := len(t.sentences); end > 0; {
		start := end - 1 - t.Sentences[end-1].Position
		compare(t.sentences[start:end])
		end = start
	}
}

const longestTitle = 50 // words; the rest is passed over

// compare sets what relates a sentence to the others of its document.
func compare(document []sentence) {
	central, titled := &document[0], &document[0]
	for i := range document {
		if s := &document[i]; s.centrality > central.centrality {
			central = s
		}
		if s := &document[i]; s.ofTitle > titled.ofTitle {
			titled = s
		}
	}
	for i := range document {
		s := &document[i]
		s.depth, s.first, s.mostCentral, s.mostOfTitle = float32(i)/float32(len(document)), &document[0], central, titled
	}
}

func (t *reading) countConcepts() {
	for i, source := range t.Sentences {
		s, position := &t.sentences[i], log1p(float32(source.Position))
		for _, m := range t.Readings[i].Mentions {
			c := &t.concepts[m.Concept]
			if c.mentions == 0 || source.Position < t.Sentences[c.sentence].Position {
				c.Mention, c.sentence = m, i
			}
			c.mentions, c.position = c.mentions+1, c.position+position
			c.centrality, c.ofTitle = max(c.centrality, s.centrality), max(c.ofTitle, s.ofTitle)
			c.firstDocument = c.firstDocument || source.Document == 0
		}
	}
	t.attention, t.wordings = t.Attention(newsDecay), t.Wordings()
	t.shares = t.DocumentShares(t.documents, t.Own, func(i int) []int32 { return t.Readings[i].Concepts })
}

// log1p is ln(1 + x) to within 0.03, from the bits of a float: several times as fast, and the same on every processor.
func log1p(x float32) float32 {
	return float32(math.Float32bits(1+x)-math.Float32bits(1)) * (math.Ln2 / (1 << 23))
}

func indicator(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
