package chart

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// dpi is the resolution of a PNG.
const dpi = 300

// Images holds a chart in each format. The bare ones have no title or footer, so that a caption can go with them,
// and are as wide as one of two columns if the chart allows.
type Images struct {
	PNG, PDF, SVG    []byte
	BarePDF, BareSVG []byte
}

// Render draws the chart in each format.
func (c Chart) Render() (Images, error) {
	for _, s := range c.Series {
		for _, point := range s.Points {
			// The rasterizer would never finish a line to such a point.
			if !s.Level && math.IsNaN(0*point.X) || math.IsNaN(0*point.Y) || point.hasWhisker() && math.IsInf(point.High-point.Low, 0) {
				return Images{}, fmt.Errorf("the plot %q has a value that is not finite", c.Title)
			}
		}
	}
	var images Images
	var errs [5]error
	whole := c.draw(pageWidth)
	images.PNG, errs[0] = whole.png()
	images.PDF, errs[1] = whole.pdf()
	images.SVG, errs[2] = whole.svg()
	c.Title, c.Footer = "", ""
	width := pageWidth
	if c.fitsColumn() {
		width = columnWidth
	}
	bare := c.draw(width)
	images.BarePDF, errs[3] = bare.pdf()
	images.BareSVG, errs[4] = bare.svg()
	return images, errors.Join(errs[:]...)
}

// drawing hangs down from y = 0.
type drawing struct {
	recorder.Canvas
	width, height vg.Length
}

func (c Chart) draw(width vg.Length) *drawing {
	d := &drawing{width: width}
	d.height = c.page(width).record(&d.Canvas)
	return d
}

func (d *drawing) replay(c vg.Canvas) error {
	c.Push()
	defer c.Pop()
	c.Translate(vg.Point{Y: d.height})
	return d.ReplayOn(c)
}

func (d *drawing) svg() ([]byte, error) {
	c := vgsvg.New(d.width, d.height)
	c.SetColor(color.White)
	c.Fill(vg.Rectangle{Max: vg.Point{X: d.width, Y: d.height}}.Path())
	if err := d.replay(c); err != nil {
		return nil, err
	}
	var b bytes.Buffer
	if _, err := c.WriteTo(&b); err != nil {
		return nil, err
	}
	// Few readers have Liberation Sans, so name fonts like it, and hold each text to the width that was laid out.
	const family, start = "font-family:Liberation Sans", "<text "
	rest := strings.ReplaceAll(b.String(), family, family+",Arial,Helvetica,sans-serif")
	var svg []byte
	for _, action := range d.Actions {
		if text, is := action.(*recorder.FillString); is {
			var before string
			before, rest, _ = strings.Cut(rest, start)
			length := textStyle(text.Size, nil).Width(text.String)
			svg = fmt.Appendf(svg, `%s%stextLength="%.2f" lengthAdjust="spacingAndGlyphs" `, before, start, length)
		}
	}
	return append(svg, rest...), nil
}

func (d *drawing) png() ([]byte, error) {
	// Left to itself, vgimg would make the image twice, and blend each letter's pixels, which are smooth already.
	img := image.NewRGBA(image.Rect(0, 0, int(math.Round(d.width.Dots(dpi))), int(math.Round(d.height.Dots(dpi)))))
	context := gg.NewContextForRGBA(img)
	context.SetLineCapButt()
	context.InvertY()
	context.SetInterpolator(draw.NearestNeighbor)
	if err := d.replay(vgimg.NewWith(vgimg.UseImageWithContext(img, context), vgimg.UseDPI(dpi))); err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&b, paletted(img))
	return b.Bytes(), err
}

// paletted keeps to our colours and their tints, which are all that smoothed edges on white need.
// Such an image is several times quicker to encode than a full-colour one.
func paletted(img *image.RGBA) *image.Paletted {
	const tints = 36 // seven colours' worth fits in a byte
	palette := color.Palette{color.White}
	for _, c := range colours {
		for i := 1; i <= tints; i++ {
			palette = append(palette, tint(c, float64(i)/tints))
		}
	}
	out := image.NewPaletted(img.Rect, palette)
	nearest := map[uint32]uint8{}
	last, index := ^uint32(0), uint8(0)
	for i := range out.Pix {
		pixel := img.Pix[4*i : 4*i+4]
		if key := binary.LittleEndian.Uint32(pixel); key != last {
			var known bool
			if index, known = nearest[key]; !known {
				index = uint8(palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
				nearest[key] = index
			}
			last = key
		}
		out.Pix[i] = index
	}
	return out
}
