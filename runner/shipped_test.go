package runner

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"ozet/experiments"
	"ozet/internal/testenv"
)

// TestShippedResultsHaveNotDrifted holds the experiments in results/shipped to their reports there. Four that the README
// does not quote take minutes together, and are left to make reproduce.
func TestShippedResultsHaveNotDrifted(t *testing.T) {
	t.Parallel()
	testenv.Shared(t, "data")
	folders, err := os.ReadDir(filepath.Join(testenv.Root(), "results", "shipped"))
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		name := folder.Name()
		if slices.Contains([]string{"ahp-vs-abc", "coverage-transfer", "leaderboard-sds", "paper-hybrid"}, name) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			w := newWorkshop(t)
			e, err := experiments.Load(name)
			w.must(err)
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
