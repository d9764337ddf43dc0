package chart

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"math"
	"strings"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// pdfCanvas stands in for gonum's vgpdf, which encodes text as Windows-1252 and so loses ğ, ı, İ and ş.
// It takes y upwards, where fpdf takes it downwards.
type pdfCanvas struct {
	*fpdf.Fpdf
	height float64
}

func (d *drawing) pdf() ([]byte, error) {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: d.width.Points(), Ht: d.height.Points()}})
	// Left alone, fpdf writes the time of day and its objects in map order.
	epoch := time.Unix(0, 0).UTC()
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetCatalogSort(true)
	// fpdf writes into the font's bytes while it makes a subset of them.
	doc.AddUTF8FontFromBytes("LiberationSans", "", bytes.Clone(liberationsansregular.TTF))
	doc.AddPage()
	doc.SetFont("LiberationSans", "", tickSize)
	if err := d.replay(pdfCanvas{doc, d.height.Points()}); err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err := doc.Output(&b)
	return b.Bytes(), err
}

func (c pdfCanvas) xy(p vg.Point) (x, y float64) { return p.X.Points(), c.height - p.Y.Points() }

func (c pdfCanvas) SetLineWidth(w vg.Length) { c.Fpdf.SetLineWidth(w.Points()) }
func (c pdfCanvas) Rotate(radians float64)   { c.TransformRotate(radians*180/math.Pi, 0, c.height) }
func (c pdfCanvas) Translate(p vg.Point)     { c.TransformTranslate(p.X.Points(), -p.Y.Points()) }
func (c pdfCanvas) Scale(x, y float64)       { c.TransformScale(100*x, 100*y, 0, c.height) }
func (c pdfCanvas) Push()                    { c.TransformBegin() }
func (c pdfCanvas) Pop()                     { c.TransformEnd() }
func (c pdfCanvas) Stroke(path vg.Path)      { c.draw(path, "D") }
func (c pdfCanvas) Fill(path vg.Path)        { c.draw(path, "F") }

func (c pdfCanvas) DrawImage(vg.Rectangle, image.Image) {
	c.SetError(errors.New("a chart's PDF cannot hold images"))
}

func (c pdfCanvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	points := make([]float64, len(pattern))
	for i, length := range pattern {
		points[i] = length.Points()
	}
	c.SetDashPattern(points, offset.Points())
}

func (c pdfCanvas) SetColor(colour color.Color) {
	rgb := color.RGBAModel.Convert(colour).(color.RGBA)
	r, g, b := int(rgb.R), int(rgb.G), int(rgb.B)
	c.SetDrawColor(r, g, b)
	c.SetFillColor(r, g, b)
	c.SetTextColor(r, g, b)
}

// draw takes what charts are made of: straight lines and whole circles.
func (c pdfCanvas) draw(path vg.Path, style string) {
	for _, part := range path {
		if part.Type == vg.ArcComp {
			x, y := c.xy(part.Pos)
			c.Circle(x, y, part.Radius.Points(), style)
			return
		}
	}
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			c.MoveTo(c.xy(part.Pos))
		case vg.LineComp:
			c.LineTo(c.xy(part.Pos))
		case vg.CloseComp:
			c.ClosePath()
		}
	}
	c.DrawPath(style)
}

func (c pdfCanvas) FillString(face font.Face, at vg.Point, text string) {
	c.SetFontSize(face.Font.Size.Points())
	x, y := c.xy(at)
	c.Text(x, y, strings.Map(func(r rune) rune {
		if glyph, _ := face.Face.GlyphIndex(nil, r); glyph == 0 {
			return '?'
		}
		return r
	}, text))
}
