package events

import (
	"cmp"
	"math"
	"slices"

	"ozet/turkish/lang"
)

const (
	stemLetters = 5
	unit        = 1 << 12 // the length of a vector; whole weights give the same cosines on every processor
	keyStems    = 16      // two articles are compared only if their heaviest stems overlap
	keyOverlap  = 0.05    // and make up this much of a cosine
)

// Article is one newspaper's report.
type Article struct{ Title, Lead, Body string }

// Index knows which Turkish articles are alike, by the cosine of their tf-idf vectors of stems.
type Index struct {
	articles   []article
	neighbours [][]neighbour // of each article, the nearest first

	words  lang.Vocabulary
	stemOf []int32   // by word
	idf    []float64 // by stem
	counts []int32   // by stem; zero between uses
}

type article struct {
	Article
	lead, body []int32 // words
	whole      vector
	details    *details // made when first needed
}

type neighbour struct {
	article int
	cosine  float64
}

// vector lists its stems from the heaviest.
type vector []entry

type entry struct{ stem, weight int32 }

// NewIndex compares the articles. They are known by their places from then on.
func NewIndex(articles []Article) *Index {
	x := &Index{articles: make([]article, len(articles))}
	var stems lang.Vocabulary
	var ids, holders []int32
	for i, a := range articles {
		ids = x.words.AppendIDs(ids[:0], lang.Turkish, a.Title)
		lead := len(ids)
		ids = x.words.AppendIDs(ids, lang.Turkish, a.Lead)
		body := len(ids)
		ids = x.words.AppendIDs(ids, lang.Turkish, a.Body)
		for _, word := range x.words.Words[len(x.stemOf):] {
			x.stemOf, x.counts, holders = append(x.stemOf, stems.ID(stem(word))), append(x.counts, 0), append(holders, 0)
		}
		x.articles[i] = article{Article: a, lead: slices.Clone(ids[lead:body]), body: slices.Clone(ids[body:]), whole: x.count(ids)}
		for _, e := range x.articles[i].whole {
			holders[e.stem]++
		}
	}
	for _, n := range holders[:len(stems.Words)] {
		x.idf = append(x.idf, math.Log(float64(len(articles)+1)/float64(n)))
	}
	for _, a := range x.articles {
		a.whole.weigh(x.idf)
	}
	x.findNeighbours()
	return x
}

// count returns how often each stem occurs in words.
func (x *Index) count(words []int32) vector {
	v := make(vector, 0, len(words))
	for _, w := range words {
		if x.counts[x.stemOf[w]]++; x.counts[x.stemOf[w]] == 1 {
			v = append(v, entry{stem: x.stemOf[w]})
		}
	}
	for i, e := range v {
		v[i].weight, x.counts[e.stem] = x.counts[e.stem], 0
	}
	return v
}

// vectorOf returns the vector of a part of an article.
func (x *Index) vectorOf(text string) vector {
	v := x.count(x.words.AppendIDs(nil, lang.Turkish, text))
	v.weigh(x.idf)
	return v
}

// stem is a word's first letters, up to any apostrophe.
func stem(word string) string {
	letters := 0
	for i, r := range word {
		if letters++; letters > stemLetters || r == '\'' {
			return word[:i]
		}
	}
	return word
}

// weigh turns counts into √count × idf, scaled to the length of a unit.
func (v vector) weigh(idf []float64) {
	var squares float64
	for _, e := range v {
		w := math.Sqrt(float64(e.weight)) * idf[e.stem]
		squares += w * w
	}
	scale := unit / math.Sqrt(squares)
	keys := make([]uint64, len(v)) // integers sort several times as fast as structs
	for i, e := range v {
		keys[i] = uint64(math.Round(math.Sqrt(float64(e.weight))*idf[e.stem]*scale))<<32 | uint64(e.stem)
	}
	slices.Sort(keys)
	for i, key := range keys {
		v[len(v)-1-i] = entry{int32(key), int32(key >> 32)}
	}
}

// dense is a vector with a weight for every stem.
type dense []int32

func (d dense) add(v vector, sign int32) {
	for _, e := range v {
		d[e.stem] += sign * e.weight
	}
}

func (d dense) cosine(v vector) float64 {
	var product int32
	for _, e := range v {
		product += d[e.stem] * e.weight
	}
	return float64(product) / (unit * unit)
}

func (x *Index) findNeighbours() {
	type posting struct{ article, weight int32 }
	postings := make([][]posting, len(x.idf))
	x.neighbours = make([][]neighbour, len(x.articles))
	products, weights := make([]int32, len(x.articles)), make(dense, len(x.idf))
	var met []int32
	for i, a := range x.articles {
		for _, e := range a.whole[:min(keyStems, len(a.whole))] {
			for _, p := range postings[e.stem] {
				if products[p.article] == 0 {
					met = append(met, p.article)
				}
				products[p.article] += e.weight * p.weight
			}
			postings[e.stem] = append(postings[e.stem], posting{int32(i), e.weight})
		}
		weights.add(a.whole, 1)
		for _, j := range met {
			if float64(products[j]) >= keyOverlap*unit*unit {
				if c := weights.cosine(x.articles[j].whole); c >= leastWithMember {
					x.neighbours[i], x.neighbours[j] = append(x.neighbours[i], neighbour{int(j), c}), append(x.neighbours[j], neighbour{i, c})
				}
			}
			products[j] = 0
		}
		weights.add(a.whole, -1)
		met = met[:0]
	}
	for _, list := range x.neighbours {
		slices.SortFunc(list, func(a, b neighbour) int { return cmp.Or(cmp.Compare(b.cosine, a.cosine), a.article-b.article) })
	}
}

func (v vector) cosine(w vector) float64 {
	var product int32
	for _, e := range v {
		for _, f := range w {
			if e.stem == f.stem {
				product += e.weight * f.weight
			}
		}
	}
	return float64(product) / (unit * unit)
}
