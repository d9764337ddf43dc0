package correlation

import "math"

// estimator returns the function that correlates the sample at a level. Calls of that function must not overlap.
func (s *sample) estimator(level Level) func(weights) Coefficients {
	switch {
	case level == System && s.systems >= MinPoints:
		return s.systemLevel()
	case level == Summary:
		return s.summaryLevel()
	case level == Pooled && len(s.points) >= MinPoints*s.metrics:
		var r ranking
		r.sort(s.points)
		return func(w weights) Coefficients { return r.correlate(w.point) }
	}
	return func(weights) Coefficients { return undefined }
}

func (s *sample) systemLevel() func(weights) Coefficients {
	type total struct{ n, x, z float64 }
	totals, means, counts := make([]total, s.systems), make([]point, s.systems), make([]int32, s.systems)
	var r ranking
	return func(w weights) Coefficients {
		clear(totals)
		for i, count := range w.point {
			p, n := &s.points[i], float64(count)
			t := &totals[p.system]
			t.n, t.x, t.z = t.n+n, t.x+n*p.x, t.z+n*p.z
		}
		for i, t := range totals {
			means[i], counts[i] = point{}, 0
			if t.n > 0 { // a resample may miss every topic that the system was rated on
				means[i], counts[i] = point{x: t.x / t.n, z: t.z / t.n}, w.system[i]
			}
		}
		r.sort(means)
		return r.correlate(counts)
	}
}

func (s *sample) summaryLevel() func(weights) Coefficients {
	starts := make([]int, s.topics+1)
	for i, p := range s.points {
		starts[p.topic+1] = i + 1
	}
	rankings, most := make([]ranking, s.topics), 0
	for t := range rankings {
		rankings[t].sort(s.points[starts[t]:starts[t+1]])
		most = max(most, starts[t+1]-starts[t])
	}
	return func(w weights) Coefficients {
		if most < MinPoints*s.metrics {
			return undefined
		}
		var mean Coefficients
		n := 0.0
		for t, count := range w.topic {
			if count == 0 {
				continue
			}
			// The topic's own count multiplies all its points' weights, which changes no coefficient.
			if r := rankings[t].correlate(w.point[starts[t]:starts[t+1]]); !math.IsNaN(r[Pearson]) {
				n += float64(count)
				for c := range mean {
					mean[c] += float64(count) * r[c]
				}
			}
		}
		for c := range mean {
			mean[c] /= n
		}
		return mean
	}
}
