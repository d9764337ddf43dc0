package lang_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/text/clean"
	"ozet/turkish/lang"
)

func TestPitfallCaseFolding(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"İZMİR IRMAK":                  "izmir ırmak",
		norm.NFD.String("İZMİR IRMAK"): "izmir ırmak",
		"i\u0307zmir’de":               "izmir'de",
	} {
		if got := lang.Turkish.Fold(text); got != want {
			t.Errorf("Fold(%+q) = %+q, want %+q", text, got, want)
		}
	}
	if got := lang.English.Fold("INDIA"); got != "india" {
		t.Errorf("English folds INDIA to %q", got)
	}
}

func TestWords(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Ayvalık-Çeşme'de 4,3":        "ayvalık çeşme'de 4 3",
		"\uFEFFBaraj doldu.":          "baraj doldu",
		"'tırnak' içinde ''çift''":    "tırnak içinde çift",
		"a''b İzmir’de 5′te":          "a b izmir'de 5'te",
		"he\u00ADce":                  "hece",
		norm.NFD.String("çiçek açtı"): "çiçek açtı",
		"ПРИВЕТ, мир ❤️":              "привет мир",
		"… — ?":                       "",
	} {
		if got := strings.Join(lang.Turkish.Words(text), " "); got != want {
			t.Errorf("Words(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWordsIgnoreHowTextWasTyped(t *testing.T) {
	t.Parallel()
	letters := rapid.SampledFrom([]rune("aeıioöuüçğşâIİÇĞÖŞÜ19 '’.,-"))
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(letters).Draw(t, "text")
		want := lang.Turkish.Words(text)
		for _, variant := range []string{norm.NFD.String(text), strings.Map(lang.Turkish.Upper, text), lang.Turkish.Fold(text), strings.Join(want, " ")} {
			if got := lang.Turkish.Words(variant); !slices.Equal(got, want) {
				t.Fatalf("Words(%q) = %q, want %q", variant, got, want)
			}
		}
	})
}

func TestNFCAgreesWithTheLibrary(t *testing.T) {
	t.Parallel()
	for r := range rune(0x2200) {
		if text := "a" + string(r); clean.NFC(text) != norm.NFC.String(text) {
			t.Errorf("NFC(%+q) = %+q", text, clean.NFC(text))
		}
	}
}

func TestParse(t *testing.T) {
	t.Parallel()
	for tag, want := range map[string]lang.Language{"TR": "tr", "en-GB": "en", "turkish": "", "und": "und", "und-TR": "", "": ""} {
		if got, err := lang.Parse(tag); got != want || (err != nil) != (want == "") {
			t.Errorf("Parse(%q) = %q, %v", tag, got, err)
		}
	}
}

func TestLookAlikesAreThePlainSpelling(t *testing.T) {
	t.Parallel()
	for plain, spellings := range map[string][]string{
		"sinop'tan": {"Sinop\u0092tan", "Sinop‘tan", "Sinop´tan", "Sinop`tan", "Sinopʼtan", "ʼSinop'tanʼ", "`Sinop'tan`"},
		"fiyat":     {"ﬁyat", "fi\u200Byat", "fi\u200Dy\u2060at\u200E", "Ｆｉｙａｔ", "𝐟𝐢𝐲𝐚𝐭", "fiyat™"},
	} {
		for _, spelling := range spellings {
			if got := lang.Turkish.Words(spelling); !slices.Equal(got, []string{plain}) {
				t.Errorf("Words(%+q) = %+q", spelling, got)
			}
		}
	}
}
