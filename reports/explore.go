package reports

import (
	"encoding/binary"
	"fmt"
	"math"

	"ozet/store"
)

// report.html holds the texts of the first topics, up to whichever of these it meets first.
const (
	maxTopicsShown = 300
	maxTextBytes   = 6 << 20 // roughly, over all corpora
)

// corpusData is what the script of report.html knows of a corpus.
type corpusData struct {
	Name       string      `json:"name"`
	Signature  string      `json:"signature"`
	Cells      []cellData  `json:"cells"`
	TopicCount int         `json:"topicCount"`
	Topics     []topicData `json:"topics"`
}

type cellData struct {
	Name   string       `json:"name"`
	Values []string     `json:"values"` // on each axis; empty where it does not apply
	CV     bool         `json:"cv,omitempty"`
	Bound  bool         `json:"bound,omitempty"`
	Error  string       `json:"error,omitempty"`
	Scores [][3]float64 `json:"scores,omitempty"` // P, R and F for each metric
}

// topicData holds each distinct sentence and each distinct outcome once.
type topicData struct {
	ID         string        `json:"id"`
	Sentences  []string      `json:"sentences"`
	Terms      [][]int       `json:"terms"` // of each sentence, numbered within the topic; nil if unknown
	References []textData    `json:"references"`
	Outcomes   []outcomeData `json:"outcomes"`
	ByCell     []int         `json:"byCell"` // indexes into Outcomes

	sentenceIndex map[string]int
	termIndex     map[int32]int
	size          int // about the bytes that it takes as JSON
}

type outcomeData struct {
	Summaries []textData `json:"summaries"`
	F         []float64  `json:"f"` // for each metric
}

type textData struct {
	Assessor  string `json:"assessor,omitempty"`
	Sentences []int  `json:"sentences"`
}

func explore(run *store.Run) ([]corpusData, error) {
	var corpora []corpusData
	for _, results := range run.Results {
		if len(results.Cells) == 0 {
			continue
		}
		data := corpusData{Name: results.Corpus, Signature: results.Signature, TopicCount: len(results.Topics), Topics: []topicData{}}
		for _, cell := range results.Cells {
			data.Cells = append(data.Cells, describeCell(cell, run.Axes))
		}
		room := maxTextBytes / len(run.Results)
		err := results.EachTopic(func(topic int, texts store.Texts) bool {
			t := describeTopic(results, topic, texts)
			data.Topics, room = append(data.Topics, t), room-t.size
			return room > 0 && len(data.Topics) < maxTopicsShown
		})
		if err != nil {
			return nil, fmt.Errorf("reading the summaries of %s: %w", results.Corpus, err)
		}
		corpora = append(corpora, data)
	}
	return corpora, nil
}

// rounded keeps more decimals than are shown, so that the page orders and rounds as the tables do.
func rounded(x float64) float64 { return math.Round(x*1e8) / 1e8 }

func describeCell(cell *store.Cell, axes []string) cellData {
	data := cellData{Name: cell.Name, CV: isCV(cell), Bound: cell.Bound, Error: cell.Error}
	for _, axis := range axes {
		data.Values = append(data.Values, cell.Params[axis])
	}
	for _, s := range cell.Scores {
		data.Scores = append(data.Scores, [3]float64{rounded(s.Fields[0]), rounded(s.Fields[1]), rounded(s.Fields[2])})
	}
	return data
}

func describeTopic(results *store.Results, topic int, texts store.Texts) topicData {
	t := topicData{ID: results.Topics[topic].ID, sentenceIndex: map[string]int{}, termIndex: map[int32]int{}}
	t.References = t.intern(texts.References)
	outcomeIndex := map[string]int{}
	var key []byte
	for c, cell := range results.Cells {
		outcome := outcomeData{Summaries: t.intern(texts.Summaries[c])}
		key = key[:0]
		for _, s := range cell.Scores {
			outcome.F = append(outcome.F, rounded(s.ByTopic[topic]))
			key = binary.AppendUvarint(key, math.Float64bits(s.ByTopic[topic]))
		}
		for _, summary := range outcome.Summaries {
			for _, sentence := range summary.Sentences {
				key = binary.AppendUvarint(key, uint64(1+sentence))
			}
			key = append(key, 0)
		}
		index, seen := outcomeIndex[string(key)]
		if !seen {
			index, outcomeIndex[string(key)] = len(t.Outcomes), len(t.Outcomes)
			t.Outcomes, t.size = append(t.Outcomes, outcome), t.size+2*len(key)+30*(1+len(outcome.Summaries))
		}
		t.ByCell, t.size = append(t.ByCell, index), t.size+3
	}
	return t
}

func (t *topicData) intern(texts []store.Text) []textData {
	data := make([]textData, len(texts))
	for i, text := range texts {
		data[i] = textData{text.Assessor, make([]int, len(text.Sentences))}
		for j, sentence := range text.Sentences {
			index, seen := t.sentenceIndex[sentence]
			if !seen {
				index, t.sentenceIndex[sentence] = len(t.Sentences), len(t.Sentences)
				t.Sentences, t.Terms, t.size = append(t.Sentences, sentence), append(t.Terms, nil), t.size+len(sentence)*3/2
			}
			if text.Terms != nil && t.Terms[index] == nil {
				t.Terms[index] = t.renumber(text.Terms[j])
			}
			data[i].Sentences[j] = index
		}
	}
	return data
}

func (t *topicData) renumber(terms []int32) []int {
	numbers := make([]int, len(terms))
	for i, term := range terms {
		if _, seen := t.termIndex[term]; !seen {
			t.termIndex[term] = len(t.termIndex)
		}
		numbers[i] = t.termIndex[term]
	}
	return numbers
}
