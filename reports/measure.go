package reports

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"ozet/metrics"
	"ozet/reports/layout"
	"ozet/store"
)

// format says how a measure is named and printed.
type format struct {
	label  string // of the field that is shown: ROUGE-2 F
	group  string // of the metric: ROUGE-2
	digits int
	scale  float64
}

// plain suits a number from 0 to 1 that is not one of the run's measures.
var plain = format{digits: 3, scale: 1}

// newFormats gives each measure one format for the whole run.
func newFormats(run *store.Run, style layout.Style) []format {
	formats := make([]format, len(run.Measures))
	for m, measure := range run.Measures {
		f := format{label: metricName(measure.Metric), group: metricName(measure.Metric), digits: plain.digits, scale: 1}
		largest := largestMean(run, m)
		isShare := len(measure.Fields) > 1 && largest <= 1
		if len(measure.Fields) > 1 {
			f.label = strings.TrimSuffix(f.label, " F") + " " + strings.ToUpper(measure.Fields[measure.Field])
		}
		switch percent := style.Percent != nil && *style.Percent; {
		case percent && (isShare || staysWithinOne(run, m)):
			f.digits, f.scale = 2, 100
		case !isShare && largest >= 10 && measure.Direction == metrics.Neither:
			f.digits = 1
		case !isShare && largest >= 10: // four significant digits
			f.digits = max(0, 3-int(math.Log10(largest)))
		case !isShare && largest > 0: // three significant digits
			f.digits = min(12, max(0, 2-int(math.Floor(math.Log10(largest)))))
			if largest >= 0.01 {
				f.digits = min(f.digits, plain.digits)
			}
		}
		if style.Digits != nil {
			f.digits = *style.Digits
		}
		formats[m] = f
	}
	return formats
}

func scoredCells(run *store.Run) (cells []*store.Cell) {
	for _, results := range run.Results {
		cells = append(cells, filter(results.Cells, func(cell *store.Cell) bool { return !failed(cell) })...)
	}
	return cells
}

func largestMean(run *store.Run, metric int) (largest float64) {
	for _, cell := range scoredCells(run) {
		if size := math.Abs(score(cell, metric)); size > largest {
			largest = size
		}
	}
	return largest
}

func staysWithinOne(run *store.Run, metric int) bool {
	return !slices.ContainsFunc(scoredCells(run), func(cell *store.Cell) bool {
		return slices.ContainsFunc(cell.Scores[metric].ByTopic, func(x float64) bool { return math.Abs(x) > 1 })
	})
}

// heading is the label without the F that goes unsaid above a column.
func (f format) heading() string {
	if f.label == f.group+" F" {
		return f.group
	}
	return f.label
}

// axis is the label with its scale.
func (f format) axis() string {
	if f.scale != 1 {
		return f.label + " × 100"
	}
	return f.label
}

// score is empty for the mean of nothing.
func (f format) score(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	text := strconv.FormatFloat(f.scale*x, 'f', f.digits, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

func (f format) difference(x float64) string {
	if x > 0 && f.score(x) != f.score(0) {
		return "+" + f.score(x)
	}
	return f.score(x)
}

func (f format) interval(low, high float64) string {
	switch {
	case math.IsNaN(low):
		return ""
	case strings.HasPrefix(f.score(low), "-"):
		return f.score(low) + " to " + f.score(high)
	}
	return f.score(low) + "–" + f.score(high)
}

// metricName is a metric as papers write it. A spec's own names stay as they are.
func metricName(metric string) string {
	names := map[string]string{"sentence-f": "Sentence F", "rouge-lsum": "ROUGE-Lsum", "chrf": "chrF", "chrf++": "chrF++", "bertscore": "BERTScore"}
	if name, known := names[metric]; known {
		return name
	}
	if variant, is := strings.CutPrefix(metric, "rouge-"); is && !strings.Contains(variant, "-") && len(variant) <= len("su99") {
		return strings.ToUpper(metric)
	}
	return metric
}
