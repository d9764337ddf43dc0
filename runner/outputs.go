package runner

import (
	"context"
	"fmt"
	"io"
	"slices"

	"golang.org/x/sync/errgroup"

	"ozet/reports"
	"ozet/store"
)

const (
	scoresName    = "scores.csv"
	summariesName = "summaries.jsonl"
)

// finish turns the stored results into the folder's files, unless they are there already.
func (r *run) finish(ctx context.Context, folder *store.Folder) (string, error) {
	m, err := newManifest(r.Experiment, r.studies)
	if err != nil {
		return "", err
	}
	m.Ratings = r.rated
	var records []*store.Records
	for _, s := range r.studies {
		records = append(records, s.scored.records)
	}
	manifest, err := m.Bytes()
	if err != nil {
		return "", err
	}
	stamp := store.Key(string(manifest))
	if text, current := folder.Shows(stamp); current {
		return text, nil
	}
	gathered, err := store.Gather(r.Out, m, records)
	if err != nil {
		return "", err
	}
	if err := gathered.CheckRatings(); err != nil {
		return "", fmt.Errorf("%s: %w", r.Ratings, err)
	}
	return publish(ctx, gathered, exports(gathered, manifest), stamp, folder, r.Jobs)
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
	manifest, err := folder.Manifest()
	if err != nil {
		return "", err
	}
	run, err := store.Open(o.Out)
	if err != nil {
		return "", err
	}
	// An export that this version wrote would come out the same, and may be far larger than the reports.
	missing := slices.DeleteFunc(exports(run, manifest), func(export store.Output) bool { return run.Version == Version && folder.Keep(export.Name) })
	// No stamp: the program that ran the spec may be another, and would draw other reports.
	return publish(ctx, run, missing, "", folder, o.Jobs)
}

// exports are the files of a run other than its reports.
func exports(run *store.Run, manifest []byte) []store.Output {
	all := []store.Output{
		{Name: scoresName, Write: run.WriteScores},
		{Name: summariesName, Write: run.WriteSummaries},
		fixed(store.ManifestName, manifest),
	}
	all = append(all, run.ModelFiles()...)
	if run.HasWeights() {
		all = append(all, store.Output{Name: "weights.csv", Write: run.WriteWeights})
	}
	return all
}

func publish(ctx context.Context, run *store.Run, exports []store.Output, stamp string, folder *store.Folder, jobs int) (string, error) {
	defer folder.Discard()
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
