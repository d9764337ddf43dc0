package ozet

import (
	"fmt"
	"strings"
	"testing"

	"ozet/methods"
)

func TestPitfallLongDenseInput(t *testing.T) {
	var text strings.Builder
	for n := range 20_000 {
		fmt.Fprintf(&text, "Depo %d numaralı rafı doldurdu.\n", n)
	}
	for _, m := range methods.All() {
		if m.Select == nil || m.Bound {
			continue
		}
		summary, err := Summarize(t.Context(), []Document{{Text: text.String()}}, Options{Method: m.Name, Sentences: 3})
		if err != nil && !strings.Contains(err.Error(), "the limit of") || err == nil && (len(summary.Sentences) == 0 || len(summary.Sentences) > 3) {
			t.Errorf("%s: got %v, %v; want a summary, or a refusal that names the limit", m.Name, summary, err)
		}
	}
}

func TestASettingThatDoesNotApplyIsRefused(t *testing.T) {
	one := []Document{{Text: "Baraj dün akşam doldu."}}
	two := append(one, Document{Text: "Köy yolu ulaşıma kapandı."})
	// The decay belongs to the formula, which is the default except for several Turkish documents.
	for _, c := range []struct {
		documents []Document
		language  string
		refused   bool
	}{{two, "tr", true}, {two, "en", false}, {one, "tr", false}} {
		_, err := Summarize(t.Context(), c.documents, Options{Method: "coverage", Language: c.language, Params: map[string]string{"position_decay": "0"}})
		if (err != nil) != c.refused || c.refused && !strings.Contains(err.Error(), "only where weighting is frequency") {
			t.Errorf("%d documents in %s gave %v", len(c.documents), c.language, err)
		}
	}
}

func TestHeadingsAreNotPicked(t *testing.T) {
	for text, want := range map[string]string{
		"Baraj doldu\n\nKapaklar açıldı. Köy uyarıldı.\n\nYAĞMUR SÜRÜYOR\n\nYağış dinmedi. Su çok": "2 3 5 6 ",
		"Süt al\n\nEkmek al\n\nFatura öde": "1 2 3 ",
	} {
		summary, err := Summarize(t.Context(), []Document{{Text: text}}, Options{Sentences: 9})
		got := ""
		for _, sentence := range summary.Sentences {
			got += fmt.Sprint(sentence.Number, " ")
		}
		if got != want || err != nil {
			t.Errorf("%q: got sentences %s, %v", text, got, err)
		}
	}
}

func TestTextIsCleanedAndItsLanguageFound(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Sen. Brown said that the bridge is open. It is the longest in the state.": "Sen. Brown said that the bridge is open.",
		"<p>Tren kalktı.</p><p>Vapur yanaştı.</p>":                                 "Tren kalktı.",
		"<t> tren kalktı . </t> <t> fırın açıldı . </t>":                           "tren kalktı .",
		"Tren neden gecikti?\nMakinist hastalandı. Yolcular bekledi.":              "Makinist hastalandı.",
		"Tren neden gecikti? Makinist hastalandı.\nYolcular bekledi.":              "Tren neden gecikti?",
		"Tren gecikti\nMakinist hastalandı.":                                       "Makinist hastalandı.",
	} {
		summary, err := Summarize(t.Context(), []Document{{Text: text}}, Options{Method: "lead", Sentences: 1})
		if err != nil || summary.Sentences[0].Text != want {
			t.Errorf("%q: got %v, %v", text, summary, err)
		}
	}
}

func TestAFirstLineServesAsTheTitle(t *testing.T) {
	t.Parallel()
	const body = "Belediye meclisi dün akşam saatlerinde olağan toplantısını yaptı. Kentteki vapur ücretlerine yüzde on zam yapılması kararlaştırıldı."
	for _, d := range []Document{{Title: "Vapur ücretlerine yüzde on zam", Text: body}, {Text: "Vapur ücretlerine yüzde on zam!\n" + body}} {
		if summary, err := Summarize(t.Context(), []Document{d}, Options{Sentences: 1}); err != nil || !strings.HasPrefix(summary.Sentences[0].Text, "Kentteki") {
			t.Errorf("got %v, %v", summary, err)
		}
	}
}
