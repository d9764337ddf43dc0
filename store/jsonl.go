package store

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"

	"ozet/methods/param"
)

// WriteSummaries writes summaries.jsonl, topic by topic. A line also has "corpus" if the run has
// several, "repeat" if there are repeats, and "reference" if each assessor got another summary.
func (run *Run) WriteSummaries(to io.Writer) error {
	w := bufio.NewWriterSize(to, 1<<18)
	for _, r := range run.Results {
		starts := make([][]byte, len(r.Cells))
		for c, cell := range r.Cells {
			starts[c] = append(append([]byte(`{"cell":`), encode(cell.Name)...), `,"params":`...)
			starts[c] = append(starts[c], encode(param.JSON(cell.Params))...)
			if len(run.Results) > 1 {
				starts[c] = append(append(starts[c], `,"corpus":`...), encode(r.Corpus)...)
			}
		}
		var failed error
		err := r.walk(run.Repeats, func(t topicSummaries) bool {
			topic, encoded := append([]byte(`,"topic":`), encode(r.Topics[t.topic].ID)...), map[string][]byte{}
			for c, e := range r.index.Cells {
				for repeat := 0; repeat < run.Repeats && e.Error == ""; repeat++ {
					summaries := t.of(e, repeat)
					for k, summary := range summaries {
						line := append(append(w.AvailableBuffer(), starts[c]...), topic...)
						if run.Repeats > 1 {
							line = strconv.AppendInt(append(line, `,"repeat":`...), int64(repeat+1), 10)
						}
						if len(summaries) > 1 {
							line = append(append(line, `,"reference":`...), encode(r.Topics[t.topic].Assessors[k])...)
						}
						_, failed = w.Write(appendSentences(line, summary.Sentences, encoded))
					}
				}
			}
			return failed == nil
		})
		if err != nil {
			return err
		}
	}
	return w.Flush()
}

func appendSentences(line []byte, summary []string, encoded map[string][]byte) []byte {
	line = append(line, `,"sentences":[`...)
	for i, sentence := range summary {
		if i > 0 {
			line = append(line, ',')
		}
		text := encoded[sentence]
		if text == nil {
			text = encode(sentence)
			encoded[sentence] = text
		}
		line = append(line, text...)
	}
	return append(line, "]}\n"...)
}

func encode[T string | map[string]json.RawMessage](value T) []byte {
	data, _ := json.Marshal(value) // these types always encode
	return data
}
