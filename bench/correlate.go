package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"ozet/metrics/correlation"
)

const ratedFile = "rated.json"

// rated is the content of ratedFile.
type rated struct{ Metric, Ratings correlation.Scores }

// correlationRows bootstrap all three coefficients. SummEval has 16 systems and 100 topics; at the summary
// level the peer would take two minutes for those.
func correlationRows(w workspace) (rows []row) {
	for _, size := range []struct{ level, shape string }{{"system", "16x100"}, {"summary", "16x20"}, {"pooled", "16x100"}, {"pooled", "5x4000"}} {
		rows = append(rows, row{
			name:  fmt.Sprintf("correlation intervals: %s level, %s summaries", size.level, size.shape),
			first: []string{w.self, "rated", size.shape},
			ours:  []string{w.self, "correlate", size.level}, timesItself: true,
			peer:  []string{"correlate", ratedFile, size.level},
			check: sameIntervals,
		})
	}
	return rows
}

// writeRated makes up scores, and the means of three ratings from 1 to 5, for a shape such as 16x100.
func writeRated(shape string) error {
	var systems, topics int
	if _, err := fmt.Sscanf(shape, "%dx%d", &systems, &topics); err != nil {
		return err
	}
	var r rated
	random := rand.New(rand.NewPCG(1, 0))
	for system := range systems {
		var metric, ratings []float64
		for range topics {
			quality := 2 + 2*float64(system)/float64(systems) + random.NormFloat64()
			metric = append(metric, quality+2*random.NormFloat64())
			ratings = append(ratings, math.Round(3*max(1, min(5, quality)))/3)
		}
		r.Metric, r.Ratings = append(r.Metric, metric), append(r.Ratings, ratings)
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return os.WriteFile(ratedFile, data, 0o666)
}

func readJSON[T any](path string) (value T, err error) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

// correlate prints the intervals of ratedFile, and then their cost.
func correlate(level string) error {
	r, err := readJSON[rated](ratedFile)
	if err != nil {
		return err
	}
	start := cpuTime()
	intervals := correlation.Bootstrap(r.Metric, r.Ratings, correlation.Level(level), 1)
	work := cpuTime() - start
	if err := json.NewEncoder(os.Stdout).Encode(intervals); err != nil {
		return err
	}
	return json.NewEncoder(os.Stderr).Encode(cost{Work: work.Seconds()})
}

// sameIntervals wants the same coefficients, and ends that differ by no more than resampling explains.
func sameIntervals(w workspace) error {
	ours, err := readJSON[[3]correlation.Interval](filepath.Join(w.dir, ourOutput))
	if err != nil {
		return err
	}
	peers, err := readJSON[[3]correlation.Interval](filepath.Join(w.dir, peerOutput))
	if err != nil {
		return err
	}
	for c, peer := range peers {
		our := ours[c]
		if math.Abs(our.Value-peer.Value) > 1e-9 || max(math.Abs(our.Low-peer.Low), math.Abs(our.High-peer.High)) > 0.15*(peer.High-peer.Low) {
			return fmt.Errorf("%s: we give %v, the peer %v", correlation.Names[c], our, peer)
		}
	}
	return nil
}
