package ratings

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

// The four observers and twelve units of Krippendorff (2011), "Computing Krippendorff's
// Alpha-Reliability", for which ordinal α is 0.815.
func TestAlphaOfPublishedExample(t *testing.T) {
	t.Parallel()
	alpha, exact := agreement([][]float64{
		{1, 1, 1}, {2, 2, 3, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}, {2, 2, 2, 2}, {1, 2, 3, 4},
		{4, 4, 4, 4}, {1, 1, 2, 1}, {2, 2, 2, 2}, {5, 5, 5}, {1, 1}, {3},
	})
	if !(math.Abs(alpha-0.815) < 0.0005) {
		t.Errorf("alpha = %v, want 0.815", alpha)
	}
	// The diagonal of the coincidence matrix is 7 + 10 + 8 + 4 + 3, of 40.
	if !(math.Abs(exact-0.8) < 1e-12) {
		t.Errorf("exact agreement = %v, want 0.8", exact)
	}
}

func TestAlphaDependsOnlyOnTheOrderOfScores(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOf(rapid.SliceOfN(rapid.IntRange(1, 7), 0, 6)).Draw(t, "items")
		alpha := func(scale func(float64) float64) float64 {
			scaled := make([][]float64, len(items))
			for i, scores := range items {
				for _, score := range scores {
					scaled[i] = append(scaled[i], scale(float64(score)))
				}
			}
			alpha, _ := agreement(scaled)
			return alpha
		}
		before, after := alpha(math.Abs), alpha(func(x float64) float64 { return -math.Exp(x) })
		if math.IsNaN(before) != math.IsNaN(after) || math.Abs(before-after) > 1e-9 || before > 1 {
			t.Fatalf("alpha %v, and %v on another scale", before, after)
		}
	})
}

func read(text string) (*Set, error) { return Format{}.Read(strings.NewReader(text), "r.csv", "") }

func TestReadAsPeopleSave(t *testing.T) {
	t.Parallel()
	const want = "[fluency içerik] [{{ 1 a} x [4 -0.5] } {{ 1 a} y [NaN 2] }]"
	for _, text := range []string{
		"id,system,rater,fluency,içerik\n1,a,x,4,-0.5\n1,a,y,,2\n2,a,x,,\n",
		"\uFEFFPuanlar;;;;\r\n;;;;\r\nFluency;ID;İçerik;System;RATER\r\n4,00;1;\u22120,5;a;x\r\nNA;1; 2 ;a;y\r\n",
		",id,system,rater,fluency,ic\u0327erik,yorum,comment,unused\n0,1,a,x,4.0,-5e-1,iyi,3,\n1,1,a,y,n/a,2,,,\n",
	} {
		set, err := read(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got := fmt.Sprint(set.Aspects, set.Rows); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	t.Parallel()
	const header = "id,system,fluency\n"
	for text, want := range map[string]string{
		header + "1,a,good\n2,a,4\n":     `r.csv:2: fluency is "good"`,
		header + "1,a,4\n2,a,3-May\n":    `r.csv:3: fluency is "3-May"`,
		header + "1,a,good\n":            `r.csv:2: fluency is "good"`,
		header + "1,a,Inf\n":             `r.csv:2: fluency is "Inf"`,
		header + "1,a,4\n,a,4\n":         "r.csv:3: scores without an id",
		header + "1,a,4\n1,a,5\n":        `r.csv:3: "1" of "a" was rated on line 2 already; a column "rater"`,
		header + "1,a,\n":                "r.csv: no score",
		"id,model,fluency\n1,a,4\n":      `no column "system"`,
		"id,system\n1,a\n":               "0 columns for aspects",
		"id,system,tone,Tone\n1,a,1,2\n": `two columns are named "Tone"`,
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestByItemAveragesTheRatersWhoGaveAScore(t *testing.T) {
	t.Parallel()
	set, err := read("id,system,rater,a,b\n2,s,x,5,\n1,s,x,1,\n1,s,y,2,4\n")
	if got, want := fmt.Sprint(set.ByItem()), "[{{ 1 s}  [1.5 4] } {{ 2 s}  [5 NaN] }]"; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

// Whatever is read can be written, and then reads the same.
func FuzzRead(f *testing.F) {
	f.Add("id,system,rater,fluency\n'-1,'=a,x,4\n2,\"b,c\",,0.1\n")
	f.Add("corpus;id;system;a;b\nc;1;s;1,5;\nc;2;s;;2\n")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := read(text)
		if err != nil {
			return
		}
		written, err := set.MarshalText()
		if err != nil {
			t.Fatal(err)
		}
		again, err := read(string(written))
		if err != nil || fmt.Sprint(again.Rows) != fmt.Sprint(set.Rows) {
			t.Fatalf("%q was written as %q: %v", text, written, err)
		}
	})
}

func TestFindSystem(t *testing.T) {
	t.Parallel()
	systems := []System{{"files path=mT5.txt", "mT5"}, {"lead n=1", "lead"}, {"lead n=2", "lead"}, {"Işık", ""}, {"a", ""}, {"A", ""}}
	for name, want := range map[string]string{
		"mT5": "0 <nil>", "MT5": "0 <nil>", "lead n=2": "2 <nil>", "ışık": "3 <nil>", "A": "5 <nil>",
		"lead": `could be "lead n=1" or "lead n=2"`, "mT6": `unknown system "mT6"`,
	} {
		if got := fmt.Sprint(FindSystem(name, systems)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
	}
}
