package stem

import (
	"encoding/binary"
	"math"
	"slices"

	"ozet/turkish/lang"
	"ozet/turkish/morph"
)

// Reader remembers the words and the analysis of each distinct text, for all the policies that
// stem it. It serves one goroutine, and its memory grows with the texts that it has read.
type Reader struct {
	Language lang.Language

	vocabulary lang.Vocabulary
	wordings   lang.Vocabulary
	texts      map[string]*reading
	scratch    []int32
}

type reading struct {
	words    []int32
	analysis []morph.Word
}

// NewReader returns a Reader that has read nothing.
func NewReader(l lang.Language) *Reader { return &Reader{Language: l, texts: map[string]*reading{}} }

func (r *Reader) read(text string) *reading {
	known := r.texts[text]
	if known == nil {
		r.scratch = r.vocabulary.AppendIDs(r.scratch[:0], r.Language, text)
		known = &reading{words: slices.Clone(r.scratch)}
		r.texts[text] = known
	}
	return known
}

// Forget frees the memory of the texts read so far. Words keep their numbers.
func (r *Reader) Forget() { clear(r.texts) }

// Words returns a number for each word of a text, which must not be changed.
func (r *Reader) Words(text string) []int32 { return r.read(text).words }

// Analysis returns the morphology of a Turkish sentence.
func (r *Reader) Analysis(sentence string) []morph.Word {
	known := r.read(sentence)
	if known.analysis == nil {
		known.analysis = morph.Analyze(sentence)
	}
	return known.analysis
}

// Wording returns a number that texts share if and only if they have the same words.
func (r *Reader) Wording(text string) int {
	key := make([]byte, 0, 256)
	for _, word := range r.read(text).words {
		key = binary.AppendUvarint(key, uint64(word))
	}
	return int(r.wordings.ID(string(key)))
}

// Indexer numbers the terms of one policy in order of first appearance.
type Indexer struct {
	lang.Vocabulary

	policy Policy
	reader *Reader
	stems  []int32 // 1 + the term of each of the reader's words; 0 until it is met
	byStem map[string]int32
}

// Indexer returns an empty numbering for texts that r reads.
func (p Policy) Indexer(r *Reader) *Indexer {
	return &Indexer{policy: p, reader: r, byStem: map[string]int32{}}
}

// Terms returns one term for each word of a sentence, except for stop words if the policy removes them.
func (ix *Indexer) Terms(sentence string) []int32 {
	words := ix.reader.read(sentence).words
	terms := make([]int32, 0, len(words))
	if ix.policy.analysis != nil {
		return ix.appendAnalysed(terms, sentence, words)
	}
	return ix.AppendStems(terms, words, &ix.reader.vocabulary)
}

// TermsOfEach is Terms for many sentences. It makes room for their words at once, which saves most methods a tenth of their time.
func (ix *Indexer) TermsOfEach(sentences []string) [][]int32 {
	r := ix.reader
	if len(r.texts) == 0 {
		bytes := 0
		for _, sentence := range sentences {
			bytes += len(sentence)
		}
		distinct := int(2 * math.Pow(float64(bytes), 0.7)) // Heaps' law, rather high for Turkish news
		r.vocabulary.Grow(distinct)
		r.texts = make(map[string]*reading, min(len(sentences), distinct))
	}
	for _, sentence := range sentences {
		r.read(sentence)
	}
	ix.Grow(max(0, len(r.vocabulary.Words)-len(ix.Words)))
	all := make([][]int32, len(sentences))
	for i, sentence := range sentences {
		all[i] = ix.Terms(sentence)
	}
	return all
}

// AppendStems appends the terms of words, under a policy that needs no context. It stems each distinct word once,
// so all calls must give the same vocabulary. Terms may be the words' own memory.
func (ix *Indexer) AppendStems(terms, words []int32, v *lang.Vocabulary) []int32 {
	if missing := len(v.Words) - len(ix.stems); missing > 0 {
		ix.stems = append(ix.stems, make([]int32, missing)...)
	}
	stems := ix.stems
	for _, word := range words {
		if stems[word] == 0 {
			stems[word] = ix.stem(v.Words[word])
		}
		if term := stems[word]; term > 0 {
			terms = append(terms, term-1)
		}
	}
	return terms
}

// stem returns 1 + the word's term, or −1 if the word is removed.
func (ix *Indexer) stem(word string) int32 {
	if ix.removes(word) {
		return -1
	}
	return 1 + ix.ID(ix.policy.word(word))
}

// appendAnalysed stems the last word of each token. A token such as 4,3'ü holds several words,
// and only the last has suffixes.
func (ix *Indexer) appendAnalysed(terms []int32, sentence string, words []int32) []int32 {
	for _, token := range ix.reader.Analysis(sentence) {
		n := ix.reader.Language.CountWords(token.Form)
		for i, word := range words[:n] {
			switch surface := ix.reader.vocabulary.Words[word]; {
			case ix.removes(surface):
			case i < n-1:
				terms = append(terms, ix.ID(surface))
			default:
				terms = append(terms, ix.lastWord(ix.policy.analysis(token.Analysis), surface))
			}
		}
		words = words[n:]
	}
	return terms
}

// lastWord returns the term of a stem's last word, or of surface if the stem has no word.
func (ix *Indexer) lastWord(stem, surface string) int32 {
	term, known := ix.byStem[stem]
	if !known {
		words := ix.reader.Language.Words(stem)
		if len(words) == 0 {
			return ix.ID(surface)
		}
		term = ix.ID(words[len(words)-1])
		ix.byStem[stem] = term
	}
	return term
}

func (ix *Indexer) removes(word string) bool {
	return ix.policy.RemoveStopWords && ix.reader.Language.IsStopWord(word)
}
