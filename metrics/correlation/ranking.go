package correlation

import (
	"cmp"
	"math"
	"slices"
)

// tie is the difference, in standard deviations, up to which two values are equal. Without it the order in which
// ratings were summed would decide between equal means.
const tie = 1e-12

// ranking holds points in the order of x, ready to be correlated under any weights.
type ranking struct {
	points []ranked

	// Memory that correlate uses again.
	present []ranked
	levels  []level
	tree    []int32
}

type ranked struct {
	x, z           float64
	xLevel, zLevel int32 // the number of distinct lower values
	index          int32 // before sorting
	count          int32
}

// level describes the points that share a value of z.
type level struct {
	count, seen int32
	rank        float64 // their mean rank, less that of all points
}

func (r *ranking) sort(points []point) {
	r.points = slices.Grow(r.points[:0], len(points))
	for i, p := range points {
		r.points = append(r.points, ranked{x: p.x, z: p.z, index: int32(i)})
	}
	all := r.points
	slices.SortFunc(all, func(a, b ranked) int { return cmp.Compare(a.z, b.z) })
	for i := 1; i < len(all); i++ {
		all[i].zLevel = all[i-1].zLevel + oneIf(all[i].z-all[i-1].z > tie)
	}
	levels := int(all[len(all)-1].zLevel) + 1
	slices.SortFunc(all, func(a, b ranked) int { return cmp.Compare(a.x, b.x) })
	for i := 1; i < len(all); i++ {
		all[i].xLevel = all[i-1].xLevel + oneIf(all[i].x-all[i-1].x > tie)
	}
	r.present, r.levels, r.tree = resize(r.present, len(all)), resize(r.levels, levels), resize(r.tree, levels)
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func oneIf(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}

// correlate counts point i counts[i] times. For n points and k distinct ratings it takes O(n log k).
//
// With g the sizes of the groups of equal values, the ranks' sum of squares is (n³ − Σg³)/12,
// and the number of pairs that are not tied is (n² − Σg²)/2.
func (r *ranking) correlate(counts []int32) Coefficients {
	points := r.keep(counts)
	if len(points) == 0 || points[0].xLevel == points[len(points)-1].xLevel {
		return undefined
	}
	levels, tree := r.levels, r.tree
	clear(levels)
	clear(tree)
	var n, meanX, meanZ float64
	for i := range points {
		p := &points[i]
		w := float64(p.count)
		n, meanX, meanZ = n+w, meanX+w*p.x, meanZ+w*p.z
		levels[p.zLevel].count += p.count
	}
	meanX, meanZ = meanX/n, meanZ/n
	var xGroups, zGroups groups
	for i := range levels {
		levels[i].rank = zGroups.add(levels[i].count, n)
	}
	if zGroups.squares == n*n {
		return undefined
	}

	var xx, zz, xz, ranks float64
	var concordance int64 // concordant less discordant pairs
	var seen int32
	for len(points) > 0 {
		// Each point of a group with equal x is paired with all that have a lower x.
		var size int32
		var zRanks float64
		end := 0
		for ; end < len(points) && points[end].xLevel == points[0].xLevel; end++ {
			p := &points[end]
			w, x, z := float64(p.count), p.x-meanX, p.z-meanZ
			xx, zz, xz = xx+w*x*x, zz+w*z*z, xz+w*x*z
			size, zRanks = size+p.count, zRanks+w*levels[p.zLevel].rank
			var below int32
			for i := p.zLevel; i > 0; i &= i - 1 { // a Fenwick tree of the counts seen, by z
				below += tree[i-1]
			}
			above := seen - below - levels[p.zLevel].seen
			concordance += int64(p.count) * int64(below-above)
		}
		for k := range points[:end] {
			p := &points[k]
			levels[p.zLevel].seen += p.count
			for i := int(p.zLevel); i < len(tree); i |= i + 1 {
				tree[i] += p.count
			}
		}
		ranks += xGroups.add(size, n) * zRanks
		seen, points = seen+size, points[end:]
	}
	return Coefficients{
		Pearson:  quotient(xz, xx, zz),
		Spearman: quotient(12*ranks, n*n*n-xGroups.cubes, n*n*n-zGroups.cubes),
		Kendall:  quotient(2*float64(concordance), n*n-xGroups.squares, n*n-zGroups.squares),
	}
}

// keep returns the points that count. It has no branch, since which they are cannot be predicted.
func (r *ranking) keep(counts []int32) []ranked {
	var kept int32
	for i := range r.points {
		p, count := &r.present[kept], counts[r.points[i].index]
		*p = r.points[i]
		p.count = count
		kept += oneIf(count > 0)
	}
	return r.present[:kept]
}

// groups sums the sizes of groups of equal values, and their squares and cubes.
type groups struct{ total, squares, cubes float64 }

// add takes the next higher group of n points in all, and returns its mean rank less that of all.
func (g *groups) add(size int32, n float64) float64 {
	s := float64(size)
	rank := g.total + (s-n)/2
	g.total, g.squares, g.cubes = g.total+s, g.squares+s*s, g.cubes+s*s*s
	return rank
}

// quotient is xz/√(xx·zz), kept within ±1 against rounding.
func quotient(xz, xx, zz float64) float64 { return max(-1, min(1, xz/math.Sqrt(xx*zz))) }
