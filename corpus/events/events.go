// Package events groups news articles into clusters that each report one event.
package events

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	leastMembers, mostMembers = 3, 10
	leastLead, leastBody      = 8, 50 // words

	// Cosines.
	leastWithSeed   = 0.34
	leastWithMember = 0.31
	leastOfOpenings = 0.2  // two days of one running story differ most in their titles and leads
	leastOfNames    = 0.35 // and two fires or crashes in their names
	leastOfCopies   = 0.85

	// A text is copied if another holds this share of its runs of so many words.
	copiedRuns, runWords = 0.7, 4

	// Articles with so many distinct numbers, of which they share less than that, report different days of a series.
	manyNumbers, leastSharedNumbers = 8, 0.4
	mostNumbers                     = 0.15 // of a body's words; more make a table of prices or results
)

// A word that begins so opens the daily reports of weather, markets, tremors and lotteries, which are alike whatever the day.
var bulletinWords = []string{"meteoroloji", "sıcaklı", "yağışlı", "imkb", "kapalıçarşı", "rasathane", "loto"}

// Clusters returns groups of 3 to 10 articles, each in rising order. An article is in at most one, and so are its copies.
// No body in a group is a copy of another, and no lead stands in any of its bodies or other leads.
func (x *Index) Clusters() [][]int {
	var clusters [][]int
	used := make([]bool, len(x.articles))
	for i := range used {
		used[i] = !x.usable(i)
	}
	for seed := range x.articles {
		if used[seed] {
			continue
		}
		members := []int{seed}
		for _, n := range x.neighbours[seed] {
			if n.cosine >= leastWithSeed && !used[n.article] && len(members) < mostMembers &&
				!slices.ContainsFunc(members, func(m int) bool { return !x.belongTogether(m, n.article) }) {
				members = append(members, n.article)
			}
		}
		if len(members) < leastMembers {
			continue
		}
		for _, m := range members {
			used[m] = true
			for _, c := range x.Copies(m) {
				used[c] = true
			}
		}
		slices.Sort(members)
		clusters = append(clusters, members)
	}
	return clusters
}

// Copies returns the articles that have nearly the same body or lead as the i-th.
func (x *Index) Copies(i int) []int {
	var copies []int
	for _, n := range x.neighbours[i] {
		if x.areCopies(i, n) {
			copies = append(copies, n.article)
		}
	}
	return copies
}

func (x *Index) areCopies(i int, n neighbour) bool {
	a, b := x.details(i), x.details(n.article)
	return n.cosine >= leastOfCopies || overlap(a.body, b.body) >= copiedRuns || overlap(a.lead, b.lead) >= copiedRuns
}

func (x *Index) usable(i int) bool {
	a := &x.articles[i]
	bulletin := slices.ContainsFunc(slices.Concat(a.lead, a.body[:min(leastBody, len(a.body))]), func(w int32) bool {
		return slices.ContainsFunc(bulletinWords, func(start string) bool { return strings.HasPrefix(x.words.Words[w], start) })
	})
	return !bulletin && len(a.lead) >= leastLead && len(a.body) >= leastBody && float64(len(x.numbers(i))) <= mostNumbers*float64(len(a.body))
}

// Reports returns the articles that report the i-th's event and are no copies of it, the nearest first. They may copy each other.
func (x *Index) Reports(i int) []int {
	if !x.usable(i) {
		return nil
	}
	var reports []int
	for _, n := range x.neighbours[i] {
		if n.cosine >= leastWithSeed && x.usable(n.article) && x.sameEvent(i, n) {
			reports = append(reports, n.article)
		}
	}
	return reports
}

func (x *Index) belongTogether(i, j int) bool {
	at := slices.IndexFunc(x.neighbours[i], func(n neighbour) bool { return n.article == j })
	if at < 0 || !x.sameEvent(i, x.neighbours[i][at]) {
		return false
	}
	a, b := x.details(i), x.details(j)
	return max(overlap(a.lead, a.body), overlap(a.lead, b.body), overlap(b.lead, a.body), overlap(b.lead, b.body)) < copiedRuns
}

// sameEvent reports whether a neighbour tells the i-th article's event in words of its own.
func (x *Index) sameEvent(i int, n neighbour) bool {
	a, b := x.details(i), x.details(n.article)
	series := min(len(a.numbers), len(b.numbers)) >= manyNumbers && overlap(a.numbers, b.numbers) < leastSharedNumbers
	return !x.areCopies(i, n) && !series && a.opening.cosine(b.opening) >= leastOfOpenings && a.names.cosine(b.names) >= leastOfNames
}

// details are what tells articles apart that have much the same words.
type details struct {
	opening, names vector   // of the title with the lead, and of the capitalized words
	lead, body     []uint32 // sets of the hashes of runs of words
	numbers        []uint32 // a set
}

func (x *Index) details(i int) *details {
	a := &x.articles[i]
	if a.details == nil {
		names := slices.DeleteFunc(strings.Fields(a.Lead+" "+a.Body), func(word string) bool {
			first, _ := utf8.DecodeRuneInString(word)
			return !unicode.IsUpper(first)
		})
		a.details = &details{
			x.vectorOf(a.Title + " " + a.Lead), x.vectorOf(strings.Join(names, " ")), hashRuns(a.lead), hashRuns(a.body), set(x.numbers(i)),
		}
	}
	return a.details
}

// numbers returns the words of the i-th body that begin with a digit.
func (x *Index) numbers(i int) []uint32 {
	var numbers []uint32
	for _, w := range x.articles[i].body {
		if first := x.words.Words[w][0]; '0' <= first && first <= '9' {
			numbers = append(numbers, uint32(w))
		}
	}
	return numbers
}

func hashRuns(words []int32) []uint32 {
	hashes := make([]uint32, max(0, len(words)-runWords+1))
	for i := range hashes {
		for _, w := range words[i : i+runWords] {
			hashes[i] = hashes[i]*0x9E3779B1 + uint32(w)
		}
	}
	return set(hashes)
}

func set(values []uint32) []uint32 {
	slices.Sort(values)
	return slices.Compact(values)
}

// overlap is the share of the smaller set that the other holds.
func overlap(a, b []uint32) float64 {
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			shared, i, j = shared+1, i+1, j+1
		}
	}
	return float64(shared) / float64(max(1, min(len(a), len(b))))
}
