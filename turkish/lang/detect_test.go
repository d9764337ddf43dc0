package lang_test

import (
	"strings"
	"testing"

	"ozet/turkish/lang"
)

func TestDetect(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]lang.Language{
		"a b a c a d a e a i a":                         "tr",
		"It is raining in India. In winter it is cold.": "en",
		"":                     "tr",
		"It rained.":           "tr",
		"Tren kalktı.":         "tr",
		"on at, on it, bin el": "tr",
		"Belediye is makinesi ile yolu acti ve bu sabah on arac gecti":              "tr",
		"The Lord of the Rings bu akşam yeniden gösterime giriyor":                  "tr",
		`<script>for (a in b) if (this) the(a, of, the)</script><p>Tren geldi.</p>`: "tr",
		"It rained In India and It was cold":                                        "en",
		"THE MAYOR OF ŞİŞLİ SAID THAT IT IS OPEN":                                   "en",
		"Der Zug ist am Morgen nicht in die Stadt gefahren.":                        "de",
		"Le train est parti de la gare avec une heure de retard.":                   "fr",
		"El tren salió de la estación con una hora de retraso por la nieve.":        "es",
		"Il treno è partito con un ritardo che non si spiega.":                      "it",
		"O comboio não saiu da estação com os passageiros.":                         "pt",
		"De trein is niet op tijd van het station vertrokken.":                      "nl",
		"Tåget kom inte fram och det är kallt.":                                     "sv",
		"Juna oli myöhässä, mutta se ei haittaa.":                                   "fi",
		"Trenul nu a plecat din gară şi este frig în vagoane.":                      "ro",
		"Поезд не пришёл, и это было странно.":                                      "ru",
		"Το τρένο έφυγε νωρίς από τον σταθμό.":                                      "und",
	} {
		if got := lang.Detect(text); got != want {
			t.Errorf("Detect(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestDetectSamplesAllTheInput(t *testing.T) {
	t.Parallel()
	const english, turkish = "The train left the station at noon. ", "Tren bu sabah gardan yola çıktı. "
	for _, c := range []struct {
		start, rest string
		want        lang.Language
	}{{english, turkish, "tr"}, {turkish, english, "en"}} {
		var d lang.Detector
		for i := range 50_000 {
			if i < 5000 {
				d.Add(c.start)
			} else {
				d.Add(c.rest)
			}
		}
		whole := lang.Detect(strings.Repeat(c.start, 5000) + strings.Repeat(c.rest, 45_000))
		if d.Language() != c.want || whole != c.want {
			t.Errorf("%s as many texts and %s as one, want %s", d.Language(), whole, c.want)
		}
	}
}
