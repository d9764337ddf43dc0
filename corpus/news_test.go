package corpus

import (
	"slices"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/turkish/lang"
)

func TestNewsParts(t *testing.T) {
	t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
	e, _ := Lookup("42bin-events")
	files, err := e.load(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	var n *news
	clusters, _ := readNews(func(read *news) []Topic { n = read; return n.allEvents() })(files)
	section, _ := readTestArticles(files)
	// Published scores rest on these very clusters, so a change to them must be a decision.
	if c, err := New(e.Name, lang.Turkish, clusters); err != nil || c.Len() != 468 || c.Digest[:16] != "b6272162f6a69441" {
		t.Errorf("%d clusters with digest %s, %v", c.Len(), c.Digest, err)
	}
	plain := func(text string) string { return strings.Join(lang.Turkish.Words(text), " ") }
	for _, c := range clusters {
		for _, d := range c.Documents {
			for _, r := range c.References {
				if strings.Contains(plain(d.Text), plain(r.Text)) {
					t.Errorf("%s: lead %s stands in %s", c.ID, r.Assessor, d.ID)
				}
			}
		}
	}
	aside := map[string]bool{}
	for _, topic := range append(n.testEvents(), section...) {
		for _, d := range topic.Documents {
			aside[d.Text] = true
		}
	}
	for _, topic := range append(n.trainingEvents(), n.trainingArticles()...) {
		for _, d := range topic.Documents {
			if aside[d.Text] {
				t.Errorf("%s is set aside, and in training", d.ID)
			}
		}
	}

	// A run finds overlap by fingerprints, so a report must have those of its articles though it adds their leads.
	training := map[string]uint64{}
	for _, topic := range n.trainingArticles() {
		training[topic.ID] = topic.Fingerprints()[0]
	}
	reports, err := New("reports", lang.Turkish, n.trainingReports())
	if err != nil {
		t.Fatal(err)
	}
	for i := range reports.Len() {
		topic, _ := reports.Topic(i)
		for _, d := range append(topic.Documents, Document{ID: topic.ID}) {
			if print, found := training[d.ID]; !found || !slices.Contains(topic.Fingerprints(), print) {
				t.Errorf("%s: %s is set aside, or its fingerprint is missing", topic.ID, d.ID)
			}
		}
	}
}
