package neural

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// inspect hands a test the reading of one document.
func inspect(t *testing.T, look func(*reading), sentences ...string) {
	probe := &methods.Method{Name: "probe", Needs: methods.Needs{Steps: []methods.Step{readings}}, Write: func(c methods.Context, _ methods.Budget) (methods.Summary, error) {
		look(readings.Get(c))
		return methods.Summary{}, nil
	}}
	methodtest.Summarize(t, probe, nil, methods.Length{Sentences: 1}, methodtest.Topic(sentences))
}

func TestFlaws(t *testing.T) {
	t.Parallel()
	cases := [][2]string{
		{"Köprü dün sabah trafiğe açıldı.", ""},
		{"Bu dönemde ulaşım vapurlarla sağlandı.", "leans"},
		{"Bu yıl üç köprü daha açılacak.", ""},
		{"Ancak tünelin yapımı hâlâ sürüyor.", "leans"},
		{"Belediye Başkanı Ayşe Kaya, köprünün iki yılda bittiğini söyledi.", "gives"},
		{"Geçişin ücretsiz olacağını belirten Kaya, halka teşekkür etti.", "needs"},
		{"Köprüyü geçen Rusya, anlaşmayı imzaladığını açıkladı.", ""},
		{"Çelik ayaklar Rusya'da dökülüp gemiyle getirildi.", ""},
		{"Kazada köprünün korkulukları da zarar gördü.", "needs"},
		{"Kaza sigortası olmayan araçlar köprüden geçemeyecek.", ""},
		{"Köprüyü iki yılda bitirmekle gurur duyuyoruz.", "weak"},
		{"Geçişlerin yarın sabah başlayacağını belediye açıkladı.", ""},
		{"GEÇİŞLER BU AY ÜCRETSİZ Gişeler gelecek ay açılacak.", "weak"},
		{"Açılıştan sonra Kaya'ya çiçek verildi.", "needs"},
		{"Yılmaz, çalışmaların hızla süreceğini söyledi.", "stranger needs"},
		{"Mühendisler köprü hakkında şunları söyledi:", "broken"},
		{"Ayakları çelikten yaptık ve boyadık.", "weak"},
		{"Korkulukları da yakında takacağız, diye ekledi.", ""},
		{"Vali, \"Köprü kente çok yakıştı.", "broken weak"},
		{"Emeği geçenlere teşekkür ederim\" dedi.", "weak"},
		{"Fotoğraf: Ali Demir", "broken weak"},
		{"YENİ KÖPRÜ İÇİN TÖREN YAPILDI.", "broken"},
		{"Köprünün fotoğraflarını görmek için tıklayın.", "broken"},
	}
	var sentences []string
	for _, c := range cases {
		sentences = append(sentences, c[0])
	}
	inspect(t, func(r *reading) {
		for i, s := range r.sentences {
			var got []string
			for k, has := range []bool{s.broken, s.weak, s.leans, s.stranger, s.needs != nil, s.gives != nil} {
				if has {
					got = append(got, []string{"broken", "weak", "leans", "stranger", "needs", "gives"}[k])
				}
			}
			if strings.Join(got, " ") != cases[i][1] {
				t.Errorf("%q: got %q, want %q", cases[i][0], got, cases[i][1])
			}
		}
	}, sentences...)
}

func TestASentenceComesWithWhatItLeansOn(t *testing.T) {
	t.Parallel()
	// Each sentence's concepts weigh the given sum. Unhindered, the heaviest two would be picked.
	for name, c := range map[string]struct {
		second  string
		weights []float64
		want    []int
	}{
		"sound":               {"Vapur seferleri gece de sürecek.", []float64{1, 3, 2, 2.5}, []int{1, 3}},
		"leaning":             {"Bu seferler gece de sürecek.", []float64{1, 3, 2, 2.5}, []int{3, 2}},
		"leaning on a pick":   {"Bu seferler gece de sürecek.", []float64{4, 3, 2, 2.5}, []int{0, 1}},
		"a surname":           {"Kaya, seferlerin gece süreceğini söyledi.", []float64{1, 3, 2, 2.5}, []int{3, 2}},
		"a surname, known":    {"Kaya, seferlerin gece süreceğini söyledi.", []float64{4, 3, 2, 2.5}, []int{0, 1}},
		"no opening":          {"Olayda iki yolcu hafif yaralandı.", []float64{1, 3, 2, 2.5}, []int{3, 2}},
		"no opening, opened":  {"Olayda iki yolcu hafif yaralandı.", []float64{4, 3, 2, 2.5}, []int{0, 1}},
		"a restatement":       {"Ayşe Kaya, iskeleyi dün açtığını duyurdu.", []float64{4, 3, 2, 2.8}, []int{0, 3}},
		"a missing quotation": {"Kaptan yolculara şöyle devam etti:", []float64{9, 99, 0, 99}, []int{3, 0}},
	} {
		inspect(t, func(r *reading) {
			chooser := chooser{reading: r, budget: methods.Budget{Sentences: 2}, weights: make([]float64, r.Own), copies: []int32{0, 1, 2, 3}}
			for i, weight := range c.weights {
				chooser.weights[r.Readings[i].Concepts[len(r.Readings[i].Concepts)-1]] = weight
			}
			if got := chooser.greedy(0, func(gain, _ float64) float64 { return gain }).picks; !slices.Equal(got, c.want) {
				t.Errorf("%s: got %v, want %v", name, got, c.want)
			}
		}, "Başkan Ayşe Kaya iskeleyi dün açtı.", c.second, "Belediye bilet ücretinin değişmediğini bildirdi.", "Yeni hat adalara kadar uzanıyor.")
	}
}

func TestStepFollowsTheGradient(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	n, l, k := newNetwork(random), &layers{}, &[keys]uint16{}
	for f := range l.x {
		l.x[f] = float32(random.NormFloat64())
	}
	loss := func() float64 { return -math.Log(sigmoid(float64(n.logit(l)))) }
	const delta, rate = 0.01, 0.5
	before, slopes := *n, make([]float64, len(n.Hidden))
	for i := range slopes {
		n.Hidden[i] += delta
		up := loss()
		n.Hidden[i] -= 2 * delta
		slopes[i], n.Hidden[i] = (up-loss())/(2*delta), before.Hidden[i]
	}
	n.logit(l)
	sums := l.h
	n.step(l, k, 1, rate)
	for i, slope := range slopes {
		atKink := math.Abs(float64(sums[i/width])) < 4*delta
		if moved := float64(n.Hidden[i] - before.Hidden[i]); !atKink && math.Abs(moved+rate*slope) > 1e-3 {
			t.Fatalf("weight %d moved by %v on a slope of %v", i, moved, slope)
		}
	}
}

// The references here are always the sentence about the ferry, wherever it stands, which no formula could know.
func TestItLearnsWhatReferencesHold(t *testing.T) {
	t.Parallel()
	topic := func(n int) corpus.Topic {
		var lines []string
		for i, subject := range []string{"otobüs", "tren", "uçak", "kamyon", "taksi"} {
			if i == n%5 {
				subject = "vapur"
			}
			lines = append(lines, fmt.Sprintf("Yeni %s%d hattında %[1]s seferleri başlıyor%[3]d.", subject, n, i))
		}
		topic := methodtest.Topic(lines)
		topic.ID, topic.References = fmt.Sprint(n), []corpus.Reference{{Document: corpus.Document{Text: "Hattında vapur seferleri"}}}
		return topic
	}
	var topics []corpus.Topic
	for n := range 200 {
		topics = append(topics, topic(n))
	}
	cell, _ := Method.Cell(param.Values{"weighting": learnt})
	saved, _, err := cell.Fit(t.Context(), methodtest.Examples(t, cell, topics), 0)
	if err != nil {
		t.Fatal(err)
	}
	m, _ := cell.Decode(saved)
	for n := 200; n < 205; n++ {
		unseen := topic(n)
		if got, err := cell.Summarize(methods.NewTopic(&unseen, lang.Turkish), methods.Budget{Sentences: 1}, m); err != nil || got.Sources[0] != n%5 {
			t.Errorf("got %q, %v", got.Sentences, err)
		}
	}
	if _, err := cell.Decode([]byte(`{"Words": "AAAA"}`)); err == nil {
		t.Error("a model of another shape was taken")
	}
}

func TestTheTitleGuidesTheChoice(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{
		"Belediye meclisi dün akşam saatlerinde olağan toplantısını yaptı.",
		"Kentteki vapur ücretlerine yüzde on zam yapılması kararlaştırıldı.",
		"Sahildeki eski tersane gelecek yıl müzeye dönüştürülecek.",
	})
	for title, want := range map[string]int{"Vapur ücretlerine yüzde on zam": 1, "Eski tersane müzeye dönüştürülecek": 2} {
		topic.Documents[0].Title = title
		if got := methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, topic); got.Sources[0] != want {
			t.Errorf("%q: got %q", title, got.Sentences)
		}
	}
}

func TestTheEmbeddedModelIsSmallAndHasNotSeenTheTestSets(t *testing.T) {
	t.Parallel()
	file, _ := methods.ParseModel(pretrainedJSON)
	for _, c := range file.Training {
		if !slices.Contains([]string{"42bin-train", "42bin-events-train", "42bin-reports-train"}, c.Name) {
			t.Errorf("learnt from %s", c.Name)
		}
	}
	if len(pretrainedJSON) > 2<<20 {
		t.Errorf("%d bytes", len(pretrainedJSON))
	}
}

func TestASummaryIsNeverEmpty(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Köprü kapandı\" haberlerine ilişkin \"Köprü açıktır\" açıklaması yapıldı.", "Haber Merkezi"})
	if got := methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, topic); !slices.Equal(got.Sources, []int{0}) {
		t.Errorf("got %q", got.Sentences)
	}
}

func FuzzAnyText(f *testing.F) {
	for _, text := range []string{"", "...", "Ŀa ﬁyat a\u200bb ŉ'ı", "\"Kaya, 3'te\" dedi:", "\u0301 İ\u0307 \xff ½ ㎏ 中文。"} {
		f.Add(text, text)
	}
	f.Fuzz(func(t *testing.T, title, text string) {
		topic := methodtest.Topic([]string{text, "Vapur geldi."}, nil, []string{text + " " + title})
		topic.Documents[0].Title = title
		if got := methodtest.Summarize(t, Method, nil, methods.Length{Words: 9}, topic); lang.Length(strings.Join(got.Sentences, " ")) > 9 {
			t.Errorf("got %q", got.Sentences)
		}
		if got := methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, methodtest.Topic([]string{"A" + text, "B" + title})); len(got.Sentences) != 1 {
			t.Errorf("got %q", got.Sentences)
		}
	})
}

func TestAnotherDocumentMayIntroduceAName(t *testing.T) {
	t.Parallel()
	in := introductions{}
	in.add([]int32{7}, 3, func(int32) {})
	in.add([]int32{7}, 1, func(name int32) { t.Errorf("%d was given twice", name) })
	for position, want := range []bool{false, false, true} {
		if got := in.meet([]int32{7, anything}, position); got != want {
			t.Errorf("at %d: got %v", position, got)
		}
	}
}

// Other corpora's references hold the opening, and those of the scored corpus the end.
func TestItAdaptsToTheScoredCorpus(t *testing.T) {
	t.Parallel()
	topic := func(n, wanted int) corpus.Topic {
		var lines []string
		for i := range 4 {
			lines = append(lines, fmt.Sprintf("Hat%d%d boyunca durak%[1]d%[2]d ile iskele%[1]d%[2]d açıldı.", n, i))
		}
		topic := methodtest.Topic(lines)
		topic.ID, topic.References = fmt.Sprint(n), []corpus.Reference{{Document: corpus.Document{Text: lines[wanted]}}}
		return topic
	}
	cell, _ := Method.Cell(param.Values{"weighting": learnt})
	methodtest.Examples(t, cell, nil)
	for folded, want := range map[bool]int{false: 0, true: 3} {
		var examples []methods.Example
		for n := range 300 {
			own := n%10 == 0
			topic := topic(n, 3*int(indicator(own)))
			e, _ := cell.Example(methods.NewTopic(&topic, lang.Turkish), methods.Training{Folded: folded && own, Topics: 300})
			examples = append(examples, e)
		}
		saved, _, _ := cell.Fit(t.Context(), examples, 0)
		m, _ := cell.Decode(saved)
		unseen := topic(300, 0)
		if got, err := cell.Summarize(methods.NewTopic(&unseen, lang.Turkish), methods.Budget{Sentences: 1}, m); err != nil || got.Sources[0] != want {
			t.Errorf("folded %v: got %v, %v", folded, got.Sources, err)
		}
	}
}

func TestALongTextIsRefused(t *testing.T) {
	t.Parallel()
	cell, _ := Method.Cell(nil)
	topic := methodtest.Topic([]string{strings.Repeat("su ", Method.MaxBytes/3+1)})
	if err := cell.CheckSize(methods.NewTopic(&topic, lang.Turkish)); err == nil || !strings.Contains(err.Error(), "limit of 6 MB") {
		t.Errorf("got %v", err)
	}
}
