package store

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ozet/methods/param"
	"ozet/metrics"
	"ozet/turkish/lang"
)

// Format 1 kept a series's summaries and all its scores in one record. It is converted in memory, and its files stay as they are.

type manifest1 struct {
	Spec struct {
		Language lang.Language
		Rouge    struct {
			Stemming, Tokenizer string
			PrefixLength        int `json:"prefix_length"`
		}
	}
	Corpora []struct{ Shelf string }
}

type budget1 struct {
	Words, Sentences int
	Ratio            float64
}

// upgrade fills in what format 1 left unsaid.
func (m *Manifest) upgrade(data []byte) error {
	var old manifest1
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	for _, name := range m.Metrics {
		m.Measures = append(m.Measures, metrics.Measure{Name: name, Metric: name, Fields: metrics.PRF, Field: 2})
	}
	for i, ix := range m.Corpora {
		if ix == nil || slices.Contains(ix.Cells, nil) {
			continue // and so is not consistent
		}
		ix.Records, ix.Language, ix.Metrics = old.Corpora[i].Shelf, cmp.Or(old.Spec.Language, lang.Turkish), map[string]string{}
		if named := regexp.MustCompile(`ROUGE: \w+ words \((\w+)\)`).FindStringSubmatch(ix.Signature); named != nil {
			ix.Language = lang.Language(named[1])
		}
		if rouge := old.Spec.Rouge; rouge.Tokenizer != "perl" {
			ix.Stemming = param.Values{"stemming": rouge.Stemming, "prefix_length": strconv.Itoa(rouge.PrefixLength)}
		}
		for _, name := range m.Metrics {
			ix.Metrics[name] = name
		}
		for at, e := range ix.Cells {
			e.System, e.Learnt = e.Method, slices.Contains([]string{"abc", "logistic"}, e.Params["weighting"])
			if e.Fits != "" {
				e.Fits += ".fits"
			}
			for c, other := range ix.Cells[:at] {
				if strings.HasPrefix(e.Name, "cv:") && other.Method == e.Method {
					e.Candidates = append(e.Candidates, c)
				}
			}
		}
	}
	return nil
}

// block1 is a file: length of the header (4 bytes) | header (JSON) | p, r and f (float64) by series, topic, row and metric | texts (gob) | XXH64.
type block1 struct {
	Index  int
	Topics []Topic
	Keys   []string
	Notes  [][]Note
	Size   int // scores in each series
}

type texts1 struct {
	References []Text
	Pool       Text
	Summaries  [][]int32 // indexes into Pool
	BySeries   [][]int32 // indexes into Summaries
}

func records1Dir(runDir string, ix *Index) string {
	return filepath.Join(runDir, privateDir, "results", ix.Records)
}

func readFormat1(runDir string, m *Manifest, ix *Index) (*Records, error) {
	var spec struct{ Budget budget1 }
	if err := json.Unmarshal(m.Spec, &spec); err != nil {
		return nil, err
	}
	r, dir := &Records{blocks: make([][]*recordFile, ix.Blocks)}, records1Dir(runDir, ix)
	files, _ := os.ReadDir(dir) // Gather finds what is missing
	for _, file := range files {
		sealed, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if data, whole := unseal(sealed); whole && strings.HasSuffix(file.Name(), ".block") {
			err = r.convert(data, m.Metrics, spec.Budget)
		}
		if err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *Records) convert(data []byte, names []string, budget budget1) error {
	const scoreBytes = 3 * 8
	var b block1
	var texts []texts1
	header, data := data[4:4+order.Uint32(data)], data[4+order.Uint32(data):]
	if err := json.Unmarshal(header, &b); err != nil {
		return err
	}
	if err := gob.NewDecoder(bytes.NewReader(data[len(b.Keys)*b.Size*scoreBytes:])).Decode(&texts); err != nil {
		return err
	}
	summaries := NewSummaries(b.Index, b.Keys)
	for t, topic := range texts {
		summaries.Describe(b.Topics[t], TopicTexts{References: topic.References})
		summaries.NextTopic()
		for i, ids := range topic.BySeries {
			var own []metrics.Summary
			for _, id := range ids {
				var sentences []string
				for _, sentence := range topic.Summaries[id] {
					sentences = append(sentences, topic.Pool.Sentences[sentence])
				}
				own = append(own, metrics.Summary{Sentences: sentences})
			}
			summaries.Add(i, own, budget.length(own, b.Topics[t], topic.References))
		}
	}
	var scored []Scored
	for i, key := range b.Keys {
		summaries.notes[i] = b.Notes[i]
		for m, name := range names {
			s := Scored{key, name, Values{Width: 3}}
			for at := i*b.Size + m; at < (i+1)*b.Size; at += len(names) {
				score := data[at*scoreBytes:]
				s.Numbers = append(s.Numbers, float(score), float(score[8:]), float(score[16:]))
			}
			scored = append(scored, s)
		}
	}
	return cmp.Or(r.PutSummaries(summaries), r.PutValues(b.Index, scored))
}

// length works out what format 1 did not store. A budget with nothing set matches each reference.
func (b budget1) length(summaries []metrics.Summary, topic Topic, references []Text) (l Length) {
	words := func(sentences []string) float64 { return float64(lang.Length(strings.Join(sentences, " "))) }
	for k, s := range summaries {
		used, limit := float64(len(s.Sentences)), float64(b.Sentences)
		switch extract := topic.Extracts[references[k].Assessor]; {
		case b.Words > 0:
			used, limit = words(s.Sentences), float64(b.Words)
		case b.Ratio > 0:
			limit = max(1, math.Round(b.Ratio*float64(topic.Sentences)+1e-9))
		case b.Sentences > 0:
		case extract != nil:
			limit = float64(len(extract))
		default:
			used, limit = words(s.Sentences), words(references[k].Sentences)
		}
		l.Words += words(s.Sentences) / float64(len(summaries))
		l.Fill += used / limit / float64(len(summaries))
	}
	return l
}
