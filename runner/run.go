// Package runner carries out an experiment: it fits, summarizes and scores what is not stored yet,
// and writes the tables and plots.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"ozet/experiments"
	"ozet/internal/checksum"
	"ozet/metrics/ratings"
	"ozet/store"
)

// Version is printed in every signature.
const Version = "0.2.0"

// Options say where and how to run. None of them changes a score.
type Options struct {
	Out      string    // the run's folder; results/<name> if empty
	Jobs     int       // workers; one for each processor if 0
	Shard    Shard     // the part of the work to do; all, with the reports, if zero
	Messages io.Writer // for progress and remarks; may be nil
}

func (o Options) withDefaults(name string) Options {
	o.Out = cmp.Or(o.Out, filepath.Join("results", name))
	o.Jobs = cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	o.Messages = cmp.Or(o.Messages, io.Discard)
	return o
}

// Run does an experiment's missing work and returns its tables as text. If only some cells fail,
// it returns both the others' tables and an error.
func Run(ctx context.Context, e *experiments.Experiment, o Options) (string, error) {
	o = o.withDefaults(e.Name)
	r, err := open(ctx, e, o)
	if err != nil {
		return "", err
	}
	defer r.close()
	if o.Shard != (Shard{}) {
		return "", cmp.Or(r.compute(ctx), r.failures())
	}
	return r.whole(ctx)
}

// run is an experiment with its corpora open.
type run struct {
	opener
	studies []*study
	rated   *ratings.Set // nil without ratings
}

func open(ctx context.Context, e *experiments.Experiment, o Options) (*run, error) {
	for _, remark := range e.Remarks {
		fmt.Fprintln(o.Messages, remark)
	}
	// The program's own bytes cover its code and its embedded models.
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	r := &run{opener: opener{Experiment: e, Options: o, opened: map[string]*dataset{}}}
	if r.program, err = checksum.File(path); err != nil {
		return nil, err
	}
	for i := range e.CorpusNames() {
		s, err := r.study(ctx, i)
		if err != nil {
			r.close()
			return nil, err
		}
		r.studies = append(r.studies, s)
	}
	if e.Ratings != "" {
		if r.rated, err = r.readRatings(ctx); err != nil {
			r.close()
			return nil, err
		}
	}
	return r, nil
}

// whole does all the missing work, and writes the folder's files.
func (r *run) whole(ctx context.Context) (string, error) {
	folder, err := store.Hold(ctx, r.Out, r.Messages)
	if err != nil {
		return "", err
	}
	defer folder.Release()
	if err := folder.Claim(store.ManifestName, scoresName, summariesName, "report.md", "report.html"); err != nil {
		return "", err
	}
	if err := r.compute(ctx); err != nil {
		return "", err
	}
	if r.wouldLoseSummaries() {
		return "", fmt.Errorf("%w\nthe files in %s still show the run before, in which that worked", r.failures(), r.Out)
	}
	text, err := r.finish(ctx, folder)
	if err != nil {
		return "", err
	}
	fmt.Fprintf(r.Messages, "results are in %s\n", r.Out)
	return text, r.failures()
}

// wouldLoseSummaries reports whether a program has failed whose summaries the folder's files hold.
func (r *run) wouldLoseSummaries() bool {
	for _, s := range r.studies {
		for _, c := range s.cells {
			if c.failed() && c.Method.Prepare != nil && s.lacksAnyShown(c.Method.Name, r.Out) {
				return true
			}
		}
	}
	return false
}

// lacksAnyShown reports whether the finished run in dir has summaries by a method that the study has not.
func (s *study) lacksAnyShown(method, dir string) bool {
	before, err := store.ReadManifest(dir)
	lost := func(e *store.Entry) bool {
		return e.Method == method && e.Series != nil && e.Error == "" && !s.succeeded(e.Name)
	}
	return err == nil && slices.ContainsFunc(before.Corpora, func(ix *store.Index) bool { return slices.ContainsFunc(ix.Cells, lost) })
}

func (s *study) succeeded(name string) bool {
	return slices.ContainsFunc(s.cells, func(c *cell) bool { return c.entry.Name == name && !c.failed() })
}

// plan returns the jobs of a shard, with what each has yet to do.
func (r *run) plan(shard Shard) (jobs []job, work []pending, _ error) {
	for _, s := range r.studies {
		if err := s.openRecords(r.Out); err != nil {
			return nil, nil, err
		}
		for _, j := range s.jobs(shard) {
			jobs, work = append(jobs, j), append(work, j.pending(r.Options))
		}
	}
	return jobs, work, nil
}

func (r *run) compute(ctx context.Context) error {
	jobs, work, err := r.plan(r.Shard)
	if err != nil {
		return err
	}
	cells, toCompute, toScore := 0, 0, 0
	for _, s := range r.studies {
		cells += len(s.cells)
	}
	for _, p := range work {
		toCompute, toScore = toCompute+len(p.cells), toScore+p.toScore
	}
	message := fmt.Sprintf("%d cells, %d to compute", cells, toCompute)
	if toScore > 0 {
		message += fmt.Sprintf(", %d to score from their stored summaries", toScore)
	}
	fmt.Fprintln(r.Messages, message)
	for _, s := range r.studies {
		var own []job
		for i, j := range jobs {
			if j.study == s && !work[i].idle {
				if err := j.summarize(ctx, work[i], r.Options); err != nil {
					return stopped(ctx, err)
				}
				own = append(own, j)
			}
		}
		if err := s.score(ctx, own, r.Options); err != nil {
			return stopped(ctx, err)
		}
	}
	return nil
}

func stopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	return fmt.Errorf("%w; finished work is stored, and the same command goes on from there", err)
}

// failures lists the first few failed cells, or is nil.
func (r *run) failures() error {
	const shown = 10
	list, count := "", 0
	for _, s := range r.studies {
		for _, c := range s.cells {
			if c.failed() {
				if count++; count <= shown {
					list += fmt.Sprintf("\n  %s on %s: %s", c.entry.Name, s.name, c.entry.Error)
				}
			}
		}
	}
	if count == 0 {
		return nil
	}
	return fmt.Errorf("cells failed: %d%s", count, list)
}
