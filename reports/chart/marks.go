package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// maxMarkers on one line leave it readable.
const maxMarkers = 60

// marks draws a chart's data.
type marks Chart

// pen draws one series, in the units of its data.
type pen struct {
	draw.Canvas
	look
	at func(x, y float64) vg.Point
}

// Plot implements plot.Plotter.
func (m marks) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	at := func(px, py float64) vg.Point { return vg.Point{X: x(px), Y: y(py)} }
	slot := 0.8 / float64(len(m.Series)) // of a category's width
	if m.Kind == Dots {
		slot *= 0.7
		for i := range max(0, len(m.Categories)-1) {
			between := x(float64(i) + 0.5)
			c.StrokeLine2(draw.LineStyle{Color: footerColour, Width: 0.3}, between, c.Min.Y, between, c.Max.Y)
		}
	}
	if rule := (draw.LineStyle{Color: footerColour, Width: 0.8}); m.Zero && m.Kind == Intervals {
		c.StrokeLine2(rule, x(0), c.Min.Y, x(0), c.Max.Y)
	} else if m.Zero {
		c.StrokeLine2(rule, c.Min.X, y(0), c.Max.X, y(0))
	}
	for i, s := range m.Series {
		pen := pen{c, look(i), at}
		offset := slot * (float64(i) - float64(len(m.Series)-1)/2)
		switch m.Kind {
		case Lines:
			pen.curve(s, vg.Length(offset)*min(12, 3*vg.Length(len(m.Series))))
		case Progress:
			pen.join(corners(s.Points))
			pen.mark(s.Points[max(0, len(s.Points)-1):], 0)
		case Dots:
			pen.mark(s.Points, offset)
		case Intervals:
			if Chart(m).perRow() == 1 {
				offset = 0
			}
			pen.intervals(s.Points, offset)
		}
	}
}

// curve draws a series of Lines. One with whiskers is moved sideways by shift, so that it hides no other's.
func (p pen) curve(s Series, shift vg.Length) {
	if s.Level {
		y := p.at(1, s.Points[0].Y).Y
		p.StrokeLine2(p.line(), p.Min.X, y, p.Max.X, y)
		return
	}
	if at := p.at; slices.ContainsFunc(s.Points, Point.hasWhisker) {
		p.at = func(x, y float64) vg.Point { return at(x, y).Add(vg.Point{X: shift}) }
	}
	for _, point := range s.Points {
		if point.hasWhisker() {
			p.StrokeLines(draw.LineStyle{Color: p.colour(), Width: 0.5}, []vg.Point{p.at(point.X, point.Low), p.at(point.X, point.High)})
		}
	}
	p.join(s.Points)
	p.mark(s.Points, 0)
}

func (p pen) join(points []Point) {
	line := make([]vg.Point, len(points))
	for i, point := range points {
		line[i] = p.at(point.X, point.Y)
	}
	p.StrokeLines(p.line(), line)
}

// corners leaves out the points inside flat stretches.
func corners(points []Point) []Point {
	var kept []Point
	for i, point := range points {
		if i == 0 || i == len(points)-1 || points[i-1].Y != point.Y || points[i+1].Y != point.Y {
			kept = append(kept, point)
		}
	}
	return kept
}

func (p pen) mark(points []Point, offset float64) {
	for i := 0; i < len(points); i += 1 + (len(points)-1)/maxMarkers {
		p.DrawGlyphNoClip(p.marker(), p.at(points[i].X+offset, points[i].Y))
	}
}

func (p pen) intervals(points []Point, offset float64) {
	for _, point := range points {
		row := -point.X - offset
		if point.hasWhisker() {
			p.StrokeLines(draw.LineStyle{Color: p.colour(), Width: 1.1}, []vg.Point{p.at(point.Low, row), p.at(point.High, row)})
		}
		p.DrawGlyphNoClip(p.marker(), p.at(point.Y, row))
	}
}
