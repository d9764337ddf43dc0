// Package abc is the artificial bee colony search of Karaboga and Basturk (2007), over vectors of
// small whole numbers as in Figure 3 of Güran, Güler Bayazıt and Gürbüz (2013).
package abc

import (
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

// Result is the best vector that the colony met.
type Result struct {
	Best    []byte
	History []float64 // the best fitness so far, after each cycle
}

// maxRemembered bounds the memory of a long search.
const maxRemembered = 1 << 20

type source struct {
	position []byte
	fitness  float64
	trials   int // since it last improved
}

type colony struct {
	sources []source
	top     float64 // of a coordinate
	best    source
	moved   []byte
	random  *rand.Rand
	fitness func([]byte) float64
	known   map[string]float64 // a settled colony keeps trying the same few vectors
}

// Maximize searches for the vector of the given length with the highest fitness. The fitness
// must not be negative, and must depend on its argument alone.
func Maximize(fitness func([]byte) float64, length int, s Settings, random *rand.Rand) Result {
	c := colony{top: float64(int(1)<<s.Bits - 1), best: source{fitness: -1}, moved: make([]byte, length),
		random: random, fitness: fitness, known: map[string]float64{}}
	for range s.Sources {
		c.sources = append(c.sources, c.scout())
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
			c.sources[worn] = c.scout()
		}
		history[cycle] = c.best.fitness
	}
	return Result{c.best.position, history}
}

func (c *colony) scout() source {
	position := make([]byte, len(c.moved))
	for j := range position {
		position[j] = byte(c.random.IntN(int(c.top) + 1))
	}
	return source{position: position, fitness: c.evaluate(position)}
}

// visit tries xⱼ + φ·(xⱼ − yⱼ), rounded and clamped, for one coordinate j, another source y and
// φ in [−1, 1), and keeps it if it is fitter.
func (c *colony) visit(i int) {
	x := &c.sources[i]
	y := c.sources[(i+1+c.random.IntN(len(c.sources)-1))%len(c.sources)]
	j, phi := c.random.IntN(len(x.position)), 2*c.random.Float64()-1
	copy(c.moved, x.position)
	from := float64(x.position[j])
	c.moved[j] = byte(min(max(from+math.Round(phi*(from-float64(y.position[j]))), 0), c.top))
	x.trials++
	if fitness := c.evaluate(c.moved); fitness > x.fitness {
		x.position[j], x.fitness, x.trials = c.moved[j], fitness, 0
	}
}

func (c *colony) evaluate(position []byte) float64 {
	fitness, known := c.known[string(position)]
	if known {
		return fitness
	}
	if len(c.known) == maxRemembered {
		clear(c.known)
	}
	fitness = c.fitness(position)
	c.known[string(position)] = fitness
	if fitness > c.best.fitness {
		c.best = source{position: slices.Clone(position), fitness: fitness}
	}
	return fitness
}
