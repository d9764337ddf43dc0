package coverage

import (
	"math"
	"strings"
	"unicode"

	"ozet/methods/internal/concept"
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
func describe(ix *concept.Index) []row {
	lengths := map[int]float64{} // of the documents, in sentences
	for _, sentence := range ix.Sentences {
		lengths[sentence.Document] = float64(sentence.Position + 1)
	}
	documents := float64(len(lengths))
	conceptShares := ix.DocumentShares(documents, ix.Own, func(i int) []int32 { return ix.Readings[i].Concepts })
	stemShares := ix.DocumentShares(documents, len(ix.Stems.Words), func(i int) []int32 { return ix.Readings[i].Stems })

	rows, mentions := make([]row, ix.Own), make([]float64, ix.Own)
	for i, sentence := range ix.Sentences {
		r := ix.Readings[i]
		shapes, central := concept.Shapes(sentence.Text, ix.Topic.Language), centrality(ix, r, stemShares)
		number, quotation := strings.ContainsFunc(sentence.Text, unicode.IsDigit), concept.QuotationMarks(sentence.Text) > 0
		for _, m := range r.Mentions {
			x, length := &rows[m.Concept], lengths[sentence.Document]
			if mentions[m.Concept]++; mentions[m.Concept] == 1 {
				a, b := stemShares[r.Stems[m.First]], stemShares[r.Stems[m.Last]]
				x[fRarerStem], x[fCommonerStem] = math.Log(min(a, b)), math.Log(max(a, b))
			}
			x[fCentrality] = max(x[fCentrality], central)
			x[fFirstDocument] = max(x[fFirstDocument], indicator(sentence.Document == 0))
			for at := m.First; at <= m.Last; at++ {
				x[fStopWords] += indicator(ix.IsStopWord(r.Words[at]))
				x[fCapitals] += indicator(at > 0 && shapes[at].Capital)
				x[fPunctuation] += indicator(at < m.Last && shapes[at].BeforePunctuation)
			}
			x[fNumber] += indicator(number)
			x[fQuotation] += indicator(quotation)
			x[fPosition] += math.Log(float64(1 + sentence.Position))
			x[fDepth] += float64(sentence.Position) / length
			x[fSentenceLength] += math.Log(float64(len(r.Words)))
			x[fDocumentLength] += math.Log(length)
		}
	}
	attention, wordings := ix.Attention(newsDecay), ix.Wordings()
	for c := range rows {
		x := &rows[c]
		for f := fStopWords; f <= fDocumentLength; f++ {
			x[f] /= mentions[c]
		}
		x[fDocuments], x[fAttention], x[fWordings] = math.Log(conceptShares[c]), math.Log(attention[c]/documents), math.Log(wordings[c])
		x[fTopicDocuments], x[fTopicConcepts] = math.Log(documents), math.Log(float64(ix.Own))
	}
	return rows
}

func centrality(ix *concept.Index, r concept.Reading, stemShares []float64) float64 {
	sum, n := 0.0, 0.0
	for at, word := range r.Words {
		if !ix.IsStopWord(word) {
			sum, n = sum+stemShares[r.Stems[at]], n+1
		}
	}
	return sum / max(1, n)
}

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
