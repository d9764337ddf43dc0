package program

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/methods/param"
)

func TestAChangedInputChangesTheDigest(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	files := map[string]string{
		"program": "", "main.py": "import util\nfrom pkg.net import Net", "util.py": "import deep", "deep.py": "",
		"pkg/net.py": "", "lr=0.1/run.py": "", "model.bin": "", "unrelated.py": "", "util.log": "",
	}
	write := func(name string) {
		files[name] += "\n"
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(files[name]), 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	for name := range files {
		write(name)
	}
	const imported = " main.py util.py deep.py pkg/net.py"
	for arguments, covered := range map[string]string{
		"main.py":             "program" + imported,
		"-m|main":             "program" + imported,
		"-c|python3 main.py":  "program" + imported,
		"lr=0.1/run.py":       "program lr=0.1/run.py",
		"--weights=model.bin": "program model.bin",
	} {
		digest := func(dir string) string {
			v, _ := param.Resolve(Params, param.Values{"command": strings.ReplaceAll("./program|"+arguments, "|", param.Separator)}, nil)
			p, err := Open(Place{Dir: dir}, v)
			if err != nil {
				t.Fatal(err)
			}
			return p.Digest()
		}
		if digest(dir) != digest(".") {
			t.Errorf("%s: the digest depends on how the spec's folder is named", arguments)
		}
		for name := range files {
			before := digest(dir)
			write(name)
			if changed := digest(dir) != before; changed != slices.Contains(strings.Fields(covered), name) {
				t.Errorf("%s: editing %s changed the digest: %v", arguments, name, changed)
			}
		}
	}
}
