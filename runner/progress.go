package runner

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressBar draws a bar if w is a terminal.
func progressBar(w io.Writer, doing string, steps int) (step, finished func()) {
	if file, isFile := w.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) || steps == 0 {
		return func() {}, func() {}
	}
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetRenderBlankState(true))
	return func() { _ = bar.Add(1) }, func() { _ = bar.Clear() } // a bar that cannot be drawn harms nothing
}
