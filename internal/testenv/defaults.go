package testenv

import (
	"errors"
	"flag"
	"os"

	_ "pgregory.net/rapid" // declares the flag
)

// Offline is a mirror that no request can reach.
const Offline = "offline://none"

// Property tests draw the same cases on every run (-rapid.seed=N draws others), and no test downloads.
func init() {
	if err := errors.Join(flag.Set("rapid.seed", "1"), os.Setenv("OZET_MIRROR", Offline)); err != nil {
		panic(err)
	}
}
