package runner

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is where a run's messages go.
type progress struct{ w io.Writer }

// bar draws a bar if that is a terminal.
func (p progress) bar(doing string, steps int) (step, finished func()) {
	w := p.w
	if file, isFile := w.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) || steps == 0 {
		return func() {}, func() {}
	}
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetRenderBlankState(true))
	return func() { _ = bar.Add(1) }, func() { _ = bar.Clear() } // a bar that cannot be drawn harms nothing
}
