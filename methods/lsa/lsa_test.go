package lsa

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/methods/sparse"
	"ozet/turkish/lang"
)

var flood = []string{"baraj doldu baraj taştı", "köy yolu kapandı", "baraj suyu köy yolu bastı", "ekip köy halkı taşıdı ekip döndü",
	"vali baraj ekip denetledi", "yağmur dindi", "yağmur suyu çekildi yolu açıldı"}

func number(sentences []string) ([][]int32, int) {
	var v lang.Vocabulary
	var terms [][]int32
	for _, s := range sentences {
		terms = append(terms, v.AppendIDs(nil, lang.Turkish, s))
	}
	return terms, len(v.Words)
}

func picks(t *testing.T, v param.Values, n int, sentences ...string) []int {
	t.Helper()
	return methodtest.Summarize(t, Method, v, methods.Length{Sentences: n}, methodtest.Topic(sentences)).Sources
}

// The expected figures are from numpy.linalg.svd of the whole matrix, with each formula as printed.
func TestAgainstNumPy(t *testing.T) {
	t.Parallel()
	m := LogIDF(number(flood))
	s := Decompose(m)
	for name, c := range map[string][2][]float64{
		"values":   {s.Values, {4.809490, 4.289284, 3.808204, 3.159476, 2.939026, 2.406824, 2.267560}},
		"salience": {Salience(m), {12.988590, 8.462343, 13.128974, 20.768306, 13.362490, 7.043334, 15.682444}},
		"links":    {s.First(4).Links(0.02), {3, 4, 5, 3, 5, 2, 4}},
		"lengths":  {s.First(3).Lengths(), {3.015078, 1.200412, 2.582388, 4.423799, 2.519562, 0.775353, 3.508817}},
		"cross":    {s.First(3).Cross(), {3.540367, 0.787069, 4.063075, 3.862603, 3.535118, 0, 3.089105}},
	} {
		if !floats.EqualApprox(c[0], c[1], 1e-6) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
	if got := s.Winners(); !slices.Equal(got, []int{3, 6, 0, 4, 5, 1, 2}) {
		t.Errorf("winners %v", got)
	}
	for _, c := range []struct {
		values param.Values
		want   []int
	}{
		{param.Values{"variant": "gong-liu"}, []int{0, 3, 6}},
		{param.Values{"variant": "steinberger"}, []int{3, 4, 6}}, // six topics reach half of the first
		{param.Values{"variant": "steinberger", "dimensions": "3"}, []int{0, 3, 6}},
		{param.Values{"variant": "cross"}, []int{0, 4, 6}},
		{param.Values{"variant": "cross", "dimensions": "3"}, []int{0, 2, 3}},
	} {
		if got := picks(t, c.values, 3, flood...); !slices.Equal(got, c.want) {
			t.Errorf("%v picks %v, want %v", c.values, got, c.want)
		}
	}
}

// Few terms and short sentences give many repeated singular values, copies and empty sentences.
func drawSentences(t *rapid.T) [][]int32 {
	return rapid.SliceOfN(rapid.SliceOfN(rapid.Int32Range(0, 11), 0, 4), 1, 10).Draw(t, "sentences")
}

func TestAgainstTheFullSVD(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := LogIDF(drawSentences(t), 12)
		n := len(m.Rows)
		a := mat.NewDense(12, n, nil)
		for i, row := range m.Rows {
			for _, e := range row {
				a.Set(int(e.Term), i, e.Weight)
			}
		}
		var svd mat.SVD
		var v, gram mat.Dense
		svd.Factorize(a, mat.SVDThin)
		svd.VTo(&v)
		gram.Mul(a.T(), a)
		s, values, salience := Decompose(m), svd.Values(nil), Salience(m)
		if !floats.EqualApprox(s.Values, values[:svd.Rank(1e-10)], 1e-7) {
			t.Fatalf("values %v, want %v", s.Values, values)
		}
		for i := range n {
			square := 0.0
			for k, value := range values {
				square += math.Pow(value*value*v.At(i, k), 2)
			}
			if math.Abs(salience[i]-math.Sqrt(square)) > 1e-7 {
				t.Fatalf("salience of %d is %v, want %v", i, salience[i], math.Sqrt(square))
			}
			for j := range n {
				product := 0.0
				for k, topic := range s.Topics {
					product += topic[i] * s.Values[k] * s.Values[k] * topic[j]
				}
				if math.Abs(product-gram.At(i, j)) > 1e-6 {
					t.Fatalf("V·S²·Vᵀ has %v at %d, %d, and AᵀA %v", product, i, j, gram.At(i, j))
				}
			}
		}
	})
}

func TestLeadingTopicsAreThoseOfTheWhole(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m, k := LogIDF(drawSentences(t), 12), rapid.IntRange(1, 10).Draw(t, "k")
		got, want := reduce(m, k), Decompose(m).First(k)
		if !slices.Equal(got.Values, want.Values) || !floats.EqualApprox(slices.Concat(got.Topics...), slices.Concat(want.Topics...), 1e-12) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// Sentences that share no term give one value many times over, and those that share one give close values.
func TestTopicsOfManySentencesAreOrthonormalEigenvectors(t *testing.T) {
	t.Parallel()
	const n = 150
	sentences := make([][]int32, n)
	for i := range int32(n) {
		if sentences[i] = []int32{i}; i >= n/2 {
			sentences[i] = []int32{i, i + 1}
		}
	}
	m := sparse.Counts(sentences, n+1)
	s := Decompose(m)
	if len(s.Topics) != n {
		t.Fatalf("%d topics", len(s.Topics))
	}
	for k, topic := range s.Topics {
		for i, row := range m.Rows {
			image := 0.0
			for j, other := range m.Rows {
				image += row.Dot(other) * topic[j]
			}
			product := floats.Dot(topic, s.Topics[i])
			if i == k {
				product--
			}
			if math.Abs(image-s.Values[k]*s.Values[k]*topic[i]) > 1e-11 || math.Abs(product) > 1e-11 {
				t.Fatalf("topic %d is off at sentence or topic %d", k, i)
			}
		}
	}
}

// Another library, or another processor, may return any rotation of a repeated value's vectors.
func TestRepeatedValuesHaveOneBasis(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		sin, cos := math.Sincos(rapid.Float64Range(0, 7).Draw(t, "angle"))
		flip, r := rapid.SampledFrom([]float64{1, -1}).Draw(t, "flip"), math.Sqrt(0.5)
		basis := [][]float64{{r * cos, r * cos, sin}, {-r * sin * flip, -r * sin * flip, cos * flip}}
		if standardize(basis); !floats.EqualApprox(slices.Concat(basis...), []float64{0, 0, 1, r, r, 0}, 1e-9) {
			t.Fatalf("got %v", basis)
		}
	})
	for _, variant := range []string{gongLiu, steinberger, cross} {
		if got := picks(t, param.Values{"variant": variant}, 2, "Kar yağdı.", "Yol kapandı.", "Baraj doldu.", "Su taştı."); !slices.Equal(got, []int{0, 1}) {
			t.Errorf("%s picks %v of four equals, want the first two", variant, got)
		}
	}
}

func TestPitfallSignOfASingularVector(t *testing.T) {
	t.Parallel()
	v := param.Values{"variant": "gong-liu", "matrix": "counts", "stop_words": "keep"}
	if got := picks(t, v, 1, "Kar yağdı.", "Kar yine yağdı.", "Yol kapandı."); !slices.Equal(got, []int{1}) {
		t.Errorf("topic 1 picks %v, want the second sentence", got)
	}
}

func TestPitfallFewerTermsThanSentences(t *testing.T) {
	t.Parallel()
	sentences := []string{"Kar yağdı.", "Kar dindi.", "Kar yağdı.", "Kar dindi.", "Kar."}
	if s := reduce(sparse.Counts(number(sentences)), 4); len(s.Values) != 3 {
		t.Errorf("values %v, want 3", s.Values)
	}
	if got := picks(t, param.Values{"dimensions": "4"}, 3, sentences...); !slices.Equal(got, []int{0, 1, 4}) {
		t.Errorf("picks %v, want each wording once", got)
	}
}

func TestPitfallEmptyVectors(t *testing.T) {
	t.Parallel()
	for _, variant := range []string{gongLiu, steinberger, cross} {
		if got := picks(t, param.Values{"variant": variant}, 1, "Ve bu da.", "Ama o da."); !slices.Equal(got, []int{0}) {
			t.Errorf("%s picks %v, want the earlier", variant, got)
		}
	}
}

func TestBinaryMatrixIgnoresRepeats(t *testing.T) {
	t.Parallel()
	for matrix, want := range map[string]int{"counts": 0, "binary": 1} {
		if got := picks(t, param.Values{"matrix": matrix}, 1, "Su su su.", "Yol kapandı."); got[0] != want {
			t.Errorf("%s picks %v, want %d", matrix, got, want)
		}
	}
}

func BenchmarkDecompose(b *testing.B) {
	for _, n := range []int{30, 300, MaxSentences} {
		words, sentences := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.1, 10, 9999), make([][]int32, n)
		for i := range 15 * n {
			sentences[i%n] = append(sentences[i%n], int32(words.Uint64()))
		}
		m := LogIDF(sentences, 10_000)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				Decompose(m)
			}
		})
	}
}
