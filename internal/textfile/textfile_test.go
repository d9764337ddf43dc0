package textfile

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

func TestPitfallEncodings(t *testing.T) {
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
	rapid.Check(t, func(t *rapid.T) {
		parts := []string{"a", "ş", "\r", "\n", "\r\n", strings.Repeat("x", 4095)}
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 1, 12).Draw(t, "parts"), "")
		want := strings.Split(strings.TrimSuffix(lineEnds.Replace(text), "\n"), "\n")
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

func TestValidUTF8AgreesWithTheStandardLibrary(t *testing.T) {
	var text []byte
	for _, before := range []string{"", "a", "aş", "abcdefgh", "abcdefghş", strings.Repeat("a", 32), strings.Repeat("a", 33)} {
		for _, after := range []string{"", "\x80", "abcdefghi", "\x80abcdefghi", "\xbf\x80şabcdefg"} {
			for pair := range 1 << 16 {
				if text = append(append(append(text[:0], before...), byte(pair>>8), byte(pair)), after...); validUTF8(text) != utf8.Valid(text) {
					t.Fatalf("%q", text)
				}
			}
		}
	}
}
