// Package model scores readings. It holds what training and analysis must agree on: the
// features and the layout of the weights file.
package model

import (
	"encoding/binary"
	"errors"
	"strings"

	"ozet/turkish/morph/internal/grammar"
)

// The file is the header, then Slots signed bytes, then rootSlots little-endian words.
// It is used in place, without decoding.
const (
	header    = "ozet morphology 1\n"
	slotBits  = 21
	Slots     = 1 << slotBits
	rootSlots = 180_000
	rootBytes = 7
	rootsAt   = len(header) + Slots
	fileSize  = rootsAt + rootSlots*rootBytes + 1 // one more, so that the last root can be read as 8 bytes

	// Scale is the stored value of a weight of 1.
	Scale = 32
)

// Slot is the place of a feature's weight.
type Slot uint32

// Model is the content of a weights file.
type Model struct{ data string }

// Open checks the header and size of a weights file.
func Open(data string) (Model, error) {
	if len(data) != fileSize || !strings.HasPrefix(data, header) {
		return Model{}, errors.New("not a morphology model of this version of ozet")
	}
	return Model{data}, nil
}

// Score sums the weights of some features.
func (m Model) Score(slots []Slot) (total int32) {
	weights := m.data[len(header):rootsAt]
	for _, s := range slots {
		total += int32(int8(weights[s%Slots]))
	}
	return total
}

// A root is stored as its entry and a fingerprint, in the first free place from the one that its hash names.
const fingerprintBits = 8*rootBytes - grammar.EntryBits

func locate(root string) (place int, fingerprint uint64) {
	h := uint64(Hash(root))
	return int(h >> 32 * rootSlots >> 32), h & (1<<fingerprintBits - 1)
}

// Lookup returns what the model knows of a root.
func (m Model) Lookup(root string) grammar.Entry {
	place, fingerprint := locate(root)
	for range rootSlots {
		at := rootsAt + place*rootBytes
		stored := binary.LittleEndian.Uint64([]byte(m.data[at:at+8])) & (1<<(8*rootBytes) - 1)
		if stored == 0 || stored>>grammar.EntryBits == fingerprint {
			return grammar.Entry(stored & (1<<grammar.EntryBits - 1))
		}
		place = (place + 1) % rootSlots
	}
	return 0
}

// Root is a root with its entry, which is not zero.
type Root struct {
	Text  string
	Entry grammar.Entry
}

// Encode makes a weights file.
func Encode(weights *[Slots]int8, roots []Root) (string, error) {
	if len(roots) > rootSlots*3/4 {
		return "", errors.New("too many roots for a morphology model")
	}
	data := append(make([]byte, 0, fileSize), header...)
	for _, w := range weights {
		data = append(data, byte(w))
	}
	table := make([]uint64, rootSlots)
	for _, root := range roots {
		place, fingerprint := locate(root.Text)
		for table[place] != 0 {
			place = (place + 1) % rootSlots
		}
		table[place] = fingerprint<<grammar.EntryBits | uint64(root.Entry)
	}
	for _, stored := range table {
		data = binary.LittleEndian.AppendUint64(data, stored)
		data = data[:len(data)-(8-rootBytes)]
	}
	return string(append(data, 0)), nil
}
