package runner

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"ozet/experiments"
	"ozet/internal/testenv"
)

// TestShippedResultsHaveNotDrifted holds every shipped experiment to its report in results/shipped.
func TestShippedResultsHaveNotDrifted(t *testing.T) {
	for _, name := range experiments.Shipped() {
		t.Run(name, func(t *testing.T) {
			w := newWorkshop(t)
			e, err := experiments.Load(name)
			w.must(err)
			if name != "demo" {
				t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
			}
			_, err = Run(t.Context(), e, Options{Out: w.dir})
			w.must(err)
			committed, err := os.ReadFile(filepath.Join(testenv.Root(), "results", "shipped", name, "report.md"))
			w.must(err)
			if changes := diff.Diff("committed", committed, "now", []byte(w.read("report.md"))); changes != nil {
				t.Errorf("if this change is meant, run make reproduce:\n%s", changes)
			}
		})
	}
}
