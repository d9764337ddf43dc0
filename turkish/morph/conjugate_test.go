package morph

import (
	"testing"

	"ozet/turkish/morph/tag"
)

// reading returns the form with the candidate that is written so.
func reading(t *testing.T, form, analysis string) Word {
	t.Helper()
	for _, a := range Candidates(form) {
		if a.String() == analysis {
			return Word{Form: form, Analysis: a}
		}
	}
	t.Fatalf("%s: no candidate %s among %v", form, analysis, Candidates(form))
	return Word{}
}

func TestConjugate(t *testing.T) {
	t.Parallel()
	tenses := []tag.Tag{tag.Past, tag.Narr, tag.Prog1, tag.Fut, tag.Aor}
	for form, want := range map[string][5]string{
		"yazılırken":      {"yazıldı", "yazılmış", "yazılıyor", "yazılacak", "yazılır"},
		"giderken":        {"gitti", "gitmiş", "gidiyor", "gidecek", "gider"},
		"kaybederken":     {"kaybetti", "kaybetmiş", "kaybediyor", "kaybedecek", "kaybeder"},
		"söylerken":       {"söyledi", "söylemiş", "söylüyor", "söyleyecek", "söyler"},
		"okurken":         {"okudu", "okumuş", "okuyor", "okuyacak", "okur"},
		"diyorken":        {"dedi", "demiş", "diyor", "diyecek", "der"},
		"Gelmezken":       {"Gelmedi", "Gelmemiş", "Gelmiyor", "Gelmeyecek", "Gelmez"},
		"göremezken":      {"göremedi", "görememiş", "göremiyor", "göremeyecek", "göremez"},
		"alabilirken":     {"alabildi", "alabilmiş", "alabiliyor", "alabilecek", "alabilir"},
		"güzelleşirken":   {"güzelleşti", "güzelleşmiş", "güzelleşiyor", "güzelleşecek", "güzelleşir"},
		"BİLDİRİRKEN":     {"BİLDİRDİ", "BİLDİRMİŞ", "BİLDİRİYOR", "BİLDİRECEK", "BİLDİRİR"},
		"tweetlerken":     {"tweetledi", "tweetlemiş", "tweetliyor", "tweetleyecek", "tweetler"},
		"evdeyken":        {"evdeydi", "evdeymiş"},
		"İzmir’deyken":    {"İzmir’deydi", "İzmir’deymiş"},
		"değilken":        {"değildi", "değilmiş"},
		"iken":            {"idi", "imiş"},
		"kitaplarımızdan": {},
	} {
		word := Word{Form: form, Analysis: Candidates(form)[0]}
		for _, a := range Candidates(form) {
			if a.Derivation == tag.While && (a.Has(tag.Zero) == (want[2] == "") || a.RootPOS == tag.Verb && want[2] == "") {
				word.Analysis = a
				break
			}
		}
		for i, tense := range tenses {
			if got, ok := Conjugate(word, tense, tag.A3sg); got != want[i] || ok != (want[i] != "") {
				t.Errorf("%s (%v) in %v = %q, %v; want %q", form, word.Analysis, tense, got, ok, want[i])
			}
		}
	}
}

func TestConjugateWithPersonAndCopula(t *testing.T) {
	t.Parallel()
	word := reading(t, "beklerken", "bekle+Verb+Pos+Aor^DB+Adverb+While")
	for want, tags := range map[string][]tag.Tag{
		"bekliyorlardı": {tag.Prog1, tag.Past, tag.A3pl},
		"bekleyeceğim":  {tag.Fut, tag.A1sg},
		"beklemektedir": {tag.Prog2, tag.Cop, tag.A3sg},
		"bekledik":      {tag.Past, tag.A1pl},
		"":              {tag.Past, tag.Loc},
	} {
		if got, _ := Conjugate(word, tags...); got != want {
			t.Errorf("%v gives %q, want %q", tags, got, want)
		}
	}
}
