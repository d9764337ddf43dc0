// Package chart draws plots fit for print, as PNG, PDF and SVG. The same chart always gives the same bytes.
package chart

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Kind says how a chart shows its points.
type Kind int

const (
	// Lines joins each series' points, which come in rising X. A point has a whisker if Low is below High.
	Lines Kind = iota
	// Progress is Lines for long series on a logarithmic X, with a marker only at the end.
	Progress
	// Dots puts the series side by side within each category.
	Dots
	// Intervals has a category on each row, and there a point at Y with a whisker from Low to High.
	// Series that share rows stand one under another.
	Intervals
)

// Chart is a plot with its texts.
type Chart struct {
	Kind           Kind
	Title          string
	XLabel, YLabel string
	Categories     []string // if set, a point's X is an index into them
	Series         []Series
	LogX           bool   // for Lines, whose X must then be above 0
	Zero           bool   // draws a line at the value 0, from which differences are read
	Footer         string // in small print at the bottom
}

// Series is a set of points with one colour, marker and dash. It is in the legend if it has a label.
type Series struct {
	Label  string
	Points []Point
	Level  bool // for Lines: its one point's Y holds at every X
}

// Point is one finite value.
type Point struct {
	X, Y      float64
	Low, High float64 // of its whisker
}

func (p Point) hasWhisker() bool { return p.Low < p.High }

// plot sets up the axes and the data; the page adds the other texts around it.
func (c Chart) plot(width vg.Length) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.X.Label.Text, p.Y.Label.Text = shorten(c.XLabel, maxAxisLabel), shorten(c.YLabel, maxAxisLabel)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans(labelSize), sans(tickSize)
		axis.Label.Padding, axis.Padding, axis.Tick.Length = 4, 0, 3
		steps := 8.0
		if axis == &p.X && width == columnWidth {
			steps = 5
		}
		axis.Tick.Marker = plot.TickerFunc(func(low, high float64) []plot.Tick { return roundTicks(low, high, steps) })
	}
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, gridColour
	grid.Vertical.Width, grid.Horizontal.Width = 0.5, 0.5
	c.setRanges(p)
	switch c.Kind {
	case Lines:
		c.tickValues(&p.X)
	case Progress:
		p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, plot.LogTicks{Prec: -1}
	case Dots:
		c.nameTicks(&p.X, 1)
		if c.uprightNames(width) > 0 {
			p.X.Tick.Label.Rotation, p.X.Tick.Label.XAlign, p.X.Tick.Label.YAlign = math.Pi/2, draw.XRight, draw.YCenter
		}
	case Intervals:
		c.nameTicks(&p.Y, -1)
		grid.Vertical.Color, grid.Horizontal.Color = gridColour, nil
	}
	p.Add(grid, marks(c))
	return p
}

func (c Chart) setRanges(p *plot.Plot) {
	include := func(axis *plot.Axis, v float64) { axis.Min, axis.Max = min(axis.Min, v), max(axis.Max, v) }
	values := &p.Y
	if c.Kind == Intervals {
		values = &p.X
	}
	for _, s := range c.Series {
		for _, point := range s.Points {
			if include(values, point.Y); point.hasWhisker() {
				include(values, point.Low)
				include(values, point.High)
			}
			if c.Kind != Intervals && !s.Level {
				include(&p.X, point.X)
			}
		}
	}
	if c.Zero {
		include(values, 0)
	}
	widen(&p.Y, 0.06)
	switch {
	case c.Kind == Progress:
		p.X.Min, p.X.Max = 1, max(2, p.X.Max*1.2)
	case c.LogX && p.X.Min < p.X.Max:
		factor := math.Pow(p.X.Max/p.X.Min, 0.04)
		p.X.Scale, p.X.Min, p.X.Max = plot.LogScale{}, p.X.Min/factor, p.X.Max*factor
	default:
		widen(&p.X, 0.04)
	}
}

// tickValues puts the ticks at the points' own X, if those are few or the axis is logarithmic.
func (c Chart) tickValues(axis *plot.Axis) {
	const few, leastGap = 7, 0.1 // of the axis, between two labels
	var values []float64
	for _, s := range c.Series {
		for _, point := range s.Points {
			if !s.Level {
				values = append(values, point.X)
			}
		}
	}
	if values = slices.Compact(slices.Sorted(slices.Values(values))); len(values) > few && !c.LogX {
		return
	}
	var ticks plot.ConstantTicks
	labelled := math.Inf(-1)
	for _, value := range values {
		tick := plot.Tick{Value: value}
		if at := axis.Norm(value); at-labelled >= leastGap {
			tick.Label, labelled = strconv.FormatFloat(value, 'f', -1, 64), at
		}
		ticks = append(ticks, tick)
	}
	axis.Tick.Marker = ticks
}

// perRow is the number of series that each row of Intervals must have room for.
func (c Chart) perRow() int {
	taken := map[float64]bool{}
	for _, s := range c.Series {
		for _, point := range s.Points {
			if taken[point.X] {
				return len(c.Series)
			}
			taken[point.X] = true
		}
	}
	return 1
}

// widen keeps the markers off the frame, and gives a flat or empty range some extent.
func widen(axis *plot.Axis, share float64) {
	if axis.Min > axis.Max {
		axis.Min, axis.Max = 0, 1
	}
	margin := (axis.Max - axis.Min) * share
	if size := math.Abs(axis.Max); margin <= 1e-9*size {
		margin = max(0.01, size*share)
	}
	axis.Min, axis.Max = axis.Min-margin, axis.Max+margin
}

// nameTicks puts category i at direction·i.
func (c Chart) nameTicks(axis *plot.Axis, direction float64) {
	var ticks plot.ConstantTicks
	every := 1
	if c.Kind != Intervals {
		every += len(c.Categories) / maxCategoryTicks
	}
	for i := 0; i < len(c.Categories); i += every {
		ticks = append(ticks, plot.Tick{Value: direction * float64(i), Label: shorten(c.Categories[i], maxTickLabel)})
	}
	last := direction * float64(len(c.Categories)-1)
	axis.Tick.Marker, axis.Min, axis.Max = ticks, min(0, last)-0.5, max(0, last)+0.5
}

// uprightNames returns the height that the categories' names take if they would touch side by side
// and so must stand upright, and else 0.
func (c Chart) uprightNames(width vg.Length) vg.Length {
	widest := c.widestName()
	if (widest+3)*vg.Length(min(len(c.Categories), maxCategoryTicks)) > 0.85*width {
		return widest
	}
	return 0
}

func (c Chart) widestName() (widest vg.Length) {
	for _, name := range c.Categories {
		widest = max(widest, textStyle(tickSize, nil).Width(shorten(name, maxTickLabel)))
	}
	return widest
}

// fitsColumn reports whether the chart stays legible in one column of a two-column page.
func (c Chart) fitsColumn() bool {
	const maxMarks = 30 // side by side
	switch {
	case slices.ContainsFunc(c.Series, func(s Series) bool { return key{label: s.Label}.width() > columnWidth-2*margin }):
		return false
	case c.Kind == Intervals:
		return c.widestName()+textStyle(labelSize, nil).Width(c.XLabel) < columnWidth-4*margin && c.widestName() < columnWidth/2
	}
	return len(c.Categories)*len(c.Series) <= maxMarks && textStyle(labelSize, nil).Width(c.XLabel) < 0.75*columnWidth
}
