package split

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/text/clean"
	"ozet/turkish/lang"
)

// check splits each text, in which "|" marks a sentence end, and compares.
func check(t *testing.T, language lang.Language, texts ...string) {
	t.Helper()
	for _, text := range texts {
		var want []string
		for sentence := range strings.SplitSeq(text, "|") {
			want = append(want, strings.Join(strings.Fields(sentence), " "))
		}
		if got := Sentences(strings.ReplaceAll(text, "|", ""), language); !slices.Equal(got, want) {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestPitfallOrdinals(t *testing.T) {
	check(t, lang.Turkish,
		"Yolun 3. km'sinde çalışma var.| Takım 2. Lig'e yükseldi.",
		"Köprüyü II. Mahmut yaptırdı.| 19. yüzyılda yıkıldı.",
		"Yarışta 3.| Bu onun en iyi derecesi.",
		"1. Bu madde geçicidir.")
}

func TestPitfallQuotations(t *testing.T) {
	check(t, lang.Turkish,
		`Rehber "Dikkat! Yol kaygan." dedi.| Grup durdu.`,
		`Rehber “Dikkat! Yol kaygan.” dedi.| Grup durdu.`,
		`Rehber ''Dikkat! Ali'nin yolu kaygan'' dedi.| Grup durdu.`,
		`Rehber 'Dur. Bekle' dedi.| Grup durdu.`,
		`Rehber uyardı: "Yol kaygan."| Grup durdu.`,
		`Rehber uyardı.| "Yol kaygan" dedi.`,
		`Rehber uyardı.|"Yol kaygan" dedi.`,
		`Rehber "Dikkat dedi.| Grup durdu.| Sonra "Yürüyün" dedi.`,
		`Köprü (Eski adı bilinmiyor. Taştan yapılmış) yıkıldı.| Usta (!) Ali geldi.`,
		`Şöyle dedi: "Kar yağdı.|`+strings.Repeat(" Bütün yollar kapandı.|", 12)+` Bekliyoruz."`)
}

func TestPitfallNumbersAndNoFinalStop(t *testing.T) {
	check(t, lang.Turkish,
		"Bilet 1.250 lira oldu.| Satış düştü",
		"Artış yüzde 5.| Satış düştü.| Maç 2-1.| Oran 3,5.| Yıl 2011.| Saat 14.30.| Herkes gitti.")
}

func TestPitfallByteOrderMarkAndDecomposedLetters(t *testing.T) {
	got := Sentences("\uFEFFBaraj doldu. S\u0327. Kaya geldi.", lang.Turkish)
	if want := []string{"Baraj doldu.", "Ş. Kaya geldi."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPitfallLineBreaksDoNotMatter(t *testing.T) {
	check(t, lang.Turkish, "Kar yağdı.| Yol kapandı.", "Kar yağdı.|\nYol kapandı.", "kar yağdı.| yol kapandı.")
}

func TestAbbreviations(t *testing.T) {
	check(t, lang.Turkish,
		"Prof. Dr. A. Kaya ile Av. Ece Ak geldi.| T.C. Merkez Bankası sustu.",
		"Elma, armut vb. meyveler var.| Ayva, nar vb.| Hepsi taze.",
		"Ak Tic. Ltd. Şti. Ankara'da kuruldu.| Alıcı Ak A.Ş.| Bu firma yeni.",
		"E.K.'nin evi yandı.| Komşusu A.B.'yi aradı.| Tek tanık o.| Polis geldi.",
		"Başladı yeni bir av.| Köpekler koştu.",
		"Geldi mi? diye sordu.| Bilmem...| Belki... belki de gelmedi.")
	check(t, lang.English,
		"Mr. J. Smith left the U.S. on Jan. 5.| He paid $3.50, i.e. too much.| It was No. 7.| I said no.| Rooms cost 80.| Wow!")
	check(t, "de", "Dr. Weber kam am 3. Mai.| Er blieb.")
	check(t, "zh", "下雨了。|路关了。")
}

func TestLostSpaces(t *testing.T) {
	check(t, lang.Turkish,
		"Kar yağdı.|Yol kapandı.|Doç.Ali Ak geldi.",
		"Ayrıntılar www.Ornek.com ve ornek.com.tr adresinde, ASP.NET ile.")
}

func TestLines(t *testing.T) {
	check(t, lang.Turkish,
		"Baraj doldu|\nYağışlar barajı doldurdu.|\r\n\r\nKapaklar|\rKapaklar açıldı.",
		"kar yağdı|\nyol kapandı",
		"Alınacaklar:|\n- un|\n- şeker|\na) tuz|\nHepsi bu.",
		"Vali \"Kar yağdı.|\nYol kapandı.\" dedi.",
		"Kar yolu kapattı|\nGece boyunca yağan kar yüzünden\nkapanan yolu açmak için gelen\nKarayolları ekipleri, yolun 3.\nkilometresinde kaldı.| Vali Dr.\nAk, \"Kar dindi. Yol açılacak.\"\ndedi.|\nSon durum|\nYol\u00A0açık.")
}

func checkNothingLost(t interface{ Fatalf(string, ...any) }, text string) {
	sentences := Sentences(text, lang.Turkish)
	for _, s := range sentences {
		if s == "" || s != strings.Join(strings.Fields(s), " ") {
			t.Fatalf("untidy sentence %q of %q", s, text)
		}
	}
	want := strings.Join(strings.Fields(clean.NFC(strings.TrimPrefix(clean.Text(text), "\uFEFF"))), "")
	if got := strings.ReplaceAll(strings.Join(sentences, ""), " ", ""); got != want {
		t.Fatalf("%q became %q", text, sentences)
	}
}

func TestNothingIsLost(t *testing.T) {
	bits := strings.Split("Kar|yağdı|Dr|3|Bu|.|.|!|…|。|\"|''|’|“|(|)|,|-| | | |\n|\r|\t|\u00A0|\u2003", "|")
	rapid.Check(t, func(t *rapid.T) {
		checkNothingLost(t, strings.Join(rapid.SliceOf(rapid.SampledFrom(bits)).Draw(t, "text"), ""))
	})
}

func FuzzSentences(f *testing.F) {
	f.Add("Rehber \"Dikkat! Yol kaygan.\" dedi.\nDr. Ak 3. oldu")
	f.Fuzz(func(t *testing.T, text string) { checkNothingLost(t, text) })
}

// BenchmarkRepetition shows that no repeated pattern costs more per byte as the text grows.
func BenchmarkRepetition(b *testing.B) {
	for _, pattern := range []string{"a", ".", "a.", "A. ", "1.", `"`, "(", `"a." `, "a\n", ". "} {
		text := strings.Repeat(pattern, 1_000_000) + "."
		b.Run(pattern, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				Sentences(text, lang.Turkish)
			}
		})
	}
}
