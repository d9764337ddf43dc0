package reports

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// nameFiles adds the corpus to each name, and a number where names would clash, in any letter case.
func (r *report) nameFiles() {
	tables, figures := names{}, names{}
	for _, s := range r.sections {
		for _, t := range s.tables {
			t.name = tables.unique(t.name + s.suffix)
		}
		for _, f := range s.figures {
			f.name = figures.unique(f.name + s.suffix)
		}
	}
}

type names map[string]bool

func (taken names) unique(wanted string) string {
	name := wanted
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(wanted, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

// suffix turns any text into the end of a file name: "../Dağ Haberleri.csv" gives "-dag-haberleri-csv".
func suffix(text string) string {
	const maxLength = 40
	plain := strings.Map(func(r rune) rune {
		switch r = unicode.ToLower(r); {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		case r == 'ı':
			return 'i'
		case unicode.IsMark(r):
			return -1
		}
		return ' '
	}, norm.NFD.String(text))
	name := strings.Join(strings.Fields(plain), "-")
	return strings.TrimRight("-"+strings.TrimLeft(name[max(0, len(name)-maxLength):], "-"), "-")
}
