package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestLongInputFitsTwoGigabytesOrIsRefused(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("needs Linux's ulimit -v, and some seconds")
	}
	t.Parallel()
	var news strings.Builder
	for n := 0; news.Len() < 7_500_000; n++ {
		fmt.Fprintf(&news, "Belediye %d numaralı hatta %d yeni sefer koydu ve %d yolcu taşıdığını dün açıkladı.\n", n, n%977, 7*n)
	}
	for want, texts := range map[string][]string{
		"yolcu taşıdığını":                       {news.String(), news.String()},
		"ozet: more sentences than the limit of": {strings.Repeat("Kar\n", 4_000_000)},
	} {
		dir := t.TempDir()
		for i, text := range texts {
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".txt")), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if output, _ := exec.Command("sh", "-c", `ulimit -v 2000000; exec ozet summarize "$0"`, dir).CombinedOutput(); !strings.Contains(string(output), want) {
			t.Errorf("got %.200q, want %q", output, want)
		}
	}
}
