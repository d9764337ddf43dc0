package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"ozet/internal/testenv"
)

func TestArchivesGetTheNoticesOfLibrariesAndFonts(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("skipped: needs bash")
	}
	notices, err := exec.Command("bash", filepath.Join(testenv.Root(), "scripts", "notices.sh")).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, notices[max(0, len(notices)-500):])
	}
	for _, want := range []string{`Go go.*LICENSE`, `github.com/spf13/cobra .*LICENSE`, `golang.org/x/text .*LICENSE`, `.*fonts/liberation .*LICENSE`} {
		if !regexp.MustCompile(`(?m)^======== ` + want).Match(notices) {
			t.Errorf("no notice matches %s", want)
		}
	}
}
