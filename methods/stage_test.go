package methods

import (
	"slices"
	"testing"

	"ozet/corpus"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

var (
	early = param.Int("early", 1, 1, 9, "")
	late  = param.Int("late", 1, 1, 9, "")
)

func summarizeWith(t *testing.T, stage *Stage[int], cells ...param.Values) (seen []int) {
	m := &Method{Name: "test", Needs: Needs{Params: []*param.Def{late.Def}, Steps: []Step{stage}},
		Write: func(c Context, _ Budget) (Summary, error) {
			seen = append(seen, stage.Get(c))
			return Summary{}, nil
		}}
	topic := NewTopic(&corpus.Topic{}, lang.Turkish)
	for _, values := range cells {
		cell, err := m.Cell(values)
		if err == nil {
			_, err = cell.Summarize(topic, Budget{}, Model{})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return seen
}

func TestCellsShareAStageOnlyWhereTheyAgree(t *testing.T) {
	t.Parallel()
	computed := 0
	stage := &Stage[int]{Name: "stage", Needs: Needs{Params: []*param.Def{early.Def}}, Compute: func(c Context) int {
		computed++
		return early.Of(c.Values)
	}}
	seen := summarizeWith(t, stage, param.Values{"late": "1"}, param.Values{"late": "2"}, param.Values{"early": "3"}, param.Values{"early": "3.0"})
	if !slices.Equal(seen, []int{1, 1, 3, 3}) || computed != 2 {
		t.Errorf("the cells saw %v after %d computations", seen, computed)
	}
}

func TestAStageCannotReadWhatItDidNotDeclare(t *testing.T) {
	t.Parallel()
	defer func() {
		if recover() == nil {
			t.Error("the stage read a parameter that its key does not cover")
		}
	}()
	summarizeWith(t, &Stage[int]{Name: "stage", Compute: func(c Context) int { return late.Of(c.Values) }}, nil)
}

func TestRoundingErrorBreaksNoTie(t *testing.T) {
	t.Parallel()
	tenth := 0.1
	if got := Rank([]float64{-1, 0.3, tenth + 0.2, 0.31}); !slices.Equal(got, []int{3, 1, 2, 0}) {
		t.Errorf("got %v", got)
	}
}
