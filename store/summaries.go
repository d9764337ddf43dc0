package store

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"math"
	"slices"

	"ozet/metrics"
	"ozet/turkish/lang"
)

// A series is a cell's summaries of a whole corpus by one assignment of models to topics: one repeat of the
// cross-validation, say. In each block it has a record, which points into a pool that it shares with the
// series that were computed with it:
//
//	the pool's id | length of the notes (uvarint) | notes (JSON) | for each topic: words, fill (float64), count, indexes (uvarints)

// pool holds each distinct sentence and summary of one topic once.
type pool struct {
	Sentences []string
	Summaries []pooledSummary
}

type pooledSummary struct {
	Sentences []int32 // indexes into the pool's
	Text      string
	Sources   []int
}

// Length is how long a topic's summary is, or the mean of its summaries.
type Length struct {
	Words float64
	Fill  float64 // the share of the budget; 0 without one
}

// Summaries collects what some series give on one block, topic by topic.
type Summaries struct {
	block  int
	keys   []string // of the series; empty for one that was dropped
	series [][]byte
	notes  [][]Note
	pools  []pool
	topics []Topic
	texts  []TopicTexts

	sentences, distinct lang.Vocabulary // of the current topic
}

// NewSummaries starts a block.
func NewSummaries(block int, series []string) *Summaries {
	return &Summaries{block: block, keys: series, series: make([][]byte, len(series)), notes: make([][]Note, len(series))}
}

// Describe adds a topic's own facts and texts. Call it for every topic, or for none if they are stored already.
func (s *Summaries) Describe(topic Topic, texts TopicTexts) {
	s.topics, s.texts = append(s.topics, topic), append(s.texts, texts)
}

// NextTopic must come before the summaries of each topic.
func (s *Summaries) NextTopic() {
	s.pools = append(s.pools, pool{})
	s.sentences.Reset()
	s.distinct.Reset()
}

// Add takes the i-th series's summary of the current topic, or one for each reference.
func (s *Summaries) Add(i int, summaries []metrics.Summary, length Length) {
	data := order.AppendUint64(order.AppendUint64(s.series[i], math.Float64bits(length.Words)), math.Float64bits(length.Fill))
	data = binary.AppendUvarint(data, uint64(len(summaries)))
	for _, summary := range summaries {
		data = binary.AppendUvarint(data, uint64(s.number(summary)))
	}
	s.series[i] = data
}

func (s *Summaries) number(summary metrics.Summary) int32 {
	p, ids := &s.pools[len(s.pools)-1], make([]int32, len(summary.Sentences))
	key := append(binary.AppendUvarint(make([]byte, 0, 64), uint64(len(summary.Text))), summary.Text...)
	key = binary.AppendUvarint(key, uint64(len(ids)))
	for i, sentence := range summary.Sentences {
		if ids[i] = s.sentences.ID(sentence); int(ids[i]) == len(p.Sentences) {
			p.Sentences = append(p.Sentences, sentence)
		}
		key = binary.AppendUvarint(key, uint64(ids[i]))
	}
	for _, source := range summary.Sources { // copies of a sentence have one text but different places
		key = binary.AppendUvarint(key, uint64(source))
	}
	id := s.distinct.ID(string(key))
	if int(id) == len(p.Summaries) {
		p.Summaries = append(p.Summaries, pooledSummary{ids, summary.Text, summary.Sources})
	}
	return id
}

// Note adds to a count of the i-th series.
func (s *Summaries) Note(i int, note Note) { s.notes[i] = addNotes(s.notes[i], note) }

// Drop leaves the i-th series out.
func (s *Summaries) Drop(i int) { s.keys[i] = "" }

func addNotes(totals []Note, notes ...Note) []Note {
	for _, note := range notes {
		if i := slices.IndexFunc(totals, func(n Note) bool { return n.Text == note.Text }); i >= 0 {
			totals[i].Count += note.Count
		} else {
			totals = append(totals, note)
		}
	}
	return totals
}

// PutSummaries stores a block.
func (r *Records) PutSummaries(s *Summaries) (err error) {
	var records []record
	var pools bytes.Buffer
	if err := gob.NewEncoder(&pools).Encode(s.pools); err != nil {
		return err
	}
	poolID := idOf("pool", pools.String())
	for i, key := range s.keys {
		var notes []byte
		if s.notes[i] != nil {
			notes, _ = json.Marshal(s.notes[i]) // these types always encode
		}
		if key != "" {
			head := binary.AppendUvarint(order.AppendUint64(nil, poolID), uint64(len(notes)))
			records = append(records, record{idOf("summaries", key), slices.Concat(head, notes, s.series[i])})
		}
	}
	if records != nil {
		records = append(records, record{poolID, pools.Bytes()})
	}
	if s.topics != nil {
		more, err := topicRecords(s.topics, s.texts)
		if err != nil {
			return err
		}
		records = append(records, more...)
	}
	return r.put(s.block, records)
}

// HasSummaries reports whether a series is stored for a block.
func (r *Records) HasSummaries(block int, series string) bool {
	return r.has(block, idOf("summaries", series))
}

// seriesRecord is a series's record in one block, decoded.
type seriesRecord struct {
	pool      uint64
	notes     []Note
	lengths   []Length // by topic
	summaries [][]int
}

func (r *Records) series(block int, key string) (s seriesRecord, err error) {
	data, err := r.get(block, idOf("summaries", key))
	if err != nil {
		return s, err
	}
	next := func() int {
		n, size := binary.Uvarint(data)
		data = data[size:]
		return int(n)
	}
	s.pool, data = order.Uint64(data), data[8:]
	if size := next(); size > 0 {
		err, data = json.Unmarshal(data[:size], &s.notes), data[size:]
	}
	for len(data) > 0 {
		s.lengths, data = append(s.lengths, Length{float(data), float(data[8:])}), data[16:]
		ids := make([]int, next())
		for k := range ids {
			ids[k] = next()
		}
		s.summaries = append(s.summaries, ids)
	}
	return s, err
}

// Summaries returns a block's summaries by series and topic: one, or one for each reference.
// Equal summaries that were stored together have one address.
func (r *Records) Summaries(block int, series []string) ([][][]*metrics.Summary, error) {
	all, pools := make([][][]*metrics.Summary, len(series)), map[uint64][][]metrics.Summary{}
	for i, key := range series {
		s, err := r.series(block, key)
		if err == nil && pools[s.pool] == nil {
			pools[s.pool], err = r.pools(block, s.pool)
		}
		if err != nil {
			return nil, err
		}
		all[i] = make([][]*metrics.Summary, len(s.summaries))
		for t, ids := range s.summaries {
			for _, id := range ids {
				all[i][t] = append(all[i][t], &pools[s.pool][t][id])
			}
		}
	}
	return all, nil
}

// pools returns each topic's distinct summaries.
func (r *Records) pools(block int, id uint64) ([][]metrics.Summary, error) {
	pools, err := getGob[[]pool](r, block, id)
	distinct := make([][]metrics.Summary, len(pools))
	for t, p := range pools {
		for _, summary := range p.Summaries {
			sentences := make([]string, len(summary.Sentences))
			for i, index := range summary.Sentences {
				sentences[i] = p.Sentences[index]
			}
			distinct[t] = append(distinct[t], metrics.Summary{Sentences: sentences, Text: summary.Text, Sources: summary.Sources})
		}
	}
	return distinct, err
}

// lengths returns a series's length on each topic, and its notes.
func (r *Records) lengths(key string) (lengths []Length, notes []Note, err error) {
	for block := range r.blocks {
		s, err := r.series(block, key)
		if err != nil {
			return nil, nil, err
		}
		lengths, notes = append(lengths, s.lengths...), addNotes(notes, s.notes...)
	}
	return lengths, notes, nil
}
