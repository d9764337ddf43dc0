package runner

import (
	"context"
	"encoding/json"
	"io"

	"golang.org/x/sync/errgroup"

	"ozet/experiments"
	"ozet/reports"
	"ozet/store"
)

const (
	scoresName    = "scores.csv"
	summariesName = "summaries.jsonl"
)

// finish turns the stored results into the folder's files, unless they are there already.
func finish(ctx context.Context, e *experiments.Experiment, plans []*plan, folder *store.Folder, o Options) (string, error) {
	spec, err := json.Marshal(e.Settings)
	if err != nil {
		return "", err
	}
	m := &store.Manifest{
		Format: store.Format, Version: Version, Name: e.Name, Title: e.Title, Description: e.Description,
		Metrics: e.Metrics, Seed: e.Seed, Folds: e.Folds, Repeats: e.Repeats, Axes: e.Axes, Layout: e.Layout, Spec: spec,
	}
	var shelves []*store.Shelf
	for _, p := range plans {
		if err := p.crossValidate(); err != nil {
			return "", err
		}
		if p.index.Entropy, err = p.entropy(); err != nil {
			return "", err
		}
		m.Corpora, shelves = append(m.Corpora, p.index), append(shelves, p.shelf)
		p.kept, p.env.Corpus = nil, nil // reports need the memory
	}
	manifest, err := m.Bytes()
	if err != nil {
		return "", err
	}
	stamp := store.Key(string(manifest))
	if text, current := folder.Shows(stamp); current {
		return text, nil
	}
	run, err := store.Gather(m, shelves)
	if err != nil {
		return "", err
	}
	return publish(ctx, run, manifest, stamp, folder, o.Jobs)
}

// Report renders the run that is stored in o.Out again, and returns its tables as text.
func Report(ctx context.Context, o Options) (string, error) {
	o = o.withDefaults("")
	if _, err := store.ReadManifest(o.Out); err != nil {
		return "", err // before Hold would make a folder
	}
	folder, err := store.Hold(ctx, o.Out, o.Messages)
	if err != nil {
		return "", err
	}
	defer folder.Release()
	run, err := store.Open(o.Out)
	if err != nil {
		return "", err
	}
	manifest, err := run.Bytes()
	if err != nil {
		return "", err
	}
	// No stamp: the program that ran the spec may be another, and would draw other reports.
	return publish(ctx, run, manifest, "", folder, o.Jobs)
}

func publish(ctx context.Context, run *store.Run, manifest []byte, stamp string, folder *store.Folder, jobs int) (string, error) {
	defer folder.Discard()
	exports := []store.Output{
		{Name: scoresName, Write: run.WriteScores},
		{Name: summariesName, Write: run.WriteSummaries},
		fixed(store.ManifestName, manifest),
	}
	if run.HasWeights() {
		exports = append(exports, store.Output{Name: "weights.csv", Write: run.WriteWeights})
	}
	var rendered reports.Output
	var group errgroup.Group
	group.SetLimit(jobs)
	group.Go(func() (err error) {
		if rendered, err = reports.Render(run, jobs); err != nil {
			return err
		}
		for _, file := range rendered.Files {
			if err := folder.Draft(ctx, fixed(file.Name, file.Data)); err != nil {
				return err
			}
		}
		return nil
	})
	for _, export := range exports {
		group.Go(func() error { return folder.Draft(ctx, export) })
	}
	if err := group.Wait(); err != nil {
		return "", stopped(ctx, err)
	}
	return rendered.Text, folder.Publish(stamp, rendered.Text)
}

func fixed(name string, data []byte) store.Output {
	return store.Output{Name: name, Write: func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}}
}
