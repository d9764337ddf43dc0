package textfile

import (
	"strings"
	"testing"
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
