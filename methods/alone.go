package methods

import (
	"context"
	"fmt"
)

// Ready opens and loads the cell outside any experiment, and returns the model that Summarize needs.
func (cell *Cell) Ready(ctx context.Context, env *Env) (Model, error) {
	if cell.Learning() == Learnt {
		return Model{}, fmt.Errorf("%s learns from references with these settings, so it runs only in an experiment or from a saved model", cell.Method.Name)
	}
	if err := cell.Open(ctx, env); err != nil {
		return Model{}, err
	}
	if err := cell.Load(); err != nil || cell.Saved == nil {
		return Model{}, err
	}
	return cell.Decode(cell.Saved.Model)
}

// SummarizeAlone makes the cell Ready and summarizes one topic.
func (cell *Cell) SummarizeAlone(ctx context.Context, env *Env, t *Topic, length Length) (Summary, error) {
	cell.Length = length
	model, err := cell.Ready(ctx, env)
	if err != nil {
		return Summary{}, err
	}
	return cell.Summarize(t, length.For(t, 0), model)
}
