// Package model is the parser's network: a bidirectional LSTM over the words' features, with a
// biaffine scorer of arcs (after Dozat and Manning 2017) and a classifier of their relations.
package model

import (
	"math/bits"
	"slices"

	"ozet/turkish/morph"
	"ozet/turkish/parser/internal/nn"
)

// The sizes of the layers. Multiples of 32 multiply fastest.
const (
	wordSize   = 96
	memorySize = 64
	depth      = 2
	arcSize    = 96
	labelSize  = 96
)

// dropout is the share of each layer's outputs that training hides.
const dropout = 0.25

// distances is the number of classes of distance.
const distances = 16

// Relations are the labels that the network chooses from: all but root and punct, which follow from the tree and the word.
var Relations = []string{
	"acl", "advcl", "advmod", "advmod:emph", "amod", "appos", "aux", "aux:q", "case", "cc", "ccomp",
	"compound", "compound:lvc", "compound:redup", "conj", "cop", "csubj", "det", "discourse", "fixed",
	"flat", "iobj", "mark", "nmod", "nmod:poss", "nsubj", "nummod", "obj", "obl", "parataxis", "vocative", "xcomp",
}

// Model holds the weights.
type Model struct {
	features []Feature
	rows     map[Feature]int // of Embeddings

	Embeddings *nn.Matrix
	encoder    []struct{ forward, backward nn.LSTM }
	dependent  nn.Layer // a word as it looks for a head
	head       nn.Layer // a word as a head
	query      nn.Layer // from a dependent to the head it wants
	distance   nn.Layer // from a dependent to how far off it wants it
	pair       nn.Layer
	relation   nn.Layer
}

// New returns a model of zeros that knows the given features.
func New(features []Feature) *Model {
	m := &Model{
		features:   features,
		rows:       make(map[Feature]int, len(features)),
		Embeddings: nn.NewMatrix(len(features), wordSize),
		encoder:    make([]struct{ forward, backward nn.LSTM }, depth),
		dependent:  nn.NewLayer(2*memorySize, arcSize),
		head:       nn.NewLayer(2*memorySize, arcSize),
		query:      nn.NewLayer(arcSize, arcSize),
		distance:   nn.NewLayer(arcSize, distances),
		pair:       nn.NewLayer(4*memorySize, labelSize),
		relation:   nn.NewLayer(labelSize, len(Relations)),
	}
	for row, f := range features {
		m.rows[f] = row
	}
	in := wordSize
	for i := range m.encoder {
		m.encoder[i].forward, m.encoder[i].backward = nn.NewLSTM(in, memorySize), nn.NewLSTM(in, memorySize)
		in = 2 * memorySize
	}
	return m
}

// Dense lists the weights other than Embeddings.
func (m *Model) Dense() []*nn.Matrix {
	var dense []*nn.Matrix
	layers := []nn.Layer{m.dependent, m.head, m.query, m.distance, m.pair, m.relation}
	for _, e := range m.encoder {
		dense = append(dense, e.forward.Recurrent, e.backward.Recurrent)
		layers = append(layers, e.forward.Input, e.backward.Input)
	}
	for _, l := range layers {
		dense = append(dense, l.Weights, l.Bias)
	}
	return dense
}

// Rows returns the rows of Embeddings for those features that have one.
func (m *Model) Rows(features []Feature) []int {
	rows := make([]int, 0, len(features))
	for _, f := range features {
		if row, ok := m.rows[f]; ok {
			rows = append(rows, row)
		}
	}
	return rows
}

// Parse returns each word's head, as an index or -1, and relation. It takes time cubic in the
// number of words, of which there must be one at least.
func (m *Model) Parse(g *nn.Graph, words []morph.Word) (heads []int, relations []string) {
	defer g.Reset()
	rows := make([][]int, len(words))
	var features []Feature
	for i, w := range words {
		features = AppendFeatures(features[:0], w)
		rows[i] = m.Rows(features)
	}
	states := m.encode(g, rows)
	isPunctuation := func(i int) bool { return words[i].UPOS == "PUNCT" }
	heads = bestTree(m.arcScores(g, states), isPunctuation)
	scores := m.relationScores(g, states, heads)
	relations = make([]string, len(words))
	for i, head := range heads {
		switch {
		case head == i:
			heads[i], relations[i] = -1, "root"
		case isPunctuation(i):
			relations[i] = "punct"
		default:
			row := scores.Row(i)
			relations[i] = Relations[slices.Index(row, slices.Max(row))]
		}
	}
	return heads, relations
}

// Learn adds the gradient of one sentence's loss to the weights' Grad, and returns the loss. Each word has
// its rows of Embeddings, its head (itself for the root) and its index in Relations; -1 stands for not known.
func (m *Model) Learn(g *nn.Graph, rows [][]int, heads, relations []int) float64 {
	defer g.Reset()
	states := m.encode(g, rows)
	loss := g.CrossEntropy(m.arcScores(g, states), heads) + g.CrossEntropy(m.relationScores(g, states, heads), relations)
	g.Backward()
	return loss
}

// encode returns a row for each word, which describes it in its sentence.
func (m *Model) encode(g *nn.Graph, rows [][]int) *nn.Matrix {
	x := g.Dropout(g.SumRows(m.Embeddings, rows), dropout)
	for _, e := range m.encoder {
		x = g.Dropout(g.Join(g.Run(e.forward, x, false), g.Run(e.backward, x, true)), dropout)
	}
	return x
}

// arcScores returns at [d, h] the score of h as the head of d, and at [d, d] that of d as the root.
func (m *Model) arcScores(g *nn.Graph, states *nn.Matrix) *nn.Matrix {
	dependents := g.Dropout(g.Rectify(g.Apply(m.dependent, states)), dropout)
	heads := g.Dropout(g.Rectify(g.Apply(m.head, states)), dropout)
	scores := g.Dots(g.Apply(m.query, dependents), heads)
	g.AddPicked(scores, g.Apply(m.distance, dependents), distanceClass)
	return scores
}

// distanceClass tells apart the side of the head and the distances 0, 1, 2, 3, 4-5, 6-9, 10-17 and more.
func distanceClass(dependent, head int) int {
	class := max(head-dependent, dependent-head)
	if class > 2 {
		class = min(2+bits.Len(uint(class-2)), distances/2-1)
	}
	if head < dependent {
		class += distances / 2
	}
	return class
}

// relationScores returns a row for each word, with the score of each of Relations.
func (m *Model) relationScores(g *nn.Graph, states *nn.Matrix, heads []int) *nn.Matrix {
	picks := make([][]int, len(heads))
	for i, head := range heads {
		if head >= 0 {
			picks[i] = heads[i : i+1]
		}
	}
	pairs := g.Join(states, g.SumRows(states, picks))
	return g.Apply(m.relation, g.Dropout(g.Rectify(g.Apply(m.pair, pairs)), dropout))
}
