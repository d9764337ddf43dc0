package chart

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"ozet/reports/table"
)

// Sizes are in points.
const (
	pageWidth, columnWidth       = 5.5 * vg.Inch, 3.1 * vg.Inch // of the text of a page, and of one of two columns
	plotHeight, columnPlotHeight = 2.9 * vg.Inch, 2.2 * vg.Inch
	rowHeight                    = 13 // of a legend's entry, and of a category of Intervals
	margin                       = 6

	titleSize, labelSize, tickSize, footerSize = 10, 9.5, 8.5, 5.5

	maxAxisLabel, maxTickLabel, maxLegendLabel = 50, 48, 90 // characters
	maxCategoryTicks                           = 38
)

var (
	gridColour   = color.Gray{Y: 0xdd}
	footerColour = color.Gray{Y: 0x55}

	// colours are Okabe and Ito's for colour-blind readers, without the yellow that fades on white.
	colours = []color.RGBA{
		{0x00, 0x72, 0xb2, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0x00, 0x00, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff},
		{0xd5, 0x5e, 0x00, 0xff}, {0xcc, 0x79, 0xa7, 0xff}, {0x56, 0xb4, 0xe9, 0xff},
	}
	dashes  = [][]vg.Length{nil, {6, 3}, {1, 2.5}, {7, 3, 1, 3}, {3, 3}}
	markers = []marker{
		{0, 0, false}, {4, 45, false}, {3, 90, false}, {4, 0, true}, {3, 270, false}, {0, 0, true}, {4, 45, true}, {3, 90, true},
	}
)

// marker is a circle, or a regular polygon with its first corner at an angle in degrees.
type marker struct {
	corners, angle float64
	hollow         bool
}

// DrawGlyph implements draw.GlyphDrawer.
func (m marker) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	var path vg.Path
	if m.corners == 0 {
		path.Move(at.Add(vg.Point{X: style.Radius}))
		path.Arc(at, style.Radius, 0, 2*math.Pi)
	}
	for i := 0.0; i < m.corners; i++ {
		sin, cos := math.Sincos((m.angle + 360*i/m.corners) * math.Pi / 180)
		corner := at.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(1.3 * style.Radius))
		if i == 0 {
			path.Move(corner)
		} else {
			path.Line(corner)
		}
	}
	path.Close()
	if m.hollow {
		c.SetColor(color.White)
	}
	c.Fill(path)
	c.SetLineStyle(draw.LineStyle{Color: style.Color, Width: 0.9})
	c.Stroke(path)
}

// look is the index of a series. With 5 dashes and 8 markers, 40 lines differ even without colour.
type look int

func (l look) colour() color.RGBA { return colours[int(l)%len(colours)] }

func (l look) line() draw.LineStyle {
	return draw.LineStyle{Color: l.colour(), Width: 1.1, Dashes: dashes[int(l)%len(dashes)]}
}

func (l look) marker() draw.GlyphStyle {
	return draw.GlyphStyle{Color: l.colour(), Radius: 2.1, Shape: markers[int(l)%len(markers)]}
}

// tint mixes a share of c with white.
func tint(c color.RGBA, share float64) color.RGBA {
	mix := func(v uint8) uint8 { return 0xff - uint8(math.Round(share*float64(0xff-v))) }
	return color.RGBA{mix(c.R), mix(c.G), mix(c.B), 0xff}
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

func textStyle(size vg.Length, c color.Color) draw.TextStyle {
	return draw.TextStyle{Color: c, Font: sans(size), Handler: plot.DefaultTextHandler, YAlign: draw.YTop}
}

// shorten cuts the middle out of a long text, since labels that start alike tend to differ at their end.
func shorten(s string, limit int) string {
	runes := []rune(table.OneLine(s))
	if len(runes) <= limit {
		return string(runes)
	}
	return string(runes[:limit/2-1]) + "…" + string(runes[len(runes)-limit/2:])
}

// roundTicks marks at most so many steps of 1, 2 or 5 times a power of ten, all with the same decimals.
func roundTicks(low, high, maxSteps float64) []plot.Tick {
	exponent := int(math.Floor(math.Log10((high - low) / maxSteps)))
	step := math.Pow10(exponent)
	for _, factor := range []float64{1, 2, 5, 10} {
		if step = factor * math.Pow10(exponent); (high-low)/step <= maxSteps {
			exponent += int(factor) / 10
			break
		}
	}
	var ticks []plot.Tick
	for i := int64(math.Ceil(low / step)); float64(i)*step <= high; i++ {
		value := float64(i) * step
		ticks = append(ticks, plot.Tick{Value: value, Label: strings.Replace(strconv.FormatFloat(value, 'f', max(0, -exponent), 64), "-", "−", 1)})
	}
	return ticks
}
