package chart

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// DPI is the resolution of a PNG.
const DPI = 300

// Images holds a chart in each format.
type Images struct {
	PNG, PDF, SVG []byte
}

// Render lays the chart out once, and draws it in each format.
func (c Chart) Render() (Images, error) {
	var d drawing
	d.height = c.page().record(&d.Canvas)
	var images Images
	var errs [3]error
	images.PNG, errs[0] = d.png()
	images.PDF, errs[1] = d.pdf()
	images.SVG, errs[2] = d.svg()
	return images, errors.Join(errs[:]...)
}

// drawing hangs down from y = 0.
type drawing struct {
	recorder.Canvas
	height vg.Length
}

func (d *drawing) replay(c vg.Canvas) error {
	c.Push()
	defer c.Pop()
	c.Translate(vg.Point{Y: d.height})
	return d.ReplayOn(c)
}

func (d *drawing) svg() ([]byte, error) {
	c := vgsvg.New(width, d.height)
	c.SetColor(color.White)
	c.Fill(vg.Rectangle{Max: vg.Point{X: width, Y: d.height}}.Path())
	if err := d.replay(c); err != nil {
		return nil, err
	}
	var b bytes.Buffer
	_, err := c.WriteTo(&b)
	// Arial and Helvetica have the widths of Liberation Sans, which few readers have installed.
	const family = "font-family:Liberation Sans"
	return bytes.ReplaceAll(b.Bytes(), []byte(family), []byte(family+",Arial,Helvetica,sans-serif")), err
}

func (d *drawing) png() ([]byte, error) {
	c := vgimg.NewWith(vgimg.UseWH(width, d.height), vgimg.UseDPI(DPI))
	if err := d.replay(c); err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&b, paletted(c.Image().(*image.RGBA)))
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
