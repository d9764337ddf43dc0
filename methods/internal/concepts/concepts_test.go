package concepts

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/turkish/lang"
)

var titles = New([]string{"Van Gölü", "Van_Gölü_Canavarı", "Gölü Canavarı", "Kara delik (gökbilim)", "Doğal gaz", "Cep telefonu",
	"Küresel ısınma", "İnsan hakları", "Kategori:Doğal afet", "Bu da", "Van", "Savaş ve Barış"}, lang.Turkish)

func TestFind(t *testing.T) {
	t.Parallel()
	for sentence, want := range map[string]string{
		"Van Gölü canavarı yine görüldü.":     "0-3 van gölü canavarı;",
		"Dün, VAN GÖLÜ’nün suyu çekildi.":     "1-3 van gölü;",
		"Van Gölünde doğal gazın izi var.":    "0-2 van gölü;2-4 doğal gaz;",
		"Kara deliğin kütlesi ölçüldü.":       "0-2 kara delik;",
		"Küresel ısınmayla kara delikler":     "0-2 küresel ısınma;2-4 kara delik;",
		"Cep telefonlarından insan haklarına": "0-2 cep telefonu;2-4 insan hakları;",
		"Savaş ve Barış'ı okudu.":             "0-3 savaş ve barış;",
		"Doğal gazete, doğal gazoz":           "",
		"Kara delikanlı":                      "",
		"Renk kara, delik küçük.":             "",
		"Van'ın gölü":                         "",
		"Bu da doğal afet.":                   "",
		"":                                    "",
	} {
		got := ""
		for _, m := range titles.Find(sentence) {
			got += fmt.Sprintf("%d-%d %s;", m.Start, m.End, titles.titles[m.Title])
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", sentence, got, want)
		}
	}
}

func TestMatchesPointAtTheirWords(t *testing.T) {
	t.Parallel()
	pieces := []string{"Van ", "Gölü", "canavarı ", "doğal ", "gaz", "ın ", " ", ",", "'", "”", "\u0307", "3"}
	rapid.Check(t, func(t *rapid.T) {
		sentence := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 20, 60).Draw(t, "pieces"), "")
		words, end := lang.Turkish.Words(sentence), 0
		for _, m := range titles.Find(sentence) {
			if m.Start < end || !strings.HasPrefix(strings.Join(words[m.Start:m.End], " "), titles.titles[m.Title]) {
				t.Fatalf("%v in %q", m, words)
			}
			end = m.End
		}
	})
}

const pages = `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/"><siteinfo><sitename>Deneme Vikisi</sitename></siteinfo>
<page><title>Domuz gribi</title><ns>0</ns><revision><text>[[Dosya:Bir resim.jpg|küçük|[[Kara delik#Kütle|çok ağır]]]] [[virüs]]
&lt;ref&gt;[[yarım kalan
[[Kategori:Salgın hastalıklar]]</text></revision></page>
<page><title>Tartışma sayfası</title><ns>1</ns><revision><text>[[Van Gölü]]</text></revision></page></mediawiki>`

func zip(text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	w.Write([]byte(text))
	w.Close()
	return b.String()
}

// bzipped is "Domuz_gribi\n", compressed by Python's bz2.
const bzipped = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x89\xa4\xe8\x62\x00\x00\x00\xc7\x80\x00\x10\x04\x00\x00\x00\x90\xa2\x92\x10\x20\x00\x22\x01\xa1\x90\x80\x69\xa6\x81\x0a\x6c\x13\xbc\x57\x8b\xb9\x22\x9c\x28\x48\x44\xd2\x74\x31\x00"

func TestReadDump(t *testing.T) {
	t.Parallel()
	both := []string{"domuz gribi", "kara delik"}
	for dump, want := range map[string][]string{
		"page_title\nDomuz_gribi\nKara_delik\nVan\n":                                  both,
		"page_namespace\tpage_title\n0\tDomuz_gribi\n14\tVan_Gölü\n0\tKara_delik_(x)": both,
		"\uFEFFDomuz gribi\r\n\r\nKARA DELİK\tblack hole\r\n":                         both,
		pages:             both,
		zip(pages):        both,
		bzipped + bzipped: both[:1],
	} {
		if list, err := ReadDump(strings.NewReader(dump), "dump", lang.Turkish); err != nil || !slices.Equal(list.titles, want) {
			t.Errorf("%q: got %v, %v", dump, list, err)
		}
	}
}

func TestBadDumpsAreRefused(t *testing.T) {
	t.Parallel()
	for dump, want := range map[string]string{
		"":                           "no title",
		"Kara delik\nVan G\xf6l\xfc": ":2: not valid utf-8 text",
		pages[:300]:                  "unexpected EOF",
		zip(pages)[:200]:             "unexpected EOF",
		bzipped[:30]:                 "unexpected EOF",
		strings.Repeat("a ", 1<<16):  "too long",
	} {
		if _, err := ReadDump(strings.NewReader(dump), "dump", lang.Turkish); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %q", dump, err, want)
		}
	}
}

func FuzzReadDump(f *testing.F) {
	f.Add(pages, "Domuz gribine")
	f.Add("page_title\nKara_delik\n", "kara deliği")
	f.Fuzz(func(t *testing.T, dump, sentence string) {
		list, err := ReadDump(strings.NewReader(dump), "dump", lang.Turkish)
		if err != nil {
			return
		}
		for _, m := range list.Find(sentence) {
			if m.End-m.Start < 2 || m.End > len(lang.Turkish.Words(sentence)) {
				t.Errorf("%v in %q", m, sentence)
			}
		}
	})
}
