package grammar

import (
	"slices"
	"testing"

	"ozet/turkish/morph/tag"
)

func TestTablesUseKnownTags(t *testing.T) {
	t.Parallel()
	var lists []string
	for _, r := range slices.Concat(append(rules[:], informalRules[:]...)...) {
		lists = append(lists, r.tags)
	}
	for _, row := range closedRows {
		lists = append(lists, row.tags)
	}
	for _, list := range lists {
		if slices.Contains(parseTags(list), tag.None) {
			t.Errorf("unknown tag in %q", list)
		}
	}
}

func TestSpell(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"ev", "DAn", "den"}, {"kitap", "DAn", "tan"}, {"göz", "(I)mIz", "ümüz"}, {"kapı", "(I)mIz", "mız"},
		{"kapı", "(y)A", "ya"}, {"kol", "(y)A", "a"}, {"süt", "CI", "çü"}, {"gel", "(I)yor", "iyor"}, {"yol", "lArI", "ları"},
	} {
		if got := front.after(c[0]).spell(c[1]); got != c[2] {
			t.Errorf("%s + %s = %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
