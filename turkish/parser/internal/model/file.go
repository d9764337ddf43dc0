package model

import (
	"encoding/binary"
	"errors"
	"math"

	"ozet/turkish/parser/internal/nn"
)

// A weights file is little-endian. It holds the number of features (uint32), the features (uint64),
// then each row of each matrix as a scale (float32) and the values in units of that scale (int8).

var errMismatch = errors.New("the parser's weights do not fit its layers; train it again")

func (m *Model) matrices() []*nn.Matrix { return append(m.Dense(), m.Embeddings) }

// Encode returns the weights file.
func (m *Model) Encode() []byte {
	data := binary.LittleEndian.AppendUint32(nil, uint32(len(m.features)))
	for _, f := range m.features {
		data = binary.LittleEndian.AppendUint64(data, uint64(f))
	}
	for _, matrix := range m.matrices() {
		for i := range matrix.Rows {
			scale := float32(1e-9)
			for _, v := range matrix.Row(i) {
				scale = max(scale, max(v, -v)/math.MaxInt8)
			}
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(scale))
			for _, v := range matrix.Row(i) {
				data = append(data, byte(int8(math.Round(float64(v/scale)))))
			}
		}
	}
	return data
}

// Decode reads a weights file.
func Decode(data []byte) (*Model, error) {
	if len(data) < 4 || int64(binary.LittleEndian.Uint32(data)) > int64(len(data)/(8+wordSize)) {
		return nil, errMismatch
	}
	features := make([]Feature, binary.LittleEndian.Uint32(data))
	data = data[4:]
	for i := range features {
		features[i], data = Feature(binary.LittleEndian.Uint64(data)), data[8:]
	}
	m := New(features)
	size := 0
	for _, matrix := range m.matrices() {
		size += matrix.Rows * (4 + matrix.Cols)
	}
	if len(data) != size {
		return nil, errMismatch
	}
	for _, matrix := range m.matrices() {
		for i := range matrix.Rows {
			scale, row := math.Float32frombits(binary.LittleEndian.Uint32(data)), matrix.Row(i)
			for j, b := range data[4:][:len(row)] {
				row[j] = scale * float32(int8(b))
			}
			data = data[4+len(row):]
		}
	}
	return m, nil
}
