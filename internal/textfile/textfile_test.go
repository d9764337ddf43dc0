package textfile

import (
	"archive/zip"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

func TestPitfallEncodings(t *testing.T) {
	t.Parallel()
	const legacy = "I\xFE\xFDkl\xFD da\xF0 yolu a\xE7\xFDld\xFD."
	for _, c := range []struct{ raw, encoding, want string }{
		{"\xEF\xBB\xBFBaraj doldu.", "", "Baraj doldu."},
		{"\xEF\xBB\xBFşu", "windows-1254", "şu"},
		{"\xFF\xFE\x5F\x01u\x00\r\x00\n\x00", "", "şu\n"},
		{"\xFE\xFF\x01\x5F\x00u", "", "şu"},
		{"c\u0327ay\ra\r\nb", "", "çay\na\nb"},
		{legacy, "windows-1254", "Işıklı dağ yolu açıldı."},
	} {
		if got, err := Decode([]byte(c.raw), "a.txt", c.encoding); got != c.want || err != nil {
			t.Errorf("Decode(%q, %q) = %q, %v; want %q", c.raw, c.encoding, got, err, c.want)
		}
	}
	for _, raw := range []string{"Yol.\n" + legacy, "\xEF\xBB\xBFYol.\n" + legacy, "a\n\x00b\x00"} {
		_, err := Decode([]byte(raw), "a.txt", "")
		if err == nil || !strings.Contains(err.Error(), "a.txt:2") || !strings.Contains(err.Error(), "encoding") {
			t.Errorf("Decode(%q): the error %v should name the file, the line and the setting", raw, err)
		}
	}
}

func TestWholeFilesAndLinesFollowOneRule(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ raw, encoding, want string }{
		{"a\n\uFFFD", "", ""},
		{"a\n\uFFFD", "UTF8", ""},
		{"a\r\n\xFE", "UTF8", "a.txt:2: not valid utf-8"},
		{"a\r\x00", "", "a.txt:2: not valid utf-8"},
		{"\xFF\xFEa\x00\n\x00b", "", "a.txt:2: not valid utf-16"},
		{"a\n\xAE", "iso-8859-7", "a.txt:2: not valid iso-8859-7"},
	} {
		_, whole := Decode([]byte(c.raw), "a.txt", c.encoding)
		lines, _ := NewLines(strings.NewReader(c.raw), c.encoding)
		for _, err := range []error{whole, lines.Each("a.txt", func([]byte) error { return nil })} {
			if (err == nil) != (c.want == "") || err != nil && !strings.HasPrefix(err.Error(), c.want) {
				t.Errorf("%q as %q: got %v, want %q", c.raw, c.encoding, err, c.want)
			}
		}
	}
}

func TestLinesEndWhereverReadsDo(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		parts := []string{"a", "ş", "\r", "\n", "\r\n", strings.Repeat("x", 4095)}
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 1, 12).Draw(t, "parts"), "")
		want := strings.Split(strings.TrimSuffix(WithLF(text), "\n"), "\n")
		atOnce, _ := NewLines(strings.NewReader(text), "")
		byByte, _ := NewLines(iotest.OneByteReader(strings.NewReader(text)), "")
		for _, lines := range []*Lines{atOnce, byByte} {
			var got []string
			err := lines.Each("", func(line []byte) error { got = append(got, string(line)); return nil })
			if err != nil || !slices.Equal(got, want) || lines.Number != len(want) {
				t.Fatalf("got %.9q, %v; want %.9q", got, err, want)
			}
		}
	})
}

func TestOtherFormatsAreNamed(t *testing.T) {
	t.Parallel()
	zipped := func(names ...string) string {
		var b strings.Builder
		w := zip.NewWriter(&b)
		for _, name := range names {
			w.Create(name)
		}
		w.Close()
		return b.String()
	}
	var gzipped strings.Builder
	gzip.NewWriter(&gzipped).Close()
	for raw, want := range map[string]string{
		gzipped.String(): "gzip", "%PDF-1.4\n1 0 obj": "PDF", `{\rtf1 Kar}`: "RTF", zipped("a.txt"): "zip archive",
		zipped("[Content_Types].xml", "xl/workbook.xml"): "Excel", zipped("[Content_Types].xml", "word/document.xml"): "Word",
	} {
		for _, encoding := range []string{"", "windows-1254"} {
			_, whole := Decode([]byte(raw), "a", encoding)
			_, byLine := NewLines(strings.NewReader(raw), encoding)
			for _, err := range []error{whole, byLine} {
				if message := fmt.Sprint(err); !strings.Contains(message, want) || strings.Contains(message, "encoding") {
					t.Errorf("got %v, want %s", err, want)
				}
			}
		}
	}
	for _, text := range []string{"PK ve BZh", "BZh", "PAR1 geni", "%PDF nedir", "mustard"} {
		if got, err := Decode([]byte(text), "a", ""); got != text {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
