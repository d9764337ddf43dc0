package corpus

import (
	"io"
	"strings"
	"testing"
)

// The counts were taken from the upstream files with grep and wc.
func TestMultiSummEvalComesWithOutputsAndRatings(t *testing.T) {
	c := openRegistered(t, "multi-summeval")
	if c.Len() != 135 || c.HasDocuments() {
		t.Fatalf("%d topics; documents: %v", c.Len(), c.HasDocuments())
	}
	for name, want := range map[string]int{"multi-summeval/BERT": 0, "multi-summeval/PG": 20} {
		outputs, err := ReadOutputs(t.Context(), c, OutputSource{Path: name})
		if err != nil {
			t.Fatal(err)
		}
		defer outputs.Close()
		unknown := 0
		for i := range c.Len() {
			if summary, _ := outputs.Summary(c.ID(i)); strings.Contains(strings.Join(summary.Lines, " "), "<unk>") {
				unknown++
			}
		}
		if unknown != want {
			t.Errorf("%s: %d summaries hold <unk>, want %d", name, unknown, want)
		}
	}
	file, err := OpenRatings(t.Context(), "multi-summeval")
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := io.ReadAll(file); !strings.HasPrefix(string(text), "id,system,focus,coverage") || strings.Count(string(text), "\n") != 271 {
		t.Errorf("the ratings begin %.30q", text)
	}
}
