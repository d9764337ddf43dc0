package testenv

import (
	"errors"
	"flag"
	"os"
	"path/filepath"

	_ "pgregory.net/rapid" // declares the flag
)

// Offline is a mirror that no request can reach.
const Offline = "offline://none"

// Property tests draw the same cases on every run (-rapid.seed=N draws others), and no test downloads:
// data comes from ../shared.
func init() {
	if _, err := os.Stat(filepath.Join(root, "go.mod")); err != nil {
		return // the test binary runs as the ozet of a script, which sets its own environment
	}
	if err := errors.Join(flag.Set("rapid.seed", "1"), os.Setenv("OZET_MIRROR", Offline), os.Setenv("OZET_DATA", filepath.Join(root, "..", "shared", "data"))); err != nil {
		panic(err)
	}
}
