package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"ozet/internal/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ozet": main})
}

// TestScripts runs the commands as a user types them.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: offline})
}

func offline(env *testscript.Env) error {
	env.Setenv("OZET_MIRROR", testenv.Offline)
	return nil
}
