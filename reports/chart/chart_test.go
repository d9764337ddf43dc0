package chart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"
	"math"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

const turkish = "Işık ĞÜŞİÖÇ ğüşıöç"

func example(kind Kind) Chart {
	c := Chart{Kind: kind, Title: turkish, XLabel: "threshold", YLabel: "ROUGE-2 F", Footer: "corpus:<script>|中😀|(a)\\"}
	for s := range 4 {
		series := Series{Label: fmt.Sprint("Series ", s)}
		for x := 1.0; x < 12; x++ {
			y := 0.2 + 0.002*x*float64(s) - 0.0004*x*x
			series.Points = append(series.Points, Point{x, y, y - 0.01, y + 0.01})
		}
		c.Series = append(c.Series, series)
	}
	if kind >= Dots {
		c.Categories = strings.Split("a b c d e f g h i j k l", " ")
	}
	return c
}

func render(t testing.TB, c Chart) Images {
	images, err := c.Render()
	if err != nil {
		t.Fatal(err)
	}
	return images
}

func TestEveryKindIsRepeatableAndKeepsItsText(t *testing.T) {
	for kind := Lines; kind <= Intervals; kind++ {
		images := render(t, example(kind))
		if !reflect.DeepEqual(images, render(t, example(kind))) {
			t.Errorf("kind %d: two renderings differ", kind)
		}
		if config, err := png.DecodeConfig(bytes.NewReader(images.PNG)); err != nil || config.Width != 1650 {
			t.Errorf("kind %d: the PNG is %d wide, %v", kind, config.Width, err)
		}
		text := ""
		for decoder := xml.NewDecoder(bytes.NewReader(images.SVG)); ; {
			token, err := decoder.Token()
			if err == io.EOF {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			if data, is := token.(xml.CharData); is {
				text += string(data)
			}
		}
		for _, want := range []string{turkish, "<script>", "Series 3", "threshold", "ROUGE-2 F"} {
			if !strings.Contains(text, want) {
				t.Errorf("kind %d: the SVG lacks %q", kind, want)
			}
		}
	}
}

func TestPDFKeepsTurkishLetters(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	cmd := exec.Command("pdftotext", "-", "-")
	cmd.Stdin = bytes.NewReader(render(t, example(Lines)).PDF)
	if text, err := cmd.Output(); err != nil || !strings.Contains(string(text), turkish) || !strings.Contains(string(text), `|??|(a)\`) {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestFlatAndEmptyDataAreDrawn(t *testing.T) {
	for kind := Lines; kind <= Intervals; kind++ {
		for _, points := range [][]Point{nil, {{X: 1}}} {
			images := render(t, Chart{Kind: kind, Categories: []string{"a", "b"}, Series: []Series{{Points: points}}})
			if bytes.Contains(images.SVG, []byte("NaN")) {
				t.Errorf("kind %d, %v: the SVG holds NaN", kind, points)
			}
		}
	}
}

func TestValuesThatAreNotFinite(t *testing.T) {
	c := Chart{Kind: Intervals, Categories: []string{"a"}, Series: []Series{{Points: []Point{{0, 0.5, math.NaN(), math.NaN()}}}}}
	render(t, c) // a point needs no whisker
	c.Series[0].Points[0].Y = math.Inf(1)
	if _, err := c.Render(); err == nil {
		t.Error("an infinite value was drawn")
	}
}

func TestLinesDifferWithoutColour(t *testing.T) {
	seen := map[string]bool{}
	for l := range look(40) {
		seen[fmt.Sprintf("%v %v", l.line().Dashes, l.marker().Shape)] = true
	}
	if len(seen) != 40 {
		t.Errorf("40 series have %d looks", len(seen))
	}
}

func TestTicksAreFewDistinctAndInRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := rapid.Float64Range(-100, 100).Draw(t, "low")
		high := low + rapid.Float64Range(1e-6, 1e6).Draw(t, "extent")
		ticks, labels := roundTicks(low, high, 8), map[string]bool{}
		for _, tick := range ticks {
			labels[tick.Label] = true
			if tick.Value < low-1e-9 || tick.Value > high {
				t.Fatalf("%v is out of range", tick)
			}
		}
		if len(ticks) < 3 || len(ticks) > 9 || len(labels) != len(ticks) {
			t.Fatalf("got %v", ticks)
		}
	})
}

func BenchmarkRender(b *testing.B) {
	for b.Loop() {
		render(b, example(Lines))
	}
}
