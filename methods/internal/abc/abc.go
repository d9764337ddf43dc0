// Package abc is the artificial bee colony search of Karaboga and Basturk (2007), over vectors of
// small whole numbers as in Figure 3 of Güran, Güler Bayazıt and Gürbüz (2013).
package abc

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// Settings are the search's control parameters.
type Settings struct {
	Bits    int // of each coordinate, which runs from 0 to 2^Bits − 1; at most 8
	Sources int // SN: food sources, and also employed bees and onlookers; at least 2
	Cycles  int // MCN
	Limit   int // failed trials after which a source is abandoned
}

// Fitness scores the vector to, which a bee tries in place of its source's vector from. The two differ in one
// coordinate at most. The score must not be negative and must depend on to alone: the rest is there to save work.
type Fitness func(source int, from, to []byte) float64

// Result is the best vector that the colony met.
type Result struct {
	Best    []byte
	History []float64 // the best fitness so far, after each cycle
}

type source struct {
	position []byte
	fitness  float64
	trials   int         // since it last improved
	tried    [][256]bool // the values of each coordinate that are known to be no better
}

type colony struct {
	sources []source
	top     int // of a coordinate
	best    source
	moved   []byte
	ctx     context.Context
	random  *rand.Rand
	fitness Fitness
}

// Maximize searches for the vector of the given length with the highest fitness. Its only error is the context's.
func Maximize(ctx context.Context, fitness Fitness, length int, s Settings, random *rand.Rand) (Result, error) {
	c := colony{top: 1<<s.Bits - 1, best: source{fitness: -1}, moved: make([]byte, length),
		ctx: ctx, random: random, fitness: fitness}
	for i := range s.Sources {
		c.sources = append(c.sources, c.scout(i))
	}
	history, wheel := make([]float64, s.Cycles), make([]float64, s.Sources)
	for cycle := range history {
		for i := range c.sources {
			c.visit(i)
		}
		// Eq. 9: onlookers choose a source in proportion to its fitness.
		total := 0.0
		for i, source := range c.sources {
			total += source.fitness
			wheel[i] = total
		}
		for range c.sources {
			i, _ := slices.BinarySearch(wheel, random.Float64()*total)
			c.visit(i)
		}
		// One scout a cycle leaves the most exhausted source.
		worn := 0
		for i, source := range c.sources {
			if source.trials > c.sources[worn].trials {
				worn = i
			}
		}
		if c.sources[worn].trials >= s.Limit {
			c.sources[worn] = c.scout(worn)
		}
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		history[cycle] = c.best.fitness
	}
	return Result{c.best.position, history}, nil
}

func (c *colony) scout(i int) source {
	position := make([]byte, len(c.moved))
	for j := range position {
		position[j] = byte(c.random.IntN(c.top + 1))
	}
	return source{position: position, fitness: c.evaluate(i, position, position), tried: make([][256]bool, len(position))}
}

// visit tries xⱼ + φ·(xⱼ − yⱼ), rounded and clamped, for one coordinate j, another source y and
// φ in [−1, 1), and keeps it if it is fitter.
func (c *colony) visit(i int) {
	x := &c.sources[i]
	y := &c.sources[(i+1+c.random.IntN(len(c.sources)-1))%len(c.sources)]
	j, phi := c.random.IntN(len(x.position)), 2*c.random.Float64()-1
	from := float64(x.position[j])
	to := byte(min(max(int(from+math.Round(phi*(from-float64(y.position[j])))), 0), c.top))
	if x.trials++; to == x.position[j] || x.tried[j][to] {
		return
	}
	copy(c.moved, x.position)
	c.moved[j], x.tried[j][to] = to, true
	if fitness := c.evaluate(i, x.position, c.moved); fitness > x.fitness {
		line := x.tried[j]
		clear(x.tried)
		x.tried[j] = line
		x.tried[j][x.position[j]] = true
		x.position[j], x.fitness, x.trials = to, fitness, 0
	}
}

func (c *colony) evaluate(i int, from, position []byte) float64 {
	if c.ctx.Err() != nil { // on a large corpus, one cycle is too long to wait for
		return 0
	}
	fitness := c.fitness(i, from, position)
	if fitness > c.best.fitness {
		c.best = source{position: slices.Clone(position), fitness: fitness}
	}
	return fitness
}
