package reports

import (
	"maps"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"ozet/internal/partition"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/store"
)

// withoutSeed is a cell's name less its seed, which comes last.
func withoutSeed(cell *store.Cell) string {
	return strings.TrimSuffix(cell.Name, " "+settings(cell, []string{layout.Seed}))
}

// averageSeeds returns one cell for all that differ only in their seed, and what each such cell averages.
func averageSeeds(cells []*store.Cell) (averaged []*store.Cell, seeds map[*store.Cell][]*store.Cell) {
	if len(cells) == 0 || cells[0].Params[layout.Seed] == "" {
		return cells, nil
	}
	seeds = map[*store.Cell][]*store.Cell{}
	named := map[string]*store.Cell{}
	for _, alike := range partition.By(cells, withoutSeed) {
		mean := meanCell(alike)
		for _, candidate := range alike[0].Candidates {
			mean.Candidates = append(mean.Candidates, named[withoutSeed(candidate)])
		}
		averaged, named[mean.Name], seeds[mean] = append(averaged, mean), mean, alike
	}
	return averaged, seeds
}

// meanCell treats seeds as further repeats: folds count on through them. It fails if any seed did.
func meanCell(seeds []*store.Cell) *store.Cell {
	first := seeds[0]
	mean := &store.Cell{Name: withoutSeed(first), Method: first.Method, System: first.System, Params: maps.Clone(first.Params), Bound: first.Bound, Learnt: first.Learnt}
	delete(mean.Params, layout.Seed)
	if broken := filter(seeds, failed); len(broken) > 0 {
		mean.Error = broken[0].Error
		return mean
	}
	mean.Scores = make([]store.Scores, len(first.Scores))
	var notes []store.Note
	for _, cell := range seeds {
		for _, fit := range cell.Fits {
			if fit.Fold > 0 {
				fit.Fold += len(mean.Scores[0].ByFold)
			}
			mean.Fits = append(mean.Fits, fit)
		}
		for m, scores := range cell.Scores {
			mean.Scores[m].ByFold = append(mean.Scores[m].ByFold, scores.ByFold...)
		}
		for _, name := range cell.Chosen {
			mean.Chosen = append(mean.Chosen, withoutSeed(&store.Cell{Name: name, Params: cell.Params}))
		}
		mean.Folds, notes = append(mean.Folds, cell.Folds...), append(notes, cell.Notes...)
		mean.Words, mean.Fill = mean.Words+cell.Words/float64(len(seeds)), mean.Fill+cell.Fill/float64(len(seeds))
	}
	for _, alike := range partition.By(notes, func(note store.Note) string { return note.Text }) {
		total := 0
		for _, note := range alike {
			total += note.Count
		}
		mean.Notes = append(mean.Notes, store.Note{Text: alike[0].Text, Count: (total + len(seeds) - 1) / len(seeds)})
	}
	for m := range mean.Scores {
		over := func(values func(store.Scores) []float64) []float64 {
			means, bySeed := slices.Clone(values(first.Scores[m])), make([]float64, len(seeds))
			for i := range means {
				for s, cell := range seeds {
					bySeed[s] = values(cell.Scores[m])[i]
				}
				means[i] = stats.Mean(bySeed)
			}
			return means
		}
		scores := &mean.Scores[m]
		scores.Fields = over(func(s store.Scores) []float64 { return s.Fields })
		scores.ByTopic = over(func(s store.Scores) []float64 { return s.ByTopic })
		scores.ByAssessor = over(func(s store.Scores) []float64 { return s.ByAssessor })
		scores.Mean = stats.Mean(scores.ByTopic)
	}
	return mean
}

// spread is the standard deviation of the seeds' means, and NaN for fewer than two.
func (e *entry) spread(metric int) float64 {
	seeds := e.pool.seeds[e.shown]
	if len(seeds) < 2 {
		return math.NaN()
	}
	var means []float64
	for _, cell := range seeds {
		means = append(means, score(cell, metric))
	}
	return stat.StdDev(means, nil)
}
