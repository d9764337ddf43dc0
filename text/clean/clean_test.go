package clean_test

import (
	"slices"
	"strings"
	"testing"

	"ozet/text/clean"
)

// shown writes the blank lines and line breaks of cleaned text as " / ".
func shown(s string) string { return strings.Join(clean.Sentences([]string{s}), " / ") }

func TestMarksAndMarkupAreNotText(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"<t> tren kalktı . </t> <t> fırın açıldı . </t>":                                   "tren kalktı . / fırın açıldı .",
		"bir<n>iki<q>üç <S> dört </S> [X_SEP] beş</s><pad>":                                "bir / iki / üç / dört / beş",
		"Bir. NEWLINE_CHAR NEWLINE_CHAR İki. ||||| Üç. |||||":                              "Bir. / İki. / Üç.",
		"<p>Tren kalktı.</p><p>Vapur yanaştı.</p>":                                         "Tren kalktı. / Vapur yanaştı.",
		"<P>Tren\r\nSivas'tan kalktı<P>Vapur<BR>geldi</P>":                                 "Tren Sivas'tan kalktı / Vapur / geldi",
		`<a href="?a=1&b=2" title='a>b'>Sinop</a>'tan <b>ge</b>ldi`:                        "Sinop'tan geldi",
		"Ar&amp;Ge Sinop&#39;tan &ccedil;&#305;kt&#x131;&nbsp;.":                           "Ar&Ge Sinop'tan çıktı .",
		"<p>a<b iken <unk> ve c > d, ?a=1&copy=2</p>":                                      "a<b iken <unk> ve c > d, ?a=1&copy=2",
		"<haber><baslik>Kar</baslik><metin>Yol <yer>Van</yer>'da kapandı.</metin></haber>": "Kar / Yol Van'da kapandı.",
		`<?xml version="1.0"?><a><![CDATA[<p>Kar yağdı.</p>]]></a>`:                        "Kar yağdı.",
		`<s docid="A1" num="1"> Snow fell.</s><s docid="A1" num="2"> It melted.</s>`:       "Snow fell. / It melted.",
		`<!DOCTYPE html><html><head><meta charset="utf-8"><title>Site</title><style>p>a{}</style></head><body>
			<nav><a href=/>Giriş</a></nav><!-- <p>eski</p> --><h1>Kar</h1><script>if (a<b) x("<p>")</script>
			<ul><li>Bir<li>İki</ul></body></html>`: "Kar / Bir / İki",
		"<DOC>\n<DOCNO> AB01 </DOCNO>\n<DATE_TIME> 1999 </DATE_TIME>\n<BODY><HEADLINE> Snow </HEADLINE>\n<TEXT>\n<P>\nSnow fell on\nMonday.\n</P>\n<P>\nIt melted.\n</P>\n</TEXT></BODY><TRAILER>X</TRAILER>\n</DOC>": "Snow fell on Monday. / It melted.",

		"\x1b[1;32mTren\x1b[0m kal\x1b[38;5;208mktı.\x1b(B\x1b[m\x1b[K": "Tren kalktı.",
		"\x1b]8;;https://example.org\x1b\\Sinop\x1b]8;;\a'tan [1m]":     "Sinop'tan [1m]",
	} {
		if got := shown(text); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

var prose = []string{
	"Sinop’tan “ﬁyat” geldi. ", "a < b ve c > d", "a<b and c>d", "i<n, x=1 or j>0", "<unk> said <UNK>", "List<T> <ali@example.org>",
	"<https://example.org/>", "AT&T, R&D; ?a=1&copy=2 &notes;", "a | b || c_d", "<3 <<Kar>> <!-- yarım", "the <script> tag",
}

func TestProseIsLeftAlone(t *testing.T) {
	t.Parallel()
	for _, text := range prose {
		if got := clean.Text(text); got != text {
			t.Errorf("Text(%q) = %q", text, got)
		}
	}
}

func TestOrdinaryTextAllocatesNothing(t *testing.T) {
	sentences := []string{"Sinop’tan “ﬁyat” geldi.", "Kar yağdı."}
	if n := testing.AllocsPerRun(10, func() { clean.Text(sentences[0]); clean.Text("AT&T: a < b_c"); clean.Sentences(sentences) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestDocumentsAndSentence(t *testing.T) {
	t.Parallel()
	if got := clean.Documents("Bir. NEWLINE_CHAR İki. ||||| Üç. story_separator_special_tag Dört. |||||"); !slices.Equal(got, []string{"Bir. \n İki.", "Üç.", "Dört."}) {
		t.Errorf("Documents = %q", got)
	}
	if got := clean.Sentence("<t> bir </t> <t> <b>iki</b> </t>"); got != "bir iki" {
		t.Errorf("Sentence = %q", got)
	}
}

// Only an element with an end tag, or an open quotation in a tag, can hide what follows it.
func FuzzText(f *testing.F) {
	for _, text := range prose {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := clean.Text(text + " son")
		if !strings.ContainsAny(text, `/"'`) && !strings.HasSuffix(got, "son") {
			t.Errorf("Text(%q) = %q", text+" son", got)
		}
	})
}
