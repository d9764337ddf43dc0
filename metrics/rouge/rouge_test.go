package rouge

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"ozet/turkish/lang"
)

var perfect = Score{1, 1, 1}

func TestPitfalls(t *testing.T) {
	for _, c := range []struct {
		name       string
		measure    Measure
		candidate  string
		references []string
		want       Score
	}{
		{"letters outside a-z are kept", N(1), "üç", []string{"üç"}, perfect},
		{"letters outside a-z differ", N(1), "kır sır", []string{"kör sür"}, Score{}},
		{"case folding", N(2), "İZMİR IRMAK", []string{"izmir ırmak"}, perfect},
		{"decomposed letters", N(2), norm.NFD.String("çiçek açtı"), []string{"çiçek açtı"}, perfect},
		{"byte-order mark", N(2), "\uFEFFBaraj doldu.", []string{"Baraj doldu."}, perfect},
		{"apostrophes", N(1), "İzmir’de", []string{"İzmir'de"}, perfect},
		{"repeats", N(1), "su geldi", []string{"su su su geldi"}, Score{1, 0.5, 2.0 / 3}},
		{"several references", N(1), "baraj doldu", []string{"baraj doldu", "yol kapandı"}, Score{0.5, 0.5, 0.5}},
		{"no overlap", L(), "Baraj doldu.", []string{"Yol kapandı."}, Score{}},
		{"too short", N(2), "Baraj", []string{"Baraj"}, Score{}},
		{"swapped on one line", L(), "Kar yağdı. Yol kapandı.", []string{"Yol kapandı. Kar yağdı."}, perfect},
		{"swapped on two lines", L(), "Kar yağdı.\nYol kapandı.", []string{"Yol kapandı.\r\nKar yağdı."}, perfect},
	} {
		if got, err := Compare(c.measure, lang.Turkish, c.candidate, c.references...); err != nil || got != c.want {
			t.Errorf("%s: got %v, %v; want %v", c.name, got, err, c.want)
		}
	}
}

func TestPitfallBestReference(t *testing.T) {
	e := Evaluator{Measures: []Measure{N(1)}, Tokenizer: Unicode(lang.Turkish), Best: true}
	if got, err := e.Evaluate([]string{"baraj doldu"}, []string{"yol kapandı"}, []string{"baraj doldu"}); err != nil || got[0] != perfect {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestEmptyTextsScoreZero(t *testing.T) {
	for _, m := range allMeasures {
		for _, pair := range [][2]string{{"", "Kar yağdı."}, {"Kar yağdı.", "..."}, {"", ""}} {
			if got, err := Compare(m, lang.Turkish, pair[0], pair[1]); err != nil || got != (Score{}) {
				t.Errorf("%v of %q: got %v, %v", m, pair, got, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	long := Text{make([]int32, 40_000)}
	for m, want := range map[Measure]string{L(): "at most 1000000000 pairs", W(): "at most 1000000000 pairs", {}: "not a ROUGE", N(0): "not a ROUGE"} {
		if _, err := NewScorer(long).AppendCounts(nil, m, long); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %s", m, err, want)
		}
	}
	if _, err := Compare(N(1), lang.Turkish, "Kar"); err == nil {
		t.Error("scored against no references")
	}
}

func TestPerlTokenizer(t *testing.T) {
	for _, c := range []struct {
		sentences []string
		limit     int
		want      string
	}{
		{[]string{"İstanbul'da üç işçi", "IRMAK 4,3"}, 0, "stanbul da i irmak 4 3"},
		{[]string{"a-b - ", "c d"}, 3, "a b c"},
		{[]string{" a", "b c"}, 3, "a b"},
	} {
		var v lang.Vocabulary
		Perl(nil, &v, c.sentences, c.limit)
		if got := strings.Join(v.Words, " "); got != c.want {
			t.Errorf("%q: got the words %q, want %q", c.sentences, got, c.want)
		}
	}
}

// The true k^1.2 lies within half a unit in the last place, that is, (y−½ulp)^5 < k^(5·1.2) < (y+½ulp)^5.
func TestExactWeightIsRoundedCorrectly(t *testing.T) {
	for k := 2; k < 500; k++ {
		y := exactWeight(k)
		// 5·float64(1.2) = 6 − 2^−52, and k^(−2^−52) = 1 − 2^−52·ln k to 100 bits.
		target := new(big.Rat).Sub(big.NewRat(1, 1), new(big.Rat).SetFloat64(0x1p-52*math.Log(float64(k))))
		target.Mul(target, new(big.Rat).SetInt64(int64(k*k*k)*int64(k*k*k)))
		compareHalfway := func(towards float64) int {
			x := new(big.Rat).Add(new(big.Rat).SetFloat64(y/2), new(big.Rat).SetFloat64(math.Nextafter(y, towards)/2))
			square := new(big.Rat).Mul(x, x)
			return x.Mul(x, square.Mul(square, square)).Cmp(target)
		}
		if compareHalfway(0) >= 0 || compareHalfway(2*y) <= 0 {
			t.Errorf("%d^1.2 is not %v", k, y)
		}
	}
}

// texts draws few distinct words, for many ties, in sentences that may span several machine words.
var texts = rapid.Custom(func(t *rapid.T) (text Text) {
	word := rapid.Int32Range(0, rapid.SampledFrom([]int32{1, 5, 60}).Draw(t, "words"))
	for _, n := range rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 3, 9, 63, 64, 65, 128, 200}), 0, 3).Draw(t, "lengths") {
		text = append(text, rapid.SliceOfN(word, n, n).Draw(t, "sentence"))
	}
	return text
})

// One Scorer serves every case, so anything it fails to forget shows too.
func TestCountsAgreeWithTheDefinitions(t *testing.T) {
	var scorer Scorer
	rapid.Check(t, func(t *rapid.T) {
		references := rapid.SliceOfN(texts, 1, 3).Draw(t, "references")
		scorer.Reset(references...)
		for _, candidate := range rapid.SliceOfN(texts, 2, 2).Draw(t, "candidates") {
			for _, m := range []Measure{N(3), L(), SU(4), N(1), S(4), N(2)} {
				counts, err := scorer.AppendCounts(nil, m, candidate)
				for k, reference := range references {
					if want := plainCounts(m, candidate, reference); err != nil || counts[k] != want {
						t.Fatalf("%v, reference %d: got %v, %v; want %v", m, k, counts, err, want)
					}
				}
			}
		}
	})
}

func plainCounts(m Measure, candidate, reference Text) Counts {
	budget, units := map[[4]int32]int{}, plainUnits(m, candidate)
	for _, unit := range units {
		budget[unit]++
	}
	wanted := plainUnits(m, reference)
	counts := Counts{Candidate: float64(len(units)), Reference: float64(len(wanted))}
	if m == L() {
		wanted = plainUnits(m, plainUnions(candidate, reference))
	}
	for _, unit := range wanted {
		if budget[unit]--; budget[unit] >= 0 {
			counts.Hits++
		}
	}
	return counts
}

func plainUnits(m Measure, text Text) (units [][4]int32) {
	words := slices.Concat(text...)
	for i, word := range words {
		if m == L() || m.kind == skipAndUnigram && i+1 < len(words) {
			units = append(units, [4]int32{word, -1})
		}
		if m.kind == ngram && i+m.size <= len(words) {
			var unit [4]int32
			copy(unit[:], words[i:i+m.size])
			units = append(units, unit)
		}
		for j := i + 1; (m == S(4) || m == SU(4)) && j < len(words) && j-i <= 5; j++ {
			units = append(units, [4]int32{word, words[j]})
		}
	}
	return units
}

// plainUnions keeps the reference words that the textbook table puts in some subsequence.
func plainUnions(candidate, reference Text) (unions Text) {
	for _, r := range reference {
		marked := make([]bool, len(r))
		for _, c := range candidate {
			table := make([][201]uint8, len(r)+1)
			for i := range r {
				for j := range c {
					if table[i+1][j+1] = max(table[i][j+1], table[i+1][j]); r[i] == c[j] {
						table[i+1][j+1] = table[i][j] + 1
					}
				}
			}
			for i, j := len(r), len(c); i > 0 && j > 0; {
				switch {
				case r[i-1] == c[j-1]:
					marked[i-1], i, j = true, i-1, j-1
				case table[i-1][j] >= table[i][j-1]:
					i--
				default:
					j--
				}
			}
		}
		for i := range r {
			if marked[i] {
				unions = append(unions, r[i:i+1])
			}
		}
	}
	return unions
}

func TestScoringAllocatesNothing(t *testing.T) {
	scorer, candidate, counts := NewScorer(texts.Example(1), Text{{1, 2, 3, 4}}), Text{{1, 2}, {4, 3, 0}}, make([]Counts, 2)
	allocations := testing.AllocsPerRun(10, func() {
		for _, m := range allMeasures {
			counts, _ = scorer.AppendCounts(counts[:0], m, candidate)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations a candidate", allocations)
	}
}

// BenchmarkScorer scores a 120-word candidate against three prepared references.
func BenchmarkScorer(b *testing.B) {
	cases := goldenCases(b)
	c := cases[slices.IndexFunc(cases, func(c goldenCase) bool {
		return len(c.References) == 3 && lang.Length(strings.Join(c.Candidate, " ")) >= 120
	})]
	var v lang.Vocabulary
	text := func(sentences []string) Text { return Unicode(lang.Turkish)(nil, &v, sentences, 120) }
	scorer, candidate := NewScorer(text(c.References[0]), text(c.References[1]), text(c.References[2])), text(c.Candidate)
	for i, m := range allMeasures {
		b.Run(goldenNames[i], func(b *testing.B) {
			var counts []Counts
			for b.Loop() {
				counts, _ = scorer.AppendCounts(counts[:0], m, candidate)
			}
		})
	}
}
