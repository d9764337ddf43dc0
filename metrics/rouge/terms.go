package rouge

import (
	"slices"
	"strings"

	"ozet/text/stem"
	"ozet/turkish/lang"
)

// terms turns sentences into the terms that Settings ask for.
type terms struct {
	*Settings
	words      lang.Vocabulary
	stems      *stem.Indexer
	bySentence map[string][]int32 // if set, keeps the terms of sentences, which recur among a topic's summaries
}

// keptWords bounds the words whose stems are remembered from one set of texts to the next.
const keptWords = 1 << 18

// begin starts a set of texts that will be compared with each other. The reader may be nil.
func (t *terms) begin(reader *stem.Reader) {
	clear(t.bySentence)
	switch {
	case !t.stemmed():
		t.words.IDsOnly = true
		t.words.Reset() // a few texts' words stay in the processor's cache
	case t.policy.NeedsContext() && reader == nil:
		t.stems = t.policy.Indexer(stem.NewReader(t.Language))
	case t.policy.NeedsContext() || t.stems == nil || len(t.words.Words) > keptWords:
		t.words.Reset()
		t.stems = t.policy.Indexer(reader)
		t.stems.IDsOnly = true
	}
}

// text cuts sentences to the limit and finds their terms. It may overwrite reuse.
func (t *terms) text(reuse Text, sentences []string) Text {
	switch {
	case t.byteLimit > 0:
		return t.whole(reuse, cutBytes(sentences, t.byteLimit))
	case t.tokenizer == "perl":
		return t.whole(reuse, perlLimit(sentences, t.limit))
	}
	return t.whole(reuse, sentences).Limit(t.limit)
}

func (t *terms) whole(reuse Text, sentences []string) Text {
	if t.bySentence == nil {
		return tokenize(reuse, sentences, t.appendTerms)
	}
	text := resized(reuse, len(sentences))
	for i, sentence := range sentences {
		var known bool
		if text[i], known = t.bySentence[sentence]; !known {
			text[i] = t.appendTerms(nil, sentence)
			t.bySentence[sentence] = text[i]
		}
	}
	return text
}

func (t *terms) appendTerms(ids []int32, sentence string) []int32 {
	if t.policy.NeedsContext() {
		return append(ids, t.stems.Terms(sentence)...)
	}
	const piece = 64 << 10 // finding words takes ten times their bytes in working memory
	if len(sentence) > piece {
		ids = slices.Grow(ids, lang.Length(sentence))
	}
	for len(sentence) > piece {
		end := piece + strings.IndexByte(sentence[piece:], ' ')
		if end < piece {
			break
		}
		ids, sentence = t.appendWords(ids, sentence[:end]), sentence[end:]
	}
	return t.appendWords(ids, sentence)
}

func (t *terms) appendWords(ids []int32, sentence string) []int32 {
	start := len(ids)
	switch {
	case t.tokenizer == "unicode":
		ids = t.words.AppendIDs(ids, t.Language, sentence)
	case t.like == rougeScore: // Python lowers İ to i and a combining dot
		ids = t.words.AppendASCIIIDs(ids, strings.ReplaceAll(sentence, "İ", "i "))
	default:
		ids = t.words.AppendASCIIIDs(ids, sentence)
	}
	if t.stems != nil {
		ids = t.stems.AppendStems(ids[:start], ids[start:], &t.words)
	}
	return ids
}
