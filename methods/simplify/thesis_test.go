package simplify

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/turkish/lang"
)

func readShared(t *testing.T, elem ...string) []byte {
	data, err := os.ReadFile(testenv.Shared(t, elem...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// thesisLines returns the lines of the thesis that are not empty, from the one after the first that holds lead.
func thesisLines(t *testing.T, lead string) []string {
	_, rest, found := strings.Cut(string(readShared(t, "papers", "nuzumlali-2015.txt")), lead)
	if !found {
		t.Fatalf("the thesis has no %q", lead)
	}
	return slices.DeleteFunc(strings.Split(rest, "\n")[1:], func(line string) bool { return line == "" })
}

func TestThesisRuleExamples(t *testing.T) {
	t.Parallel()
	_, relative, _ := strings.Cut(thesisLines(t, "identifies the above morphemes")[0], "“*")
	relative, _, _ = strings.Cut(relative, "*”")
	compound := thesisLines(t, "which is given in Figure 5.2")
	while := thesisLines(t, "tree given in Figure 5.3")[0]
	first, second, _ := strings.Cut(while, ", ")
	finite := strings.ReplaceAll(thesisLines(t, "affix like this:")[0], "*", "")
	verb := func(s string) string { return s[strings.LastIndexByte(s, ' '):] }

	for _, c := range []struct{ policy, text, want string }{
		{"drop", relative, capitalised(strings.SplitN(relative, " ", 3)[2])},
		{"split", compound[0], compound[2] + " | " + compound[3]},
		{"split", while, first + ". | " + second},
		{"finite-split", while, strings.TrimSuffix(first, verb(first)) + verb(finite) + " | " + second},
	} {
		if got := joined(apply(policy(t, c.policy), c.text)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.policy, got, c.want)
		}
	}
}

// Outputs are compared word for word: the thesis loses the comma before a dropped clause, and we keep it.
func TestThesisAppendixB(t *testing.T) {
	t.Parallel()
	type example struct{ Input, Output string }
	var cases struct{ Good, Bad []example }
	if err := json.Unmarshal(readShared(t, "cases", "thesis-simplifications.json"), &cases); err != nil {
		t.Fatal(err)
	}
	matches := func(examples []example) (n int) {
		for _, e := range examples {
			if slices.Equal(lang.Turkish.Words(joined(apply(policy(t, "all"), e.Input))), lang.Turkish.Words(e.Output)) {
				n++
			}
		}
		return n
	}
	good, bad := matches(cases.Good), matches(cases.Bad)
	t.Logf("%d of %d good outputs matched, %d of %d bad ones repeated", good, len(cases.Good), bad, len(cases.Bad))
	if good < 3 || bad > 0 {
		t.Error("want at least 3 good outputs and no bad one")
	}
}
