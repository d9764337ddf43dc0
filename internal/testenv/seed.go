package testenv

import (
	"flag"

	_ "pgregory.net/rapid" // declares the flag
)

// Property tests draw the same cases on every run; -rapid.seed=N draws others.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
