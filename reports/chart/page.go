package chart

import (
	"image/color"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
)

const (
	maxParagraph = 600 // characters of a title or a footer
	sampleWidth  = 26  // of a legend's piece of line
)

// page stacks the title, the plot, the legend and the footer, so that none covers another.
type page struct {
	Chart
	width         vg.Length
	title, footer []string // lines
	legend        [][]key  // rows
}

// key is an entry of the legend.
type key struct {
	look
	label string
	level bool
	x     vg.Length
}

func (k key) width() vg.Length {
	return sampleWidth + 4 + textStyle(tickSize, nil).Width(shorten(k.label, maxLegendLabel))
}

func (c Chart) page(width vg.Length) page {
	p := page{Chart: c, width: width, title: wrap(c.Title, titleSize), footer: wrap(c.Footer, footerSize)}
	var row []key
	x := vg.Length(0)
	endRow := func() {
		for i := range row {
			row[i].x += (width - x + rowHeight) / 2
		}
		p.legend, row, x = append(p.legend, row), nil, 0
	}
	for i, s := range c.Series {
		if s.Label == "" {
			continue
		}
		k := key{look: look(i), label: s.Label, level: s.Level}
		size := k.width()
		if x > 0 && x+size > width-2*margin {
			endRow()
		}
		k.x = x
		row = append(row, k)
		x += size + rowHeight
	}
	if row != nil {
		endRow()
	}
	return p
}

// wrap breaks a text into lines that fit the page.
func wrap(text string, size vg.Length) []string {
	var lines []string
	style, used := textStyle(size, nil), vg.Length(0)
	for word := range strings.FieldsSeq(shorten(text, maxParagraph)) {
		if used += style.Width(" " + word); lines == nil || used > pageWidth-2*margin {
			lines, used = append(lines, word), style.Width(word)
		} else {
			lines[len(lines)-1] += " " + word
		}
	}
	return lines
}

// record draws the page from the top down, with its upper edge at y = 0, and returns its height.
func (p page) record(r *recorder.Canvas) vg.Length {
	c, y := draw.Canvas{Canvas: r}, vg.Length(-margin)
	paragraph := func(lines []string, size vg.Length, colour color.Color) {
		for _, line := range lines {
			c.FillText(textStyle(size, colour), vg.Point{X: margin, Y: y}, line)
			y -= size * 1.25
		}
		if lines != nil {
			y -= margin
		}
	}
	paragraph(p.title, titleSize, color.Black)

	height := p.plotHeight()
	c.Rectangle = vg.Rectangle{Min: vg.Point{X: margin, Y: y - height}, Max: vg.Point{X: p.width - margin, Y: y}}
	p.plot(p.width).Draw(c)
	y -= height + margin

	for _, row := range p.legend {
		for _, key := range row {
			p.drawKey(c, key, y-rowHeight/2.0)
		}
		y -= rowHeight
	}
	y -= margin / 2
	paragraph(p.footer, footerSize, footerColour)
	return -y
}

func (p page) plotHeight() vg.Length {
	switch {
	case p.Kind == Intervals:
		const perSeries = 6
		return vg.Length(max(rowHeight, perSeries*(p.perRow()+1))*len(p.Categories) + 3*rowHeight)
	case p.width == columnWidth:
		return columnPlotHeight + p.uprightNames(p.width)
	}
	return plotHeight + p.uprightNames(p.width)
}

func (p page) drawKey(c draw.Canvas, k key, y vg.Length) {
	left, right := k.x, k.x+sampleWidth
	switch p.Kind {
	case Lines, Progress:
		c.StrokeLine2(k.line(), left, y, right, y)
	default:
		left = right - 2*margin
	}
	if !k.level {
		c.DrawGlyphNoClip(k.marker(), vg.Point{X: (left + right) / 2, Y: y})
	}
	style := textStyle(tickSize, color.Black)
	style.YAlign = draw.YCenter
	c.FillText(style, vg.Point{X: right + 4, Y: y + 1}, shorten(k.label, maxLegendLabel))
}
