package greedy_test

import (
	"slices"
	"strings"
	"testing"

	"ozet/methods"
	"ozet/methods/kl"
	"ozet/methods/methodtest"
	"ozet/methods/mmr"
	"ozet/methods/submodular"
	"ozet/methods/sumbasic"
	"ozet/turkish/lang"
)

var all = []*methods.Method{kl.Method, mmr.Method, submodular.Method, sumbasic.Method}

func TestPitfallsAndBudgets(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name      string
		sentences []string
		length    methods.Length
		want      []int
	}{
		{"all stop words", []string{"Ve bu da.", "Ama o da."}, methods.Length{Sentences: 1}, []int{0}},
		{"copies", []string{"Baraj doldu.", "Baraj doldu.", "Baraj doldu.", "Yol kapandı."}, methods.Length{Sentences: 2}, []int{0, 3}},
		{"no terms comes last", []string{"Ve bu da.", "Baraj doldu.", "Baraj yine doldu."}, methods.Length{Sentences: 2}, []int{1, 2}},
		{"no terms fills the room", []string{"Ve bu da.", "Baraj doldu."}, methods.Length{Sentences: 5}, []int{0, 1}},
		{"too long is skipped", []string{"Baraj doldu, baraj taştı.", "Yol kapandı."}, methods.Length{Words: 3}, []int{1}},
		{"nothing fits, so the first choice is cut", []string{"Baraj doldu."}, methods.Length{Words: 1}, []int{0}},
	} {
		for _, m := range all {
			if got := methodtest.Summarize(t, m, nil, c.length, methodtest.Topic(c.sentences)); !slices.Equal(got.Sources, c.want) {
				t.Errorf("%s, %s: got %v, want %v", c.name, m.Name, got.Sources, c.want)
			}
		}
	}
}

func TestPitfallLongInputIsRefused(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic(slices.Repeat([]string{"Depo doldu."}, 20_001))
	for _, m := range all {
		cell, err := m.Cell(nil)
		if err == nil {
			_, err = cell.SummarizeAlone(t.Context(), methodtest.Env(), methods.NewTopic(&topic, lang.Turkish), methods.Length{Words: 120})
		}
		if err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s: got %v", m.Name, err)
		}
	}
}
