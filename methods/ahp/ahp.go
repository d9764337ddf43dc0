// Package ahp turns pairwise judgments into weights by Saaty's analytic hierarchy process.
package ahp

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Paper is the file of judgments in Güran, Güler Bayazıt and Gürbüz (2013).
//
//go:embed paper.toml
var Paper string

// Hierarchy is a solved file of judgments.
type Hierarchy struct {
	Nodes   []Node    // the goal first, and each after all that compare it
	Leaves  []string  // the items that have no node of their own
	Weights []float64 // of the leaves; they sum to 1
}

// Node is one comparison of items.
type Node struct {
	Name       string
	Weight     float64 // its share of the goal
	Items      []string
	Priorities []float64 // the items' shares of the node
	Ratio      float64   // consistency ratio of the experts' mean matrix
	Experts    []Expert  // by name
}

// Expert is how consistent one person's judgments of a node are.
type Expert struct {
	Name  string
	Ratio float64
}

// maxRatio is Saaty's limit for the consistency ratio.
const maxRatio = 0.1

// Warnings names the judgments that contradict themselves more than Saaty allows.
func (h Hierarchy) Warnings() []string {
	var warnings []string
	for _, node := range h.Nodes {
		for _, expert := range node.Experts {
			if expert.Ratio > maxRatio {
				warnings = append(warnings, fmt.Sprintf("[%s] expert %s has a consistency ratio of %.3f; above %g, judgments should be revised",
					node.Name, expert.Name, expert.Ratio, maxRatio))
			}
		}
	}
	return warnings
}

// propagate hands each node's weight down to its items. An item under several nodes gets the sum.
func propagate(nodes []Node) Hierarchy {
	h := Hierarchy{Nodes: nodes}
	weights, listed := map[string]float64{nodes[0].Name: 1}, map[string]bool{}
	for i, node := range nodes {
		nodes[i].Weight, listed[node.Name] = weights[node.Name], true
		for j, item := range node.Items {
			weights[item] += nodes[i].Weight * node.Priorities[j]
		}
	}
	for _, node := range nodes {
		for _, item := range node.Items {
			if !listed[item] {
				h.Leaves, h.Weights, listed[item] = append(h.Leaves, item), append(h.Weights, weights[item]), true
			}
		}
	}
	return h
}

// geometricMean averages matrices cell by cell, which keeps them reciprocal.
func geometricMean(matrices []*mat.Dense) *mat.Dense {
	var mean mat.Dense
	mean.Apply(func(i, j int, _ float64) float64 {
		sum := 0.0
		for _, m := range matrices {
			sum += math.Log(m.At(i, j))
		}
		return math.Exp(sum / float64(len(matrices)))
	}, matrices[0])
	return &mean
}

// priorities returns the principal eigenvector of a positive reciprocal matrix, scaled to sum to 1,
// and the consistency ratio (λ − n) / (n − 1) / randomIndex(n).
func priorities(m *mat.Dense) (vector []float64, ratio float64) {
	n, _ := m.Dims()
	// The columns of m's powers tend to the vector; 40 squarings reach it for any accepted judgments.
	power := mat.DenseCopyOf(m)
	for range 40 {
		power.Mul(power, power)
		power.Scale(1/mat.Sum(power), power)
	}
	vector = mat.Col(nil, 0, power)
	floats.Scale(1/floats.Sum(vector), vector)
	if n < 3 {
		return vector, 0
	}
	var image mat.VecDense
	image.MulVec(m, mat.NewVecDense(n, slices.Clone(vector)))
	return vector, max(0, mat.Sum(&image)-float64(n)) / float64(n-1) / randomIndex(n)
}

// randomIndex is the mean of (λ − n) / (n − 1) over random judgments of n ≥ 3 items: Saaty's table,
// and past its end the line that Alonso and Lamata fitted to λ.
func randomIndex(n int) float64 {
	if saaty := []float64{3: 0.58, 0.90, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49}; n < len(saaty) {
		return saaty[n]
	}
	return (1.7699*float64(n) - 4.3513) / float64(n-1)
}
