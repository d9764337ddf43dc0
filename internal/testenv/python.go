package testenv

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Python returns $OZET_PYTHON, or else python3, and skips the test unless that has the modules.
func Python(t testing.TB, modules ...string) string {
	t.Helper()
	python := cmp.Or(os.Getenv("OZET_PYTHON"), "python3")
	const find = "import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, sys.argv[1:])))"
	if exec.Command(python, append([]string{"-c", find}, modules...)...).Run() != nil {
		Skip(t, "python3 or $OZET_PYTHON with "+strings.Join(modules, ", "))
	}
	return python
}

// AskPython gives a script its input as JSON, and decodes what it prints.
func AskPython[Out, In any](t testing.TB, python string, input In, script ...string) (output Out) {
	t.Helper()
	data, err := json.Marshal(input)
	if err != nil {
		t.Fatal(err)
	}
	var messages bytes.Buffer
	cmd := exec.Command(python, append([]string{"-X", "utf8"}, script...)...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(data), &messages
	if data, err = cmd.Output(); err == nil {
		err = json.Unmarshal(data, &output)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s", script[0], err, &messages)
	}
	return output
}
