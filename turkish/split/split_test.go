package split

import (
	"runtime"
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
	t.Parallel()
	check(t, lang.Turkish,
		"Yolun 3. km'sinde çalışma var.| Takım 2. Lig'e yükseldi.",
		"Köprüyü II. Mahmut yaptırdı.| 19. yüzyılda yıkıldı.",
		"Yarışta 3.| Bu onun en iyi derecesi.",
		"1. Bu madde geçicidir.")
}

func TestPitfallQuotations(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	check(t, lang.Turkish,
		"Bilet 1.250 lira oldu.| Satış düştü",
		"Artış yüzde 5.| Satış düştü.| Maç 2-1.| Oran 3,5.| Yıl 2011.| Saat 14.30.| Herkes gitti.")
}

func TestPitfallByteOrderMarkAndDecomposedLetters(t *testing.T) {
	t.Parallel()
	got := Sentences("\uFEFFBaraj doldu. S\u0327. Kaya geldi.", lang.Turkish)
	if want := []string{"Baraj doldu.", "Ş. Kaya geldi."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPitfallLineBreaksDoNotMatter(t *testing.T) {
	t.Parallel()
	check(t, lang.Turkish, "Kar yağdı.| Yol kapandı.", "Kar yağdı.|\nYol kapandı.", "kar yağdı.| yol kapandı.")
}

func TestAbbreviations(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	check(t, lang.Turkish,
		"Kar yağdı.|Yol kapandı.|Doç.Ali Ak geldi.",
		"Ayrıntılar www.Ornek.com ve ornek.com.tr adresinde, ASP.NET ile.")
}

func TestLines(t *testing.T) {
	t.Parallel()
	check(t, lang.Turkish,
		"Baraj doldu|\nYağışlar barajı doldurdu.|\r\n\r\nKapaklar|\rKapaklar açıldı.",
		"kar yağdı|\nyol kapandı",
		"Alınacaklar:|\n- un|\n- şeker|\na) tuz|\nHepsi bu.",
		"Vali \"Kar yağdı.|\nYol kapandı.\" dedi.",
		"Kar yolu kapattı|\nGece boyunca yağan kar yüzünden\nkapanan yolu açmak için gelen\nKarayolları ekipleri, yolun 3.\nkilometresinde kaldı.| Vali Dr.\nAk, \"Kar dindi. Yol açılacak.\"\ndedi.|\nSon durum|\nYol\u00A0açık.")
}

func TestMarksAfterTheStop(t *testing.T) {
	t.Parallel()
	check(t, lang.Turkish,
		"Göl kurudu.[1]| Köylüler göçtü.[2]| Tarlalar boş kaldı.",
		"Göl kurudu.[1][2, 3]| Köylüler göçtü.[kaynak belirtilmeli]| Kimse kalmadı.[^4]",
		"Göl kurudu. [1]| Köylüler göçtü.²| Tarlalar kurudu.12| Kuşlar gitti.†| Bitti. [3] [4]",
		"Göl kurudu.| [1] bunu gösterir.| Armut vb.[2] meyveler bitti.| Bkz. s.12 Tablo 3.",
		"**Tren kalktı.**| Vapur geldi.| _Yol açık mı?_| *\"Açık.\"*| **Dr.** Ak geldi.|*Sonra* gitti.")
}

func TestCitations(t *testing.T) {
	t.Parallel()
	check(t, lang.Turkish,
		"Demir ve ark. (2018) gölü ölçtü.| Kaya ve diğ. (2019) doğruladı.| Ak vd. Van Gölü'nü ölçtü.",
		"Smith et al. (2020) de ölçtü (Demir ve ark., 2018).| Sonuç Şek. 3 ile verildi.| Bunu al.| Eve git.")
	check(t, lang.English, "Smith et al. (2020) agree.| See Tab. 2 of Lee et al.| They differ.")
	check(t, "de", "Weber et al. (2020) messen.")
}

func TestSentenceMarksAndMarkup(t *testing.T) {
	t.Parallel()
	got := Sentences("<t> tren kalktı </t> <t> fırın açıldı . </t><p>Vapur yanaştı</p>yol açık", lang.Turkish)
	if want := []string{"tren kalktı", "fırın açıldı .", "Vapur yanaştı", "yol açık"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWordsBrokenAcrossLines(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"bele-\ndiye": "belediye",
		"Bele\u00AD\r\ndiye Sinop'-\ntan gel-\ndi.": "Belediye Sinop'tan geldi.",
		"BELE-\nDİYE": "BELEDİYE",
		"Bir e-\nposta, Ankara-\nSivas, 2018-\n2019.": "Bir e-posta, Ankara-Sivas, 2018-2019.",
		"Sosyo-ekonomik ve sosyo-\nekonomik.":         "Sosyo-ekonomik ve sosyo-ekonomik.",
		"Geldi -\nama geç.":                           "Geldi - ama geç.",
	} {
		if got := Sentences(text, lang.Turkish); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestShortTextWrappedBeforeCapitals(t *testing.T) {
	t.Parallel()
	check(t, lang.Turkish,
		"Dün akşamki toplantıya katılan Belediye Başkanı\nAyşe Demir, yeni köprünün gelecek yılın\nMart ayında açılacağını söyledi.| Köprüyü\nKarayolları yapacak.",
		"Yeni köprü\n\n|Dün akşamki toplantıya katılan Belediye Başkanı\nAyşe Demir konuştu.",
		"Ali ve\nAyşe geldi.", "-SON DURUM-|\n1970 yılı geçti.|\nDurum şöyle-|\nYol açık.",
		"Belediye yeni köprüyü dün hizmete açtı|\nKöprü iki yılda bitti.",
		"Sinop'ta yeni köprü için geri sayım|\nKöprü mart ayında açılacak ve iki yakayı birbirine bağlayacak.",
		"Sinop'ta yeni köprü için geri sayım|\nKöprü mart ayında açılacak.|\nYol kısalacak.|\nHalk memnun.")
	check(t, lang.English, "The new bridge was opened on Monday by Mayor\nJane Smith, who thanked the people of\nNew York.")
}

func TestOneWordLinesTakeLittleMemory(t *testing.T) {
	const lines = 200_000
	for _, line := range []string{"kar\n", "Kar.\n", "kar \r\n"} {
		text := strings.Repeat(line, lines)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		n := len(Sentences(text, lang.Turkish))
		runtime.ReadMemStats(&after)
		// A sentence's header takes 16 bytes.
		if perLine := (after.TotalAlloc - before.TotalAlloc) / lines; n != lines || perLine > 32 {
			t.Errorf("%q: %d sentences, %d bytes for each", line, n, perLine)
		}
	}
}

func checkNothingLost(t interface{ Fatalf(string, ...any) }, text string) {
	sentences := Sentences(text, lang.Turkish)
	for _, s := range sentences {
		if s == "" || s != strings.Join(strings.Fields(s), " ") {
			t.Fatalf("untidy sentence %q of %q", s, text)
		}
	}
	bare := strings.NewReplacer(" ", "", "-", "", "\u2010", "", "\u00AD", "").Replace
	if bare(strings.Join(sentences, "")) != bare(clean.Tidy(strings.TrimPrefix(clean.Text(text), "\uFEFF"))) {
		t.Fatalf("%q became %q", text, sentences)
	}
}

func TestNothingIsLost(t *testing.T) {
	t.Parallel()
	bits := strings.Split("Kar|yağdı|Dr|3|Bu|.|.|!|…|。|\"|''|’|“|(|)|,|-|[1]|[|**| | | |\n|\r|\t|\u00A0|\u2003", "|")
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
	for _, pattern := range []string{"a", ".", "a.", "A. ", "1.", `"`, "(", `"a." `, "a\n", ". ", "ab-\n", "a-", ".[", ". [1]", ".*", "<a ", "<p>", "&a", "<!--"} {
		text := strings.Repeat(pattern, 1_000_000) + "."
		b.Run(pattern, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				Sentences(text, lang.Turkish)
			}
		})
	}
}
