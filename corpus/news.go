package corpus

import (
	"slices"
	"strings"

	"ozet/corpus/events"
)

// The embedded summarizer learns nothing from one section and from every fifth cluster.
const testSection, testClusters = "turkiye/", 5

// news is the six sections of 42bin-haber and 42bin-more.
type news struct {
	articles []Topic
	index    *events.Index
	clusters [][]int // of indexes into articles
}

// readNews returns the reader of a corpus that is built from the six sections.
func readNews(build func(*news) []Topic) func([]file) ([]Topic, error) {
	return func(files []file) ([]Topic, error) {
		topics, err := read42binHaber(files)
		articles := make([]events.Article, len(topics))
		for i, t := range topics {
			articles[i] = events.Article{Title: t.Documents[0].Title, Lead: t.References[0].Text, Body: t.Documents[0].Text}
		}
		index := events.NewIndex(articles)
		return build(&news{topics, index, index.Clusters()}), err
	}
}

// event makes a topic of the articles, named after the first.
func (n *news) event(members []int) Topic {
	t := Topic{ID: n.articles[members[0]].ID}
	for i, m := range members {
		t.Documents = append(t.Documents, n.articles[m].Documents[0])
		t.References = append(t.References, Reference{Assessor: assessor(i), Document: n.articles[m].References[0].Document})
	}
	return t
}

func (n *news) allEvents() (topics []Topic) {
	for _, members := range n.clusters {
		topics = append(topics, n.event(members))
	}
	return topics
}

func (n *news) testEvents() (topics []Topic) {
	for i := 0; i < len(n.clusters); i += testClusters {
		topics = append(topics, n.event(n.clusters[i]))
	}
	return topics
}

// trainingEvents returns the clusters that keep at least two articles that are not set aside.
func (n *news) trainingEvents() (topics []Topic) {
	aside := n.setAside()
	for _, members := range n.clusters {
		if members = slices.DeleteFunc(slices.Clone(members), func(m int) bool { return aside[m] }); len(members) > 1 {
			topics = append(topics, n.event(members))
		}
	}
	return topics
}

func (n *news) trainingArticles() (topics []Topic) {
	for i, aside := range n.setAside() {
		if !aside {
			topics = append(topics, n.articles[i])
		}
	}
	return topics
}

// trainingReports makes a topic of the other papers' reports of each article's event, with their leads, as users bring them.
// The reference is the article's lead if there is one such report, and else its first words, which stand in for a long abstract.
func (n *news) trainingReports() (topics []Topic) {
	const mostReports, abstractWords = 10, 120
	aside := n.setAside()
	whole := func(i int) Document {
		d := n.articles[i].Documents[0]
		d.Text = n.articles[i].References[0].Text + "\n" + d.Text
		return d
	}
	for i, article := range n.articles {
		if aside[i] {
			continue
		}
		reports := slices.DeleteFunc(n.index.Reports(i), func(j int) bool { return aside[j] })
		if len(reports) == 0 {
			continue
		}
		t := Topic{ID: article.ID, References: article.References, madeFrom: article.Fingerprints()}
		// Their order must not tell which is the nearest.
		for _, j := range slices.Sorted(slices.Values(reports[:min(len(reports), mostReports)])) {
			t.Documents, t.madeFrom = append(t.Documents, whole(j)), append(t.madeFrom, n.articles[j].Fingerprints()...)
		}
		if len(reports) > 1 {
			words := strings.Fields(whole(i).Text)
			t.References = []Reference{{Assessor: assessor(0), Document: Document{Text: strings.Join(words[:min(len(words), abstractWords)], " ")}}}
		}
		topics = append(topics, t)
	}
	return topics
}

func readTestArticles(files []file) ([]Topic, error) {
	topics, err := read42binHaber(files)
	return slices.DeleteFunc(topics, func(t Topic) bool { return !strings.HasPrefix(t.ID, testSection) }), err
}

// setAside marks the articles of the test section and the test clusters, and their copies.
func (n *news) setAside() []bool {
	aside := make([]bool, len(n.articles))
	prints := map[uint64]bool{} // a body of a few words recurs under any title
	mark := func(i int) {
		prints[n.articles[i].Fingerprints()[0]] = true
		for _, c := range append(n.index.Copies(i), i) {
			aside[c] = true
		}
	}
	for i, t := range n.articles {
		if strings.HasPrefix(t.ID, testSection) {
			mark(i)
		}
	}
	for i := 0; i < len(n.clusters); i += testClusters {
		for _, m := range n.clusters[i] {
			mark(m)
		}
	}
	for i := range aside {
		aside[i] = aside[i] || prints[n.articles[i].Fingerprints()[0]]
	}
	return aside
}
