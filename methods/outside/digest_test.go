package outside

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/methods"
	"ozet/methods/param"
)

func TestAChangedInputChangesTheDigest(t *testing.T) {
	env := &methods.Env{Dir: t.TempDir()}
	t.Chdir(env.Dir)
	files := map[string]string{
		"program": "", "main.py": "import util\nfrom pkg.net import Net", "util.py": "import deep", "deep.py": "",
		"pkg/net.py": "", "lr=0.1/run.py": "", "model.bin": "", "unrelated.py": "", "util.log": "",
	}
	write := func(name string) {
		files[name] += "\n"
		if err := errors.Join(os.MkdirAll(filepath.Dir(env.Path(name)), 0o777), os.WriteFile(env.Path(name), []byte(files[name]), 0o666)); err != nil {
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
		digest := func(env *methods.Env) string {
			v := param.Values{"command": strings.ReplaceAll("program|"+arguments, "|", param.Separator), "depends": noFiles}
			digest, err := digestInputs(env, env.Path("program"), v)
			if err != nil {
				t.Fatal(err)
			}
			return digest
		}
		if digest(env) != digest(&methods.Env{Dir: "."}) {
			t.Errorf("%s: the digest depends on how the spec's folder is named", arguments)
		}
		for name := range files {
			before := digest(env)
			write(name)
			if changed := digest(env) != before; changed != slices.Contains(strings.Fields(covered), name) {
				t.Errorf("%s: editing %s changed the digest: %v", arguments, name, changed)
			}
		}
	}
}
