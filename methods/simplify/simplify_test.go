package simplify

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/turkish/lang"
	"ozet/turkish/morph"
	"ozet/turkish/parser"
)

// bracketed builds a tree without the parser. The words in {braces} hang on the last of them, and
// that on the word after it; the rest hang on the last word. A word before * is a subject.
func bracketed(marked string) (string, parser.Tree) {
	text := strings.NewReplacer("{", "", "}", "", "*", "").Replace(marked)
	words := morph.Analyze(text)
	root := len(words) - 2
	tree := parser.Tree{Words: words, Heads: slices.Repeat([]int{root}, len(words)), Relations: make([]string, len(words))}
	i, open := 0, 0
	for _, token := range morph.Tokenize(marked) {
		switch token.Form {
		case "{":
			open = i
		case "}":
			for j := open; j < i; j++ {
				tree.Heads[j] = i - 1
			}
			tree.Heads[i-1] = i
		case "*":
			tree.Relations[i-1] = "nsubj"
		default:
			i++
		}
	}
	tree.Heads[root] = -1
	return text, tree
}

func policy(t testing.TB, name string) Policy {
	p, err := Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func joined(pieces []Piece) string {
	var texts []string
	for _, piece := range pieces {
		texts = append(texts, piece.Text)
	}
	return strings.Join(texts, " | ")
}

// check takes cases of the form "input => output", or "input" for a sentence that must stay as it is.
func check(t *testing.T, name string, cases ...string) {
	t.Helper()
	for _, c := range cases {
		marked, want, changes := strings.Cut(c, " => ")
		text, tree := bracketed(marked)
		if !changes {
			want = text
		}
		pieces := policy(t, name).Apply(text, tree, nil)
		if got := joined(pieces); got != want || (len(pieces[0].Rules) > 0) != changes {
			t.Errorf("%s: %s\n got %q\nwant %s", name, marked, pieces, want)
		}
	}
}

func TestDrop(t *testing.T) {
	t.Parallel()
	check(t, "drop",
		"{Barajı besleyen} ırmak taştı. => Irmak taştı.",
		"{Köyden gelen} işçiler {çöken} duvarı ördü. => İşçiler duvarı ördü.",
		"Vali, {sudan zarar gören} evleri gezdi. => Vali, evleri gezdi.",
		"{Yeni çıkan} iPhone çok sattı. => iPhone çok sattı.",
		`{Dün başlayan} "Temiz Kıyı" şenliği bitti. => "Temiz Kıyı" şenliği bitti.`,
		"{Geçen} yıl baraj doldu.",
		"Köye gelenler çay içti.",
		"Vali {gezdiği} köyü anlattı.")
}

func TestDropMendsTheTree(t *testing.T) {
	t.Parallel()
	check(t, "drop",
		"Ekipler 5 {saat süren} yangını söndürdü. => Ekipler yangını söndürdü.",
		"Konya Şeker {Fabrikası'nda çalışan} işçiler zam aldı. => İşçiler zam aldı.",
		"Vali, kar ve {buzla kaplanan} yolu gezdi. => Vali, yolu gezdi.",
		"Vali, köye bağlı {olan} mezrayı gezdi. => Vali, mezrayı gezdi.",
		"Vali, {yolu açan} ve {köye ulaşan} ekibi kutladı. => Vali, ekibi kutladı.",
		"Vali, {yolun ilçenin ortasından akan} dereye çöktüğünü söyledi. => Vali, yolun dereye çöktüğünü söyledi.")
}

func TestQuotationsStayWhole(t *testing.T) {
	t.Parallel()
	check(t, "all",
		`Vali "{Köyden gelen} işçiler çalıştı, yol açıldı" dedi.`,
		`Vali ''Kar yağarken, yol kapandı'' dedi.`,
		`Vali şöyle konuştu: "Kar yağdı, yol kapandı.`,
		`Kar yağdı, yol kapandı" dedi vali.`,
		"Kar yağdı, yol kapandı dedi.",
		"Yol (kar yağdı, buz tuttu) kapandı.",
		`"Yol {açık" diyen} vali köye gitti. => Vali köye gitti.`,
		"{\u0093Yol açık\u0094 diyen} vali köye gitti. => Vali köye gitti.")
}

func TestSplit(t *testing.T) {
	t.Parallel()
	check(t, "split",
		"Kar yağdı, ilçe yolu kapandı; okullar açılmadı. => Kar yağdı. | İlçe yolu kapandı. | Okullar açılmadı.",
		"Kar yolu kapatırken, yağmur barajı doldurdu. => Kar yolu kapatırken. | Yağmur barajı doldurdu.",
		`Vali köye geldi, "yol açık" dedi. => Vali köye geldi. | "Yol açık" dedi.`,
		"Kar, buz ve sis yolu kapattı.",
		"Kar yağarsa, yol kapanır.",
		"Kar yağdı, yol kapandı mı?",
		"Sorun kar değil, yoldaki buzdur.",
		"Vali köye erken geldi.")
}

func TestFiniteSplit(t *testing.T) {
	t.Parallel()
	check(t, "finite-split",
		"Kar* yolu kapatırken, yağmur barajı doldurdu. => Kar yolu kapattı. | Yağmur barajı doldurdu.",
		"Kar* devam ederken, ekipler yolu açıyor. => Kar devam ediyor. | Ekipler yolu açıyor.",
		"Otobüs* gelmezken, tren erken kalkmıştı. => Otobüs gelmemişti. | Tren erken kalkmıştı.",
		"Kar yağmış, yol kapanmıştı. => Kar yağmıştı. | Yol kapanmıştı.",
		"Biz köye gelmiş, çay içmiştik.",
		"Biz* köye giderken, kar yolu kapattı.",
		"Kar* yağarken, köye doğru yürüdük.",
		"Köye giderken kaza yaptı.",
		"Yolun açılması* gerekirken, ekipler köyde bekledi.",
		"Vali, kar* yağarken, yolun kapandığını söyledi.")
}

func TestCarefulDrop(t *testing.T) {
	t.Parallel()
	check(t, "careful-drop",
		"{Köyü gezen} Vali Ece Ak, yolu açtırdı. => Vali Ece Ak, yolu açtırdı.",
		"Sabah erkenden {köyü gezen} Ece Ak, yolu açtırdı. => Ece Ak, yolu açtırdı.",
		"Öte yandan {köyü gezen} Ece Ak, yolu açtırdı. => Öte yandan Ece Ak, yolu açtırdı.",
		"Vali, {kazada yaralanan} sürücü Ali Ak'ı ziyaret etti. => Vali, sürücü Ali Ak'ı ziyaret etti.",
		"{Yolun açıldığını belirten} Ece Ak, valiye teşekkür etti.",
		"{Sınavı geçen} öğrenciler, burs aldı.",
		"{Köye gelen} Alman turistler çay içti.",
		"{Yolu açan} Ali Ak ile {köyü gezen} Ece Ak, ödül aldı.")
}

func TestCarefulDropRemovesWhatIsSaid(t *testing.T) {
	t.Parallel()
	text, tree := bracketed("{Barajı besleyen} dereler dün taştı.")
	for roots, want := range map[string]string{"baraj besle": "Dereler dün taştı.", "baraj dere": text} {
		said := func(root string) bool { return slices.Contains(strings.Fields(roots), root) }
		if got := joined(policy(t, "careful-drop").Apply(text, tree, said)); got != want {
			t.Errorf("after %q: got %q, want %q", roots, got, want)
		}
	}
}

func TestPiecesNameTheirRules(t *testing.T) {
	t.Parallel()
	text, tree := bracketed("Kar yağdı, {köye giden} yol kapanırken, okullar açılmadı.")
	want := []Piece{
		{"Kar yağdı.", []Rule{SplitCompound}},
		{"Yol kapanırken.", []Rule{SplitCompound, DropRelative, SplitWhile}},
		{"Okullar açılmadı.", []Rule{SplitWhile}},
	}
	if got := policy(t, "all").Apply(text, tree, nil); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func apply(p Policy, text string) []Piece {
	return p.Apply(text, parser.Parse(morph.Analyze(text)), nil)
}

func TestOddSentencesPassThrough(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"", "…", "Kar, buz, sis", "gelen", strings.Repeat("köyden gelen işçi çalıştı, ", 250) + "bitti."} {
		for _, p := range Policies {
			if got := apply(p, text); !reflect.DeepEqual(got, []Piece{{Text: text}}) {
				t.Errorf("%s: %.40q became %.40q", p.Name, text, got)
			}
		}
	}
}

// Whatever the tree, the words that stay keep their order and form, and a split loses none.
func TestOnlyClausesGo(t *testing.T) {
	t.Parallel()
	bits := strings.Fields(`köyden gelen olan belirten geldiğini işçi Ali Ak'ın evi 3 ve de çalıştı gelmiş gitmişti yağarken , , ; . " ( )`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(bits), 1, 25).Draw(t, "words"), " ")
		for _, p := range Policies {
			pieces := apply(p, text)
			before, after := lang.Turkish.Words(text), lang.Turkish.Words(joined(pieces))
			if !p.drop && len(after) != len(before) || !p.split && len(pieces) != 1 {
				t.Fatalf("%s: %q", p.Name, pieces)
			}
			for _, word := range after {
				retensed := func(old string) bool {
					return p.careful && (old == "yağarken" || old == "gelmiş") && strings.HasPrefix(word, old[:3])
				}
				i := slices.IndexFunc(before, func(old string) bool { return old == word || retensed(old) })
				if i < 0 {
					t.Fatalf("%s: %q is new in %q", p.Name, word, pieces)
				}
				before = before[i+1:]
			}
		}
	})
}

func BenchmarkApply(b *testing.B) {
	text, tree := bracketed("{Köyü gezen} Vali Ece Ak, yolu açtırırken, ekipler duvarı ördü, okullar açıldı.")
	for _, p := range Policies {
		b.Run(p.Name, func(b *testing.B) {
			for b.Loop() {
				p.Apply(text, tree, nil)
			}
		})
	}
}
