package page

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"ozet/metrics"
	"ozet/store"
)

// runData is what the script knows of a run.
type runData struct {
	Axes     []string      `json:"axes"`
	Measures []measureData `json:"measures"`
	Repeats  int           `json:"repeats"`
	Corpora  []corpusData  `json:"corpora"`
}

type measureData struct {
	metrics.Measure
	Format
}

type corpusData struct {
	Name       string     `json:"name"`
	Signature  string     `json:"signature"`
	Language   string     `json:"language"`
	ExactMarks bool       `json:"exactMarks"` // the words that are marked are those that ROUGE compared
	Params     []string   `json:"params"`
	Cells      []cellData `json:"cells"`
	Means      numbers    `json:"means"` // by cell, measure and field

	TopicCount int      `json:"topicCount"`
	Topics     []string `json:"topics"`    // those whose scores the page holds
	Scores     numbers  `json:"scores"`    // by cell, measure and topic
	WithTexts  []int    `json:"withTexts"` // for each line of the texts, its index in Topics
	Opening    int      `json:"opening"`   // how many of those lines are the corpus's first topics
}

type cellData struct {
	Name     string   `json:"name"`
	Method   string   `json:"method"`
	Values   []string `json:"values"`             // of each of Params; empty where it does not apply
	Selected bool     `json:"selected,omitempty"` // a cv: or dev: cell
	Standing string   `json:"standing"`
	Error    string   `json:"error,omitempty"`
}

// numbers are little-endian float64s, and base64 in JSON. The script so has the very numbers of scores.csv.
type numbers []byte

func (n *numbers) add(x float64) { *n = binary.LittleEndian.AppendUint64(*n, math.Float64bits(x)) }

// writeData writes each corpus's texts, a topic a line so that the script parses only the one on show, and then
// the rest. The JSON encoder escapes <, > and &, so no text can end an element.
func writeData(b *bytes.Buffer, run *store.Run, report Report) error {
	data := runData{Axes: append([]string{}, run.Axes...), Repeats: run.Repeats, Measures: []measureData{}, Corpora: []corpusData{}}
	for m, measure := range run.Measures {
		data.Measures = append(data.Measures, measureData{measure, report.Formats[m]})
	}
	for _, results := range run.Results {
		selection := newSelection(results, len(run.Measures), len(run.Results))
		b.WriteString(`<script class="texts" type="application/jsonl">`)
		if err := writeTexts(b, results, selection); err != nil {
			return fmt.Errorf("reading the summaries of %s: %w", results.Corpus, err)
		}
		b.WriteString("</script>\n")
		data.Corpora = append(data.Corpora, describeCorpus(results, len(run.Measures), report.Standing, selection))
	}
	b.WriteString(`<script id="data" type="application/json">`)
	err := json.NewEncoder(b).Encode(data)
	b.WriteString("</script>\n")
	return err
}

func describeCorpus(results *store.Results, measures int, standing func(*store.Cell) string, selection *selection) corpusData {
	data := corpusData{
		Name: results.Corpus, Signature: results.Signature, Language: string(results.Language), ExactMarks: results.Stemming != nil,
		Params: paramNames(results.Cells), Cells: []cellData{}, Means: numbers{},
		TopicCount: len(results.Topics), Topics: []string{}, WithTexts: []int{}, Opening: selection.opening,
	}
	scored := selection.scored()
	for i, topic := range scored {
		data.Topics = append(data.Topics, results.Topics[topic].ID)
		if _, has := slices.BinarySearch(selection.taken, topic); has {
			data.WithTexts = append(data.WithTexts, i)
		}
	}
	data.Scores = make(numbers, 0, 8*len(results.Cells)*measures*len(scored))
	for _, cell := range results.Cells {
		values := make([]string, len(data.Params))
		for i, name := range data.Params {
			values[i] = cell.Params[name]
		}
		data.Cells = append(data.Cells, cellData{cell.Name, cell.Method, values, len(cell.Candidates) > 0, standing(cell), cell.Error})
		if cell.Error != "" {
			continue
		}
		for _, scores := range cell.Scores {
			for _, mean := range scores.Fields {
				data.Means.add(mean)
			}
			for _, topic := range scored {
				data.Scores.add(scores.ByTopic[topic])
			}
		}
	}
	return data
}

func paramNames(cells []*store.Cell) []string {
	all := map[string]string{"method": ""}
	for _, cell := range cells {
		maps.Copy(all, cell.Params)
	}
	return slices.Sorted(maps.Keys(all))
}
