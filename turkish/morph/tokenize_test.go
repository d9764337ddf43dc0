package morph

import (
	"strings"
	"testing"
)

func TestTokenize(t *testing.T) {
	t.Parallel()
	for sentence, want := range map[string]string{
		"":                                     "",
		"\uFEFFBaraj doldu.":                   "Baraj|doldu|.",
		"Yolun 3. km'sinde 1.250 kişi var.":    "Yolun|3.|km'sinde|1.250|kişi|var|.",
		"Sonuç 2-1, oran %3,5'ti; saat 12:30.": "Sonuç|2-1|,|oran|%3,5'ti|;|saat|12:30|.",
		"Dr. A. Öz, Su A.Ş.'nin ortağı...":     "Dr.|A.|Öz|,|Su|A.Ş.'nin|ortağı|...",
		`Rehber "Yol kaygan." dedi.`:           `Rehber|"|Yol|kaygan|.|"|dedi|.`,
		"'Evet' dedi (İzmir’de).":              "'|Evet|'|dedi|(|İzmir’de|)|.",
		"Ankara-Van e-postası F-16'ya":         "Ankara|-|Van|e-postası|F-16'ya",
		"Bakınız: www.example.org/a?b=1.":      "Bakınız|:|www.example.org/a?b=1|.",
		"Yıl 2010.":                            "Yıl|2010|.",
	} {
		var forms []string
		for _, w := range Tokenize(sentence) {
			forms = append(forms, w.Form)
		}
		if got := strings.Join(forms, "|"); got != want {
			t.Errorf("%s\n got %s\nwant %s", sentence, got, want)
		}
	}
}
