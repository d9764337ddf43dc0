// Package logistic fits L2-regularised logistic regression to dense rows.
package logistic

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Example is one row of features with its outcome.
type Example struct {
	Row    []float64
	Target float64 // from 0 to 1: the share of trials that succeeded
	Weight float64 // how many trials it stands for; 0 leaves it out
}

// Model gives a row x the probability 1 / (1 + exp(−Weights·x − Bias)).
type Model struct {
	Weights []float64
	Bias    float64
}

// Logit returns the log-odds of a row.
func (m Model) Logit(row []float64) float64 { return floats.Dot(m.Weights, row) + m.Bias }

// Probability returns the chance that a row succeeds.
func (m Model) Probability(row []float64) float64 { return 1 / (1 + math.Exp(-m.Logit(row))) }

// leastPenalty, which the bias gets too, keeps the optimum finite and unique when all targets are
// equal or two features are.
const leastPenalty = 1e-8

// Fit minimises Σ weight·cross-entropy + penalty·|Weights|²/2 by Newton's method. The rows must be equally long.
// A round costs rows × features², and about ten are needed. Each goes through the examples anew and keeps
// none, so they may share one Row.
func Fit(ctx context.Context, examples iter.Seq[Example], penalty float64) (Model, error) {
	width := -1
	for e := range examples {
		width = len(e.Row)
		break
	}
	if width < 0 {
		return Model{}, errors.New("logistic regression has no examples to learn from")
	}
	const tolerance, maxRounds = 1e-12, 100
	p := problem{examples, slices.Repeat([]float64{max(penalty, leastPenalty)}, width+1)}
	p.penalties[len(p.penalties)-1] = leastPenalty
	w, next := make([]float64, len(p.penalties)), make([]float64, len(p.penalties))
	loss := p.loss(w)
	for range maxRounds {
		if err := ctx.Err(); err != nil {
			return Model{}, err
		}
		gradient, hessian := p.derivatives(w)
		var cholesky mat.Cholesky
		var step mat.VecDense
		if math.IsNaN(loss) || !cholesky.Factorize(hessian) || cholesky.SolveVecTo(&step, gradient) != nil {
			return Model{}, errors.New("logistic regression has no stable solution; scale the features or raise the penalty")
		}
		// Far from the optimum a whole step can overshoot, so it is halved until it gains.
		before, slack := loss, tolerance*(1+loss)
		for length := 1.0; length > 0; length /= 2 {
			if loss = p.loss(floats.AddScaledTo(next, w, -length, step.RawVector().Data)); loss <= before+slack {
				break
			}
		}
		w, next = next, w
		if before-loss < slack {
			break
		}
	}
	return model(w), nil
}

// problem takes the weights as one vector that ends with the bias.
type problem struct {
	examples  iter.Seq[Example]
	penalties []float64
}

func model(w []float64) Model { return Model{slices.Clip(w[:len(w)-1]), w[len(w)-1]} }

func (p problem) loss(w []float64) float64 {
	m, sum := model(w), 0.0
	for e := range p.examples {
		z := m.Logit(e.Row)
		sum += e.Weight * (max(z, 0) + math.Log1p(math.Exp(-math.Abs(z))) - e.Target*z)
	}
	for j, penalty := range p.penalties {
		sum += penalty * w[j] * w[j] / 2
	}
	return sum
}

func (p problem) derivatives(w []float64) (*mat.VecDense, *mat.SymDense) {
	m, n := model(w), len(w)
	gradient, upper, x := make([]float64, n), make([]float64, n*n), make([]float64, n)
	x[n-1] = 1
	for e := range p.examples {
		copy(x[:n-1], e.Row)
		q := m.Probability(e.Row)
		floats.AddScaled(gradient, e.Weight*(q-e.Target), x)
		for j, xj := range x {
			floats.AddScaled(upper[j*n+j:(j+1)*n], e.Weight*q*(1-q)*xj, x[j:])
		}
	}
	for j, penalty := range p.penalties {
		gradient[j] += penalty * w[j]
		upper[j*n+j] += penalty
	}
	return mat.NewVecDense(n, gradient), mat.NewSymDense(n, upper)
}
