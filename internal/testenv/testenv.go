// Package testenv finds the material that tests read from outside the repository.
package testenv

import (
	"os"
	"path/filepath"
	"testing"
)

// Shared returns a path under ../shared, such as Shared(t, "data", "ud-imst"). Where it is
// absent the test is skipped, or fails if OZET_REQUIRE_DATA is set, as it is in CI.
func Shared(t testing.TB, elem ...string) string {
	t.Helper()
	path := filepath.Join(append([]string{Root(), "..", "shared"}, elem...)...)
	if _, err := os.Stat(path); err != nil {
		Skip(t, "../shared/"+filepath.Join(elem...))
	}
	return path
}

// Skip skips a test that needs something absent, or fails it if OZET_REQUIRE_DATA is set.
func Skip(t testing.TB, needs string) {
	t.Helper()
	if os.Getenv("OZET_REQUIRE_DATA") != "" {
		t.Fatal("needs " + needs)
	}
	t.Skip("skipped: needs " + needs)
}

// Root returns the repository's top folder.
func Root() string {
	return root
}

// root is found before any test can change the current folder.
var root = func() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}()
