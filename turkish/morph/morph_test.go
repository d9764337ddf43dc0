package morph

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"ozet/internal/testenv"
	"ozet/turkish/lang"
	"ozet/turkish/morph/tag"
)

// The analyses are worked out from the grammar of Turkish.
func TestCandidates(t *testing.T) {
	t.Parallel()
	for phenomenon, cases := range map[string]map[string]string{
		"vowel harmony": {
			"gözlerimizden": "göz+Noun+A3pl+P1pl+Abl",
			"kolunuzu":      "kol+Noun+A3sg+P2pl+Acc",
			"saatler":       "saat+Noun+A3pl+Pnon+Nom",
			"alkolü":        "alkol+Noun+A3sg+Pnon+Acc",
			"dikkate":       "dikkat+Noun+A3sg+Pnon+Dat",
		},
		"consonant changes": {
			"kitabı":     "kitap+Noun+A3sg+Pnon+Acc",
			"rengi":      "renk+Noun+A3sg+P3sg+Nom",
			"psikoloğa":  "psikolog+Noun+A3sg+Pnon+Dat",
			"hukuku":     "hukuk+Noun+A3sg+P3sg+Nom",
			"hakkı":      "hak+Noun+A3sg+P3sg+Nom",
			"reddi":      "ret+Noun+A3sg+P3sg+Nom",
			"ağaçtan":    "ağaç+Noun+A3sg+Pnon+Abl",
			"gideceğim":  "git+Verb+Pos+Fut+A1sg",
			"suyun":      "su+Noun+A3sg+Pnon+Gen",
			"körlüğünde": "kör+Adj^DB+Noun+Ness+A3sg+P3sg+Loc",
		},
		"vowel changes": {
			"ağzından": "ağız+Noun+A3sg+P3sg+Abl",
			"oğlu":     "oğul+Noun+A3sg+P3sg+Nom",
			"kaybı":    "kayıp+Noun+A3sg+P3sg+Nom",
			"nakli":    "nakil+Noun+A3sg+P3sg+Nom",
			"çevrildi": "çevir+Verb^DB+Verb+Pass+Pos+Past+A3sg",
			"söylüyor": "söyle+Verb+Pos+Prog1+A3sg",
			"ağlıyor":  "ağla+Verb+Pos+Prog1+A3sg",
			"yiyecek":  "ye+Verb+Pos+Fut+A3sg",
			"hikâyeyi": "hikaye+Noun+A3sg+Pnon+Acc",
		},
		"verbs": {
			"gelir":                "gel+Verb+Pos+Aor+A3sg",
			"hisseder":             "hisset+Verb+Pos+Aor+A3sg",
			"bilmem":               "bil+Verb+Neg+Aor+A1sg",
			"yaptırılamıyormuş":    "yap+Verb^DB+Verb+Caus^DB+Verb+Pass^DB+Verb+Able+Neg+Prog1+Narr+A3sg",
			"gelmeyebilirlerdi":    "gel+Verb+Neg^DB+Verb+Able+Aor+Past+A3pl",
			"okuduklarımızdan":     "oku+Verb+Pos^DB+Noun+PastPart+A3pl+P1pl+Abl",
			"okuduğum":             "oku+Verb+Pos^DB+Adj+PastPart+P1sg",
			"bakıverseydin":        "bak+Verb+Pos^DB+Verb+Hastily+Pos+Desr+Past+A2sg",
			"durmaksızın":          "dur+Verb+Pos^DB+Adverb+WithoutHavingDoneSo",
			"evdekilerdenmişsiniz": "ev+Noun+A3sg+Pnon+Loc^DB+Adj+Rel^DB+Noun+Zero+A3pl+Pnon+Abl^DB+Verb+Zero+Narr+A2pl",
		},
		"closed classes": {
			"bana":       "ben+Pron+Pers+A1sg+Pnon+Dat",
			"onlarınki":  "o+Pron+Pers+A3pl+Pnon+Gen^DB+Pron+Rel+A3sg+Pnon+Nom",
			"kendimizi":  "kendi+Pron+Reflex+A1pl+P1pl+Acc",
			"mıydınız":   "mı+Ques+Past+A2pl",
			"değiliz":    "değil+Verb+Pres+A1pl",
			"ikiyüzonda": "ikiyüzon+Num+Card^DB+Noun+Zero+A3sg+Pnon+Loc",
		},
		"names": {
			"Zonguldak'a":  "Zonguldak+Noun+Prop+A3sg+Pnon+Dat",
			"Bordeaux'ya":  "Bordeaux+Noun+Prop+A3sg+Pnon+Dat",
			"TBMM'nin":     "Tbmm+Noun+Prop+A3sg+Pnon+Gen",
			"A.Ş.'ye":      "A.ş+Noun+Prop+A3sg+Pnon+Dat",
			"Bakanlığı'na": "Bakanlık+Noun+Prop+A3sg+P3sg+Dat",
			"Kocaeli'nde":  "Kocaeli+Noun+Prop+A3sg+Pnon+Loc",
			"O'Neill":      "O'neill+Noun+Prop+A3sg+Pnon+Nom",
			"O'Neill'ın":   "O'neill+Noun+Prop+A3sg+Pnon+Gen",
		},
		"informal spelling": {
			"geliyom":   "gel+Verb+Pos+Prog1+A1sg",
			"yapıcaz":   "yap+Verb+Pos+Fut+A1pl",
			"olurmu":    "ol+Verb+Pos+Aor+A3sg",
			"kitabıda":  "kitap+Noun+A3sg+Pnon+Acc",
			"istanbula": "İstanbul+Noun+Prop+A3sg+Pnon+Dat",
		},
		"numbers": {
			"1.250":    "1.250+Num+Card",
			"3,5":      "3,5+Num+Real",
			"7.":       "7+Num+Ord",
			"7'nci":    "7+Num+Ord",
			"1980'ler": "1980+Num+Card^DB+Noun+Zero+A3pl+Pnon+Nom",
			"%40'ı":    "40+Num+Percent^DB+Noun+Zero+A3sg+P3sg+Nom",
			"12:30'da": "12:30+Num+Time^DB+Noun+Zero+A3sg+Pnon+Loc",
		},
	} {
		t.Run(phenomenon, func(t *testing.T) {
			for form, analysis := range cases {
				reading(t, form, analysis)
			}
		})
	}
}

func TestMisspellingsAreNotTakenForTheRoot(t *testing.T) {
	t.Parallel()
	for form, root := range map[string]string{"evlar": "ev", "kitabdan": "kitap", "gidti": "git", "okuldi": "okul", "gelar": "gel"} {
		for _, a := range Candidates(form) {
			if a.Root == root {
				t.Errorf("%s: %v", form, a)
			}
		}
	}
}

func TestInventedRoots(t *testing.T) {
	t.Parallel()
	for form, root := range map[string]string{"zımbırtronlardan": "zımbırtron", "flarpladılar": "flarpla", "Vexmoor'daki": "vexmoor"} {
		if got := Analyze(form)[0]; got.Root != root {
			t.Errorf("%s: %v, want the root %s", form, got.Analysis, root)
		}
	}
}

func TestContextDecides(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		sentence string
		word     int
		want     string
	}{
		{"Çocuğun kitabı masada duruyor.", 1, "kitap+Noun+A3sg+P3sg+Nom"},
		{"Ben bu kitabı okudum.", 2, "kitap+Noun+A3sg+Pnon+Acc"},
		{"Misafirler yarın gelecek.", 2, "gel+Verb+Pos+Fut+A3sg"},
		{"Yıkılmış evleri onardılar.", 0, "yık+Verb^DB+Verb+Pass+Pos+Narr^DB+Adj+Zero"},
		{"Gazeteyi okumadan çıktı.", 1, "oku+Verb+Pos^DB+Adverb+WithoutHavingDoneSo"},
	} {
		if got := Analyze(c.sentence)[c.word]; got.String() != c.want {
			t.Errorf("%s: %s is %v, want %s", c.sentence, got.Form, got.Analysis, c.want)
		}
	}
}

func TestStems(t *testing.T) {
	t.Parallel()
	for form, want := range map[string][3]string{ // Deepest, Deriv, Lemma
		"kitap":          {"kitap", "kitap", "kitap"},
		"kitabı":         {"kitap", "kitap", "kitap"},
		"kitaplarımızdı": {"kitap", "kitap", "kitap"},
		"değişiklikler":  {"değişik", "değişiklik", "değişiklik"},
		"değişikliğin":   {"değişik", "değişiklik", "değişiklik"},
		"işçilerden":     {"iş", "işçi", "işçi"},
		"gelebildi":      {"gel", "gelebil", "gel"},
		"gelemiyoruz":    {"gel", "gelebil", "gel"},
		"yazdıklarını":   {"yaz", "yazdık", "yaz"},
		"kararlar":       {"karar", "karar", "karar"},
		"milletvekiline": {"milletvekil", "milletvekil", "milletvekili"},
		"NATO'ya":        {"nato", "nato", "NATO"},
		"musunuz":        {"mu", "mu", "mi"},
	} {
		if a := Analyze(form)[0]; [...]string{a.Deepest, a.Deriv, a.Lemma} != want {
			t.Errorf("%s: %s, %s, %s; want %v", form, a.Deepest, a.Deriv, a.Lemma, want)
		}
	}
}

func TestUniversalDependencies(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"evlerimize", "ev+Noun+A3pl+P1pl+Dat", "NOUN Case=Dat|Number=Plur|Number[psor]=Plur|Person=3|Person[psor]=1"},
		{"yazılmadı", "yaz+Verb^DB+Verb+Pass+Neg+Past+A3sg", "VERB Aspect=Perf|Mood=Ind|Number=Sing|Person=3|Polarity=Neg|Tense=Past|Voice=Pass"},
		{"koşmuştuk", "koş+Verb+Pos+Narr+Past+A1pl", "VERB Aspect=Perf|Mood=Ind|Number=Plur|Person=1|Polarity=Pos|Tense=Pqp"},
		{"koşan", "koş+Verb+Pos^DB+Adj+PresPart", "VERB Aspect=Perf|Mood=Ind|Polarity=Pos|Tense=Pres|VerbForm=Part"},
		{"evdeydim", "ev+Noun+A3sg+Pnon+Loc^DB+Verb+Zero+Past+A1sg", "NOUN Case=Loc|Number=Sing|Person=3"},
		{"ve", "ve+Conj", "CCONJ "},
	} {
		if w := reading(t, c[0], c[1]); w.UPOS+" "+w.Features() != c[2] {
			t.Errorf("%s: %s %s, want %s", c[0], w.UPOS, w.Features(), c[2])
		}
	}
}

func TestSummary(t *testing.T) {
	t.Parallel()
	w := reading(t, "gelmiyordu", "gel+Verb+Neg+Prog1+Past+A3sg")
	want := tag.Summary{RootPOS: tag.Verb, POS: tag.Verb, Agreement: tag.A3sg, Polarity: tag.Neg, Tense: tag.Prog1, Copula: tag.Past}
	if w.Summary != want || !w.Finite() {
		t.Errorf("%+v, want %+v and finite", w.Summary, want)
	}
	w = reading(t, "geldiğimi", "gel+Verb+Pos^DB+Noun+PastPart+A3sg+P1sg+Acc")
	want = tag.Summary{RootPOS: tag.Verb, POS: tag.Noun, Derivation: tag.PastPart, Agreement: tag.A3sg, Possessive: tag.P1sg, Case: tag.Acc}
	if w.Summary != want || w.Finite() {
		t.Errorf("%+v, want %+v and not finite", w.Summary, want)
	}
}

func TestPitfallApostrophes(t *testing.T) {
	t.Parallel()
	for _, form := range []string{"İzmir", "İzmir'de", "İzmir’de", "İZMİR'DE", "I\u0307zmir’den"} {
		if words := Analyze(form); len(words) != 1 || words[0].Root != "izmir" || words[0].Deriv != "izmir" || words[0].Deepest != "izmir" {
			t.Errorf("%s: %+v", form, words)
		}
	}
}

func TestThesisAnalyses(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(testenv.Shared(t, "papers", "nuzumlali-2015.txt"))
	if err != nil {
		t.Fatal(err)
	}
	// Table 3.1 gives morphemes, with (DB) after each derivation.
	rows := regexp.MustCompile(`(?m)^(\S+) \(<i>.*</i>\)\t(\S+\(DB\)\S*)$`).FindAllStringSubmatch(string(text), -1)
	if len(rows) != 7 {
		t.Fatalf("found %d rows of Table 3.1", len(rows))
	}
	for _, row := range rows {
		form, segments := row[1], row[2]
		morphemes := strings.Split(strings.ReplaceAll(segments, "(DB)", ""), "+")
		deriv := strings.NewReplacer("(DB)", "", "+", "").Replace(segments[:strings.LastIndex(segments, "(DB)")])
		if !slices.ContainsFunc(Candidates(form), func(a *Analysis) bool {
			return slices.Equal(a.Morphemes(), morphemes) && strings.Count(a.String(), "^DB") == strings.Count(segments, "(DB)")
		}) {
			t.Errorf("%s: no candidate %s", form, segments)
		}
		if w := Analyze(form)[0]; w.Deepest != morphemes[0] || w.Deriv != deriv {
			t.Errorf("%s: deepest root %s and Deriv %s, want %s and %s", form, w.Deepest, w.Deriv, morphemes[0], deriv)
		}
	}
	// Table 4.1 is a word and its two analyses.
	table := regexp.MustCompile(`(?m)^(\S+)\n(\S+\+Loc) .*\n(\S+\+Loc) `).FindStringSubmatch(string(text))
	if table == nil {
		t.Fatal("did not find Table 4.1")
	}
	reading(t, table[1], table[2])
	reading(t, table[1], table[3])
	reading(t, "yaşayan", "yaşa+Verb+Pos^DB+Adj+PresPart")
	reading(t, "savrulurken", "savur+Verb^DB+Verb+Pass+Pos+Aor^DB+Adverb+While")
}

func describe(words []Word) string {
	var text strings.Builder
	for _, w := range words {
		fmt.Fprintln(&text, w.Form, w.String(), w.Deepest, w.Deriv, w.Lemma, w.UPOS, w.Features(), w.Morphemes())
	}
	return text.String()
}

func TestCacheAndConcurrencyChangeNothing(t *testing.T) {
	t.Parallel()
	texts := readNews(t, "1?.txt")
	want := make([]string, len(texts))
	for i, text := range texts {
		want[i] = describe(fresh(t).Analyze(text))
	}
	shared := fresh(t)
	var group sync.WaitGroup
	for worker := range 4 {
		group.Go(func() {
			for n := range texts {
				if i := (n + 7*worker) % len(texts); describe(shared.Analyze(texts[i])) != want[i] {
					t.Errorf("text %d differs from its analysis with an empty cache", i)
				}
			}
		})
	}
	group.Wait()
}

func TestLongWords(t *testing.T) {
	t.Parallel()
	for _, unit := range []string{"ları", "a", "lık", "dır", "t", "1", "a'", "laş"} {
		for _, n := range []int{8, 15, 30, 10_000} {
			form := "ev" + strings.Repeat(unit, n) + "ı"
			if words := Analyze(form); len(words) != 1 || words[0].Root == "" {
				t.Errorf("%d times %q: %d words", n, unit, len(words))
			}
		}
	}
}

// checkText holds for any text at all.
func checkText(t interface{ Fatalf(string, ...any) }, text string) {
	var words []string
	end := 0
	for _, w := range Analyze(text) {
		if w.Start < end || w.Form == "" || text[w.Start:w.End] != w.Form || strings.ContainsFunc(text[end:w.Start], func(r rune) bool { return !isBlank(r) }) {
			t.Fatalf("%q: token %q at %d after %d", text, w.Form, w.Start, end)
		}
		if w.Root == "" || w.Deriv == "" || w.Deepest == "" || w.Lemma == "" || w.UPOS == "" {
			t.Fatalf("%q: incomplete %+v", w.Form, *w.Analysis)
		}
		words, end = append(words, lang.Turkish.Words(w.Form)...), w.End
	}
	if want := lang.Turkish.Words(text); !slices.Equal(words, want) {
		t.Fatalf("%q: the tokens hold %q, the text %q", text, words, want)
	}
	for _, w := range AnalyzeForms(strings.Split(text, " ")) {
		for _, a := range Candidates(w.Form) {
			w.Analysis = a
			Conjugate(w, tag.Past, tag.A3sg)
			if describe([]Word{w}); slices.Contains(a.Tags, tag.None) {
				t.Fatalf("%q: a tag without a name in %v", w.Form, a)
			}
		}
	}
}

var pieces = []string{
	"ev", "gel", "İzmir", "A", "I", "e", "di", "de", "ler", "ken", "iyor", "ğ", "su", "12", "3", "www.", "http://", " ", " ",
	".", ",", "'", "’", "\"", "-", "%", "=", ":", "\u0301", "\u0307", "\u0338", "\u00AD", "\uFE0F", "\u2ADC", "\u200B", "\xff",
}

func TestAnyText(t *testing.T) {
	t.Parallel()
	piece := rapid.OneOf(rapid.SampledFrom(pieces), rapid.SampledFrom(pieces), rapid.StringN(0, 1, -1))
	rapid.Check(t, func(t *rapid.T) {
		for _, parts := range rapid.SliceOfN(rapid.SliceOfN(piece, 0, 12), 30, 30).Draw(t, "texts") {
			checkText(t, strings.Join(parts, ""))
		}
	})
}

func FuzzAnalyze(f *testing.F) {
	f.Add(strings.Join(pieces, ""))
	f.Add(`Dr. Öz, "%3,5'lik pay A.Ş.'nin 2. katındayken" gelemiyordu...`)
	f.Fuzz(func(t *testing.T, text string) { checkText(t, text) })
}

func TestNewRefusesOtherFiles(t *testing.T) {
	t.Parallel()
	for _, data := range []string{"", weights[:len(weights)-1], "x" + weights[1:]} {
		if _, err := New(data); err == nil {
			t.Errorf("took %d bytes for a model", len(data))
		}
	}
}

func ExampleAnalyze() {
	for _, w := range Analyze("Kitaplarımı İzmir'de unutmuşum.") {
		fmt.Println(w.Form, w.Lemma, w.UPOS, w.Analysis)
	}
	// Output:
	// Kitaplarımı kitap NOUN kitap+Noun+A3pl+P1sg+Acc
	// İzmir'de İzmir PROPN İzmir+Noun+Prop+A3sg+Pnon+Loc
	// unutmuşum unut VERB unut+Verb+Pos+Narr+A1sg
	// . . PUNCT .+Punc
}

func TestACompoundsLemmaIsTheWholeCompound(t *testing.T) {
	t.Parallel()
	for form, want := range map[string]string{
		"İçişleri": "içişleri", "Dışişleri": "dışişleri", "içişlerine": "içişleri", "İçişleri'ne": "içişleri", "dinişleri": "dinişleri",
		"yılbaşı": "yılbaşı", "gözaltına": "gözaltı", "suçüstü": "suçüstü", "insanoğlu": "insanoğlu",
	} {
		if got := Analyze(form + " konuşuldu.")[0].Lemma; lang.Turkish.Fold(got) != want {
			t.Errorf("%s: lemma %s, want %s", form, got, want)
		}
	}
}
