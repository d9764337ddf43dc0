package experiments

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ozet/internal/suggest"
	"ozet/internal/tomlfile"
	"ozet/methods/param"
	"ozet/metrics"
	_ "ozet/metrics/all" // a spec may name any metric
	"ozet/metrics/command"
	"ozet/metrics/rouge"
)

// Metric is a metric with its settings, under the name that the spec gives it.
type Metric struct {
	Name       string
	Definition *metrics.Metric
	Values     param.Values
}

// Measure is an entry of the spec's metrics.
type Measure struct {
	Name   string // rouge-2:r
	Metric int    // index into Experiment.Scored
	Field  string // empty for the metric's last
}

// use is the key of a [metric.NAME] table that names the metric behind it.
const use = "use"

// metricTables reads the [metric.NAME] tables, by name.
type metricTables map[string]grid

func (m *metricTables) UnmarshalTOML(value any) error {
	tables, isTable := value.(map[string]any)
	if !isTable {
		return errors.New(`metric starts a table such as [metric.judge]; to choose metrics, write metrics = ["rouge-2"]`)
	}
	*m = metricTables{}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		folded, table := strings.ToLower(name), grid{}
		if err := table.read("", tables[name]); err != nil {
			return fmt.Errorf("metric.%s: %w", name, err)
		}
		if (*m)[folded] != nil || strings.Contains(name, ":") {
			return fmt.Errorf("metric.%s: a name must have no colon, and differ from the others by more than letter case", name)
		}
		(*m)[folded] = table
	}
	return nil
}

// readMetrics gives each metric that the spec lists its settings.
func (e *Experiment) readMetrics(family grid, tables metricTables) error {
	shared, err := family.settings(rouge.Params)
	if err == nil {
		e.Rouge, err = rouge.Resolve(shared)
	}
	if err != nil {
		return fmt.Errorf("[%s]: %w", rouge.Table, err)
	}
	for i, entry := range e.Metrics {
		e.Metrics[i] = strings.ToLower(strings.Join(strings.Fields(entry), " "))
		name, field, hasField := strings.Cut(e.Metrics[i], ":")
		at := slices.IndexFunc(e.Scored, func(m Metric) bool { return m.Name == name })
		if at < 0 {
			metric, err := readMetric(name, tables, shared)
			if err != nil {
				return err
			}
			at, e.Scored = len(e.Scored), append(e.Scored, metric)
		}
		fields := e.Scored[at].Definition.Fields
		if fields == nil {
			fields = slices.Concat(metrics.PRF, metrics.Single)
		}
		if hasField && !slices.Contains(fields, field) {
			return fmt.Errorf("metrics: %s: %w", name, suggest.Unknown("field", field, fields))
		}
		e.Measures = append(e.Measures, Measure{e.Metrics[i], at, field})
	}
	if len(e.Metrics) == 0 || hasRepeats(e.Metrics) {
		return errors.New("metrics must list at least one metric, and none twice")
	}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		if !slices.ContainsFunc(e.Scored, func(m Metric) bool { return m.Name == name }) {
			e.Remarks = append(e.Remarks, fmt.Sprintf("[metric.%s] is not used, since metrics does not list it", name))
		}
	}
	return nil
}

func readMetric(name string, tables metricTables, shared param.Values) (m Metric, err error) {
	table, behind := maps.Clone(tables[name]), name
	if _, runs := table["command"]; runs {
		behind = command.Metric.Name
	}
	if a, given := table[use]; given {
		behind = strings.Join(slices.Concat(a.items...), " ")
		delete(table, use)
	}
	m.Name = name
	if m.Definition, err = metrics.Find(behind); err != nil && table == nil {
		return m, fmt.Errorf("metrics: %w", err)
	} else if err != nil {
		return m, fmt.Errorf("[metric.%s] needs a command, or a built-in metric as use: %w", name, err)
	}
	if m.Definition.Table != rouge.Table {
		shared = nil
	}
	own, err := table.settings(m.Definition.Params)
	if err == nil {
		m.Values, err = m.Definition.Settings(own, rouge.Inherited(shared, own))
	}
	return m, tomlfile.Under("[metric."+name+"]", err)
}

// settings reads a table in which each key has one value.
func (g grid) settings(defs []*param.Def) (param.Values, error) {
	settings := param.Values{}
	for _, name := range slices.Sorted(maps.Keys(g)) {
		def, err := param.Find(defs, name)
		if err != nil {
			return nil, withHint(name, err)
		}
		values, err := g[name].values(def)
		if len(values) > 1 {
			err = cmp.Or(err, errors.New("takes one value; give each further one a [metric.NAME] table of its own"))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		settings[name] = values[0]
	}
	return settings, nil
}
