package main

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Two texts at the size limit either finish or are refused within 2 GB of address space.
func TestLargestTextsUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("skipped: needs Linux and a few seconds")
	}
	random, words := rand.New(rand.NewPCG(1, 1)), make([]byte, 16_000_000)
	for i := range words {
		if words[i] = byte('a' + random.IntN(26)); i%4 == 3 {
			words[i] = ' '
		}
	}
	for want, text := range map[string]string{"rouge-su4  1.00000": string(words), "which is the limit": strings.Repeat("a\n", 8_000_000)} {
		path := filepath.Join(t.TempDir(), "text.txt")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		output, _ := exec.Command("sh", "-c", `ulimit -v 2000000; exec ozet rouge --whole --metrics rouge-su4 "$0" "$0"`, path).CombinedOutput()
		if !strings.Contains(string(output), want) {
			t.Errorf("want %q in %.500s", want, output)
		}
	}
}
