package coverage

import (
	"math"
	"strings"
	"unicode"

	"ozet/methods"
	"ozet/turkish/lang"
)

// The features of a concept. None needs more of a language than its stop words.
const (
	// Logarithms of how often it occurs.
	fDocuments = iota // the share of the documents that hold it
	fAttention
	fWordings
	fRarerStem // fDocuments of the rarer of its words' stems
	fCommonerStem
	// The greatest value at any of its mentions.
	fCentrality // the mean share of documents that hold the sentence's stems, stop words aside
	fFirstDocument
	// Means over its mentions.
	fStopWords
	fCapitals    // but for the sentence's first word
	fPunctuation // between its words
	fNumber      // anywhere in the sentence
	fQuotation   // a quotation mark anywhere in the sentence
	fPosition    // ln(1 + position)
	fDepth       // position / the document's sentences
	fSentenceLength
	fDocumentLength
	// Logarithms of the topic's size.
	fTopicDocuments
	fTopicConcepts
	features
)

var featureNames = [features]string{
	fDocuments: "documents", fAttention: "attention", fWordings: "wordings",
	fRarerStem: "rarer stem", fCommonerStem: "commoner stem",
	fCentrality: "centrality", fFirstDocument: "first document",
	fStopWords: "stop words", fCapitals: "capitals", fPunctuation: "punctuation", fNumber: "number", fQuotation: "quotation",
	fPosition: "position", fDepth: "depth", fSentenceLength: "sentence length", fDocumentLength: "document length",
	fTopicDocuments: "topic documents", fTopicConcepts: "topic concepts",
}

type row [features]float64

// describe returns the features of each of the topic's own concepts.
func (ix *index) describe(sentences []methods.Sentence) []row {
	lengths := map[int]float64{} // of the documents, in sentences
	for _, sentence := range sentences {
		lengths[sentence.Document] = float64(sentence.Position + 1)
	}
	documents := float64(len(lengths))
	conceptShares := documentShares(sentences, documents, ix.own, func(i int) []int32 { return ix.sentences[i].concepts })
	stemShares := documentShares(sentences, documents, len(ix.stems.Words), func(i int) []int32 { return ix.sentences[i].stems })

	rows, mentions := make([]row, ix.own), make([]float64, ix.own)
	for i, sentence := range sentences {
		r := ix.sentences[i]
		shapes, centrality := shapesOf(sentence.Text, ix.topic.Language), ix.centrality(r, stemShares)
		number, quotation := strings.ContainsFunc(sentence.Text, unicode.IsDigit), quotationMarks(sentence.Text) > 0
		for _, m := range r.mentions {
			x, length := &rows[m.concept], lengths[sentence.Document]
			if mentions[m.concept]++; mentions[m.concept] == 1 {
				a, b := stemShares[r.stems[m.first]], stemShares[r.stems[m.last]]
				x[fRarerStem], x[fCommonerStem] = math.Log(min(a, b)), math.Log(max(a, b))
			}
			x[fCentrality] = max(x[fCentrality], centrality)
			x[fFirstDocument] = max(x[fFirstDocument], indicator(sentence.Document == 0))
			for at := m.first; at <= m.last; at++ {
				x[fStopWords] += indicator(ix.isStopWord(r.words[at]))
				x[fCapitals] += indicator(at > 0 && shapes[at].capital)
				x[fPunctuation] += indicator(at < m.last && shapes[at].beforePunctuation)
			}
			x[fNumber] += indicator(number)
			x[fQuotation] += indicator(quotation)
			x[fPosition] += math.Log(float64(1 + sentence.Position))
			x[fDepth] += float64(sentence.Position) / length
			x[fSentenceLength] += math.Log(float64(len(r.words)))
			x[fDocumentLength] += math.Log(length)
		}
	}
	attention, wordings := ix.attention(sentences, newsDecay), ix.wordings(sentences)
	for c := range rows {
		x := &rows[c]
		for f := fStopWords; f <= fDocumentLength; f++ {
			x[f] /= mentions[c]
		}
		x[fDocuments], x[fAttention], x[fWordings] = math.Log(conceptShares[c]), math.Log(attention[c]/documents), math.Log(wordings[c])
		x[fTopicDocuments], x[fTopicConcepts] = math.Log(documents), math.Log(float64(ix.own))
	}
	return rows
}

// documentShares returns, for each of n numbers, the share of the documents in which a sentence holds it.
func documentShares(sentences []methods.Sentence, documents float64, n int, held func(sentence int) []int32) []float64 {
	shares, counted := make([]float64, n), make([]int, n) // 1 + the last document that was counted
	for i, sentence := range sentences {
		for _, id := range held(i) {
			if counted[id] <= sentence.Document {
				counted[id] = sentence.Document + 1
				shares[id] += 1 / documents
			}
		}
	}
	return shares
}

func (ix *index) centrality(r reading, stemShares []float64) float64 {
	sum, n := 0.0, 0.0
	for at, word := range r.words {
		if !ix.isStopWord(word) {
			sum, n = sum+stemShares[r.stems[at]], n+1
		}
	}
	return sum / max(1, n)
}

// shape is what folding and tokenising lose of a word.
type shape struct{ capital, beforePunctuation bool }

func shapesOf(text string, l lang.Language) []shape {
	var shapes []shape
	for field := range strings.FieldsSeq(text) {
		capital := strings.ContainsFunc(field, unicode.IsUpper)
		open := strings.TrimRightFunc(field, unicode.IsPunct) == field
		before := len(shapes)
		l.EachWord(field, func([]byte) { shapes = append(shapes, shape{capital, true}) })
		if open && len(shapes) > before {
			shapes[len(shapes)-1].beforePunctuation = false
		}
	}
	return shapes
}

func quotationMarks(text string) (n int) {
	for _, mark := range []string{`"`, "“", "”", "„", "«", "»", "''"} {
		n += strings.Count(text, mark)
	}
	return n
}

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
