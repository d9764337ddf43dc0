package events

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// words makes n words that differ in their first five letters, from the list of that number.
func words(list, n int) []string {
	made := make([]string, n)
	for i := range made {
		made[i] = string([]rune{'k', 'a' + rune(list/26), 'a' + rune(list%26), 'a' + rune(i/26), 'a' + rune(i%26)})
	}
	return made
}

// report words an event in a paper's own order, with names that all papers share and some words of its own.
func report(event, paper int) Article {
	shared := words(event, 41)
	reordered := make([]string, len(shared))
	for i := range shared {
		reordered[i] = shared[i*(paper+2)%len(shared)]
	}
	own := words(100+10*event+paper, 9)
	names := strings.ToUpper(strings.Join(words(50+event, 3), " "))
	return Article{
		Title: names,
		Lead:  strings.Join(slices.Concat(own[:2], shared[:2], own[2:4], shared[2:4]), " "),
		Body:  names + " " + strings.Join(slices.Concat(reordered, own), " "),
	}
}

func TestClusters(t *testing.T) {
	t.Parallel()
	numbers := func(a *Article, from int) {
		for i := range manyNumbers {
			a.Body += fmt.Sprint(" ", from+i)
		}
	}
	for name, c := range map[string]struct {
		change func(four []Article)
		want   []int
	}{
		"four papers":        {func([]Article) {}, []int{0, 1, 2, 3}},
		"a copied body":      {func(a []Article) { a[3].Body = a[1].Body + " son dakika" }, []int{0, 1, 2}},
		"a copied lead":      {func(a []Article) { a[3].Lead = a[2].Lead }, []int{0, 1, 2}},
		"a lead in a body":   {func(a []Article) { a[0].Body += " " + a[3].Lead }, []int{0, 1, 2}},
		"a lead in its body": {func(a []Article) { a[2].Body += " " + a[2].Lead }, []int{0, 1, 3}},
		"other names":        {func(a []Article) { a[1].Body = "Konya " + strings.ToLower(a[1].Body) }, []int{0, 2, 3}},
		"the same numbers":   {func(a []Article) { numbers(&a[0], 10); numbers(&a[3], 10) }, []int{0, 1, 2, 3}},
		"another day's":      {func(a []Article) { numbers(&a[0], 10); numbers(&a[3], 30) }, []int{0, 1, 2}},
		"a bulletin":         {func(a []Article) { a[0].Body = "Meteoroloji'den " + a[0].Body }, []int{1, 2, 3}},
	} {
		articles := []Article{report(0, 0), report(0, 1), report(0, 2), report(0, 3), report(1, 0), report(1, 1)} // two are too few
		for event := 2; event < 40; event++ {
			articles = append(articles, report(event, 0))
			numbers(&articles[len(articles)-1], 10+20*(event%2)) // numbers are common words
		}
		c.change(articles)
		if got := NewIndex(articles).Clusters(); len(got) != 1 || !slices.Equal(got[0], c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
