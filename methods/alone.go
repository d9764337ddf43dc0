package methods

import (
	"context"
	"fmt"
)

// SummarizeAlone opens the cell and summarizes one topic, outside any experiment.
func (cell *Cell) SummarizeAlone(ctx context.Context, env *Env, t *Topic) (Summary, error) {
	if cell.Learning() == Learnt {
		return Summary{}, fmt.Errorf("%s learns from references with these settings, so it runs only in an experiment with folds", cell.Method.Name)
	}
	if err := cell.Open(ctx, env); err != nil {
		return Summary{}, err
	}
	if err := cell.Load(); err != nil {
		return Summary{}, err
	}
	var model Model
	if cell.Learning() == Fixed {
		var err error
		if model, _, err = cell.Fit(nil, 0); err != nil {
			return Summary{}, err
		}
	}
	return cell.Summarize(t, env.Length.For(t, 0), model)
}
