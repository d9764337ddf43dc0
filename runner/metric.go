package runner

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"ozet/experiments"
	"ozet/internal/suggest"
	"ozet/metrics"
	"ozet/store"
)

// metric is one of a spec's metrics, opened for a corpus.
type metric struct {
	experiments.Metric
	metrics.Scorer
	key string // covers all that its values depend on, but for the summaries, the corpus and the program
}

func openMetric(ctx context.Context, spec experiments.Metric, env metrics.Env) (*metric, error) {
	scorer, err := spec.Definition.Open(ctx, env, spec.Values)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", spec.Name, err)
	}
	return &metric{spec, scorer, store.Key(spec.Definition.Name, spec.Values.Key(), scorer.Digest)}, nil
}

// check refuses a corpus that lacks what the metric needs.
func (m *metric) check(d *dataset) error {
	if m.Definition.NeedsDocuments && !d.HasDocuments() {
		return fmt.Errorf("%s reads the documents, and there are only references", m.Name)
	}
	for i := 0; i < d.Len() && m.Definition.NeedsExtracts; i++ {
		topic, err := d.Topic(i)
		if err != nil {
			return err
		}
		for _, reference := range topic.References {
			if reference.Extract == nil {
				return fmt.Errorf("%s needs extracts as references, and topic %q has an abstract", m.Name, topic.ID)
			}
		}
	}
	return nil
}

// signature names the metric's settings.
func (m *metric) signature() string {
	if m.Name == m.Definition.Name {
		return m.Signature
	}
	return strings.TrimSuffix(fmt.Sprintf("%s = %s, %s", m.Name, m.Definition.Name, m.Signature), ", ")
}

// measure completes an entry of the spec's metrics, given how many fields the metric turned out to have; 0 if it scored nothing.
func (m *metric) measure(spec experiments.Measure, width int) (metrics.Measure, error) {
	measure := metrics.Measure{Name: spec.Name, Metric: m.Name, Fields: m.Definition.Fields, Direction: cmp.Or(m.Scorer.Direction, m.Definition.Direction)}
	if measure.Fields == nil {
		if measure.Fields = metrics.Single; width == len(metrics.PRF) || width == 0 && slices.Contains(metrics.PRF, spec.Field) {
			measure.Fields = metrics.PRF
		}
	}
	if measure.Field = slices.Index(measure.Fields, cmp.Or(spec.Field, measure.Fields[len(measure.Fields)-1])); measure.Field < 0 {
		return measure, fmt.Errorf("metrics: %s: %w", m.Name, suggest.Unknown("field", spec.Field, measure.Fields))
	}
	return measure, nil
}
