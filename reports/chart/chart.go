// Package chart draws plots fit for print, as PNG, PDF and SVG. The same chart always gives the same bytes.
package chart

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Kind says how a chart shows its points.
type Kind int

const (
	// Lines joins each series' points, which come in rising X.
	Lines Kind = iota
	// Progress is Lines for long series on a logarithmic X, with a marker only at the end.
	Progress
	// Dots puts the series side by side within each category.
	Dots
	// Bars is Dots over a bar that reaches their mean.
	Bars
	// Intervals has a category on each row, and there a point at Y with a whisker from Low to High.
	Intervals
)

// Chart is a plot with its texts.
type Chart struct {
	Kind           Kind
	Title          string
	XLabel, YLabel string
	Categories     []string // if set, a point's X is an index into them
	Series         []Series
	Footer         string // in small print at the bottom
}

// Series is a set of points with one colour, marker and dash. It is in the legend if it has a label.
type Series struct {
	Label  string
	Points []Point
}

// Point is one finite value.
type Point struct {
	X, Y      float64
	Low, High float64 // for Intervals
}

// plot sets up the axes and the data; the page adds the other texts around it.
func (c Chart) plot() *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.X.Label.Text, p.Y.Label.Text = shorten(c.XLabel, maxAxisLabel), shorten(c.YLabel, maxAxisLabel)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans(labelSize), sans(tickSize)
		axis.Label.Padding, axis.Padding, axis.Tick.Length = 4, 0, 3
		axis.Tick.Marker = plot.TickerFunc(roundTicks)
	}
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, gridColour
	grid.Vertical.Width, grid.Horizontal.Width = 0.5, 0.5
	c.setRanges(p)
	switch c.Kind {
	case Progress:
		p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, plot.LogTicks{Prec: -1}
	case Dots, Bars:
		c.nameTicks(&p.X, 1)
		if c.uprightNames() > 0 {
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
	for _, s := range c.Series {
		for _, point := range s.Points {
			if c.Kind == Intervals {
				include(&p.X, point.Low)
				include(&p.X, point.High)
			} else {
				include(&p.X, point.X)
				include(&p.Y, point.Y)
			}
		}
	}
	if c.Kind == Bars {
		include(&p.Y, 0)
	}
	fromZero := c.Kind == Bars && p.Y.Min == 0
	widen(&p.Y, 0.06)
	if fromZero {
		p.Y.Min = 0
	}
	if c.Kind == Progress {
		p.X.Min, p.X.Max = 1, max(2, p.X.Max*1.2)
	} else {
		widen(&p.X, 0.03)
	}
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
func (c Chart) uprightNames() vg.Length {
	widest := vg.Length(0)
	for _, name := range c.Categories {
		widest = max(widest, textStyle(tickSize, nil).Width(shorten(name, maxTickLabel)))
	}
	if (widest+3)*vg.Length(min(len(c.Categories), maxCategoryTicks)) > 0.85*width {
		return widest
	}
	return 0
}
