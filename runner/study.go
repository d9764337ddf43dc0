package runner

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ozet/experiments"
	"ozet/methods"
	"ozet/metrics"
	"ozet/store"
)

// study is an experiment on one of its corpora, opened and checked.
type study struct {
	*experiments.Experiment
	name        string
	scored, dev *dataset // dev may be nil
	devTopics   []int    // those that are not also scored
	training    *training
	cells       []*cell
	metrics     []*metric // as the experiment's Scored
	folds       []folds   // by seed
	remarks     []string
}

// opener reads an experiment's corpora. Those for training and development serve all its studies.
type opener struct {
	*experiments.Experiment
	Options
	program string
	opened  map[string]*dataset
	envs    []*methods.Env
}

func (o *opener) close() {
	for _, d := range o.opened {
		d.Close()
	}
	for _, env := range o.envs {
		env.Close()
	}
}

// open reads a corpus for training or development, in the language of the one that is scored.
func (o *opener) open(ctx context.Context, role string, where experiments.Source, scored *dataset) (d *dataset, err error) {
	key := fmt.Sprint(role, where, scored.Language)
	if o.opened[key] != nil {
		return o.opened[key], nil
	}
	if d, err = openDataset(ctx, sourceOf(o.Experiment, where, scored.Language, o.Options), o.program); err != nil {
		return nil, fmt.Errorf("%s: %w", role, err)
	}
	if o.opened[key] = d; !d.HasDocuments() {
		return nil, fmt.Errorf("%s: %s has no documents; name their field in fields.text", role, where)
	}
	return d, nil
}

// study opens the i-th corpus, and refuses what does not fit it before any work.
func (o *opener) study(ctx context.Context, i int) (s *study, err error) {
	var where experiments.Source
	if o.Corpora != nil {
		where = o.Corpora[i]
	}
	source := sourceOf(o.Experiment, where, o.Language, o.Options)
	source.Sample, source.Seed = o.Sample, o.Seeds[0]
	for _, file := range o.References {
		source.References = append(source.References, methods.PathFrom(o.Dir, file))
	}
	s = &study{Experiment: o.On(i), name: o.CorpusNames()[i], training: &training{}}
	if s.scored, err = openDataset(ctx, source, o.program); err != nil {
		return nil, err
	}
	o.opened[fmt.Sprint(i)] = s.scored
	// Finished summaries come first, since they have a say in the language of a corpus with too little text.
	env := o.addCells(s)
	s.openCells(ctx, env, true)
	env.Corpus.Language = s.scored.Language
	if err := s.check(); err != nil {
		return nil, fmt.Errorf("corpus %s: %w", s.name, err)
	}
	for _, step := range []func(context.Context, *study) error{o.openDev, o.openMetrics, o.openTraining} {
		if err := step(ctx, s); err != nil {
			return nil, err
		}
	}
	for _, remark := range s.remarks {
		fmt.Fprintln(o.Messages, remark)
	}
	s.openCells(ctx, env, false)
	s.addSeries()
	return s, nil
}

func (s *study) check() error {
	if s.Folds > s.scored.Len() {
		return fmt.Errorf("folds = %d, but there are only %d topics", s.Folds, s.scored.Len())
	}
	for _, c := range s.Cells {
		if !s.scored.HasDocuments() && (!c.Method.ScoredOnly && !c.Method.LeaveOneOut || c.Length.Ratio > 0) {
			return fmt.Errorf("%s needs documents, and the corpus has only references; name their field in fields.text, or their file as corpus", c.Name)
		}
		if err := c.CheckLanguage(s.scored.Language); err != nil {
			return err
		}
	}
	return nil
}

func (o *opener) openDev(ctx context.Context, s *study) (err error) {
	if o.Dev == nil {
		return nil
	}
	if s.dev, err = o.open(ctx, "dev", o.Dev, s.scored); err != nil {
		return err
	}
	if err := errors.Join(s.dev.fingerprint(ctx, o.Jobs), s.scored.fingerprint(ctx, o.Jobs)); err != nil {
		return err
	}
	if s.devTopics = s.dev.apartFrom(s.scored); s.devTopics == nil {
		return fmt.Errorf("dev: every topic of %s is also in %s, which would then choose its own cell; use folds for that", o.Dev, s.name)
	}
	remark := fmt.Sprintf("Topics in the development corpus %s: %d", s.dev.Name, s.dev.Len())
	if left := s.dev.Len() - len(s.devTopics); left > 0 {
		remark += fmt.Sprintf("; %d of them are left out of the choice, since their documents are also in the test data", left)
	}
	s.remarks = append(s.remarks, remark+".")
	return nil
}

func (o *opener) openMetrics(ctx context.Context, s *study) error {
	env := metrics.Env{Language: s.scored.Language, Dir: o.Dir, Answers: store.AnswersDir(o.Out), Messages: o.Messages}
	for _, spec := range o.Scored {
		m, err := openMetric(ctx, spec, env)
		if err == nil {
			err = m.check(s.scored)
		}
		if err != nil {
			return fmt.Errorf("corpus %s: %w", s.name, err)
		}
		s.metrics = append(s.metrics, m)
	}
	if s.dev != nil {
		if err := s.metrics[0].check(s.dev); err != nil {
			return fmt.Errorf("dev: %w", err)
		}
	}
	return nil
}

func (o *opener) openTraining(ctx context.Context, s *study) (err error) {
	has := func(l methods.Learning) bool {
		return slices.ContainsFunc(s.Cells, func(c experiments.Cell) bool { return c.Learning() == l })
	}
	if !has(methods.Learnt) && (o.Folds == 0 || !has(methods.Fixed)) {
		return nil
	}
	train := make([]*dataset, len(o.Train))
	for i, where := range o.Train {
		if train[i], err = o.open(ctx, "train", where, s.scored); err != nil {
			return err
		}
	}
	if s.training, err = newTraining(ctx, s.scored, s.dev, train, o.Folds > 0, o.Jobs); err == nil && has(methods.Learnt) {
		s.remarks = append(s.remarks, s.training.remarks...)
	}
	return err
}

// addCells gives a study its folds and cells, and returns what the cells are to be opened with.
func (o *opener) addCells(s *study) *methods.Env {
	env := methods.NewEnv(s.scored.Corpus)
	o.envs = append(o.envs, env)
	env.Metric, env.Dir, env.Encoding = o.Scored[0].Definition.Name, o.Dir, o.Encoding
	env.Answers, env.Messages = store.AnswersDir(o.Out), o.Messages
	for _, seed := range o.Seeds {
		s.folds = append(s.folds, dealFolds(s.scored.Len(), o.Folds, o.Repeats, seed))
	}
	for _, spec := range s.Cells {
		seed := slices.Index(o.Seeds, spec.Seed)
		s.cells = append(s.cells, newCell(spec, s.folds[seed], seed))
	}
	return env
}

// openCells opens either the cells that are only scored, or the others.
func (s *study) openCells(ctx context.Context, env *methods.Env, scoredOnly bool) {
	for _, c := range s.cells {
		if c.Method.ScoredOnly != scoredOnly {
			continue
		}
		if err := guarded(func() error { return c.Open(ctx, env) }); err != nil {
			c.fail(-1, err)
		}
	}
}

// addSeries gives the opened cells the series that are reported, and those that choices need.
func (s *study) addSeries() {
	for _, c := range s.cells {
		if !c.failed() {
			c.setKeys(s.scored, s.training.key)
		}
	}
	for _, choice := range s.Choices() {
		for _, i := range choice.Candidates {
			switch c := s.cells[i]; {
			case c.failed() || len(choice.Candidates) == 1:
			case choice.ByDev:
				c.addDev(s.dev)
			default:
				c.nest(s.scored)
			}
		}
	}
}

// signature names the settings behind every score.
func (s *study) signature() string {
	parts := []string{fmt.Sprintf("%s (%d topics, %.8s)", filepath.Base(s.name), s.scored.Len(), s.scored.Digest)}
	if len(s.Cells) > 0 {
		parts = append(parts, "budget "+s.DescribeBudgets())
		for _, m := range s.metrics {
			if part := m.signature(); part != "" && !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
		parts = append(parts, "mean over topics")
	}
	if language := fmt.Sprintf("(%s)", s.scored.Language); !strings.Contains(strings.Join(parts, ""), language) {
		parts = append(parts, "language "+string(s.scored.Language))
	}
	if s.Repeats > 1 {
		parts = append(parts, fmt.Sprintf("%d folds × %d repeats", s.Folds, s.Repeats))
	} else if s.Folds > 0 {
		parts = append(parts, fmt.Sprintf("%d folds", s.Folds))
	}
	seeds := strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Seeds), "[]"), " ", ", ")
	return strings.Join(append(parts, "seed "+seeds, "ozet "+Version), "; ")
}
