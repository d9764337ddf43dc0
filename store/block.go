package store

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"ozet/metrics/rouge"

	"github.com/cespare/xxhash/v2"
)

// Block holds what some series gave on a run of consecutive topics. A series is a cell in one
// repeat of the cross-validation; a nested choice adds some that no manifest lists. A block is the unit of work, and is stored as one file:
//
//	length of the header (4 bytes) | header (JSON) | scores (float64) | texts (gob) | XXH64 of the rest
//
// Numbers are little-endian.
type Block struct {
	BlockHeader
	// Scores has, for each series, Rows scores for each topic: see Topic.Rows.
	Scores [][]rouge.Score
	Texts  []BlockTexts // for each topic
}

// BlockHeader is the part of a block that stays in memory.
type BlockHeader struct {
	Index  int      `json:"index"`
	Topics []Topic  `json:"topics"`
	Keys   []string `json:"keys"`  // of the series
	Notes  [][]Note `json:"notes"` // for each series
	Size   int      `json:"size"`  // scores in each series
}

// BlockTexts holds one topic's summaries, each distinct sentence and summary once.
type BlockTexts struct {
	References []Text
	Pool       Text      // the sentences of all summaries
	Summaries  [][]int32 // indexes into Pool
	BySeries   [][]int32 // indexes into Summaries: one, or one for each assessor
}

// Rows is how many scores a topic has for each metric: the headline one, then one for each
// assessor if there are several. The metrics of a row are adjacent.
func (t Topic) Rows() int {
	if len(t.Assessors) == 1 {
		return 1
	}
	return 1 + len(t.Assessors)
}

const (
	scoreBytes    = 3 * 8
	checksumBytes = 8
)

var errDamaged = errors.New("damaged")

func (b *Block) encode() ([]byte, error) {
	header, err := json.Marshal(b.BlockHeader)
	if err != nil {
		return nil, err
	}
	data := make([]byte, 0, 4+len(header)+len(b.Keys)*b.Size*scoreBytes)
	data = append(binary.LittleEndian.AppendUint32(data, uint32(len(header))), header...)
	for _, series := range b.Scores {
		for _, s := range series {
			for _, x := range [...]float64{s.P, s.R, s.F} {
				data = binary.LittleEndian.AppendUint64(data, math.Float64bits(x))
			}
		}
	}
	buffer := bytes.NewBuffer(data)
	if err := gob.NewEncoder(buffer).Encode(b.Texts); err != nil {
		return nil, err
	}
	return seal(buffer.Bytes()), nil
}

// decodeHeader checks a block's file, and returns its header and where its scores start.
func decodeHeader(data []byte) (header BlockHeader, scoresAt int, err error) {
	data, whole := unseal(data)
	if !whole || len(data) < 4 {
		return header, 0, errDamaged
	}
	scoresAt = 4 + int(binary.LittleEndian.Uint32(data))
	if scoresAt > len(data) || json.Unmarshal(data[4:scoresAt], &header) != nil {
		return header, 0, errDamaged
	}
	return header, scoresAt, nil
}

func appendScores(scores []rouge.Score, data []byte) []rouge.Score {
	number := func(i int) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:])) }
	for ; len(data) > 0; data = data[scoreBytes:] {
		scores = append(scores, rouge.Score{P: number(0), R: number(1), F: number(2)})
	}
	return scores
}

// seal appends a checksum, so that a file torn by a crash is known and its work is done again.
func seal(data []byte) []byte { return binary.LittleEndian.AppendUint64(data, xxhash.Sum64(data)) }

func unseal(sealed []byte) (data []byte, whole bool) {
	end := len(sealed) - checksumBytes
	if end < 0 {
		return nil, false
	}
	return sealed[:end], binary.LittleEndian.Uint64(sealed[end:]) == xxhash.Sum64(sealed[:end])
}

// Remove takes the i-th series out of the block.
func (b *Block) Remove(i int) {
	b.Keys, b.Notes, b.Scores = slices.Delete(b.Keys, i, i+1), slices.Delete(b.Notes, i, i+1), slices.Delete(b.Scores, i, i+1)
	for t := range b.Texts {
		b.Texts[t].BySeries = slices.Delete(b.Texts[t].BySeries, i, i+1)
	}
}
