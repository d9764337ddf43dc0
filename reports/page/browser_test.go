package page_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"ozet/internal/testenv"
)

// patience only ends a test that hangs; nothing waits for a fixed time.
const patience = 3 * time.Minute

var (
	scratch      string // holds the runs that the tests share
	closeBrowser = func() {}
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "ozet-page"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
	closeBrowser()
}

// browser starts the one Chromium in which every test opens a tab.
var browser = sync.OnceValues(func() (context.Context, error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.StartTimeout(patience), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-smooth-scrolling", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it does not start as root otherwise
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() { cancel(); stop() }
	return ctx, chromedp.Do(ctx)
})

// tab is a test's own tab. Any error in it ends the test.
type tab struct {
	*testing.T
	ctx context.Context
}

// newTab opens an empty tab. The test fails if a page in it throws, or tries what its policy forbids.
func newTab(t *testing.T) *tab {
	t.Helper()
	parent, err := browser()
	if errors.Is(err, exec.ErrNotFound) {
		testenv.Skip(t, "chromium on the PATH")
	} else if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(parent)
	ctx, cancel := context.WithTimeout(ctx, patience)
	messages := chromedp.Console(ctx)
	var reader sync.WaitGroup
	reader.Go(func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Type == "error") {
				t.Errorf("the page says: %s", message)
			}
		}
	})
	t.Cleanup(func() { closeTab(); cancel(); reader.Wait() })
	p := &tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 720))
	if _, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// open loads a file afresh, at an address such as "view=cells".
func (p *tab) open(path, address string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate("file://"+path+"#"+address))
}

// eval gives the value of an expression, in which each %s is an argument as JSON, and all(selector) lists the
// visible elements.
func eval[T any](p *tab, expression string, args ...any) T {
	p.Helper()
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i], _ = json.Marshal(arg)
	}
	const all = `const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());`
	code := fmt.Sprintf(expression, quoted...)
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T]("{"+all+code+"}", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", code, err)
	}
	return value
}

func (p *tab) run(statements string, args ...any) {
	p.Helper()
	eval[chromedp.Void](p, statements, args...)
}

// await waits until a condition holds, even across a change of document.
func (p *tab) await(condition string) {
	p.Helper()
	for start := time.Now(); time.Since(start) < patience/4; {
		if holds, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("{"+condition+"}")); holds {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	p.Fatalf("never true: %s", condition)
}

func (p *tab) texts(selector string) []string {
	p.Helper()
	return eval[[]string](p, `all(%s).map((node) => node.textContent.trim())`, selector)
}

func (p *tab) text(selector string) string { p.Helper(); return strings.Join(p.texts(selector), "|") }

func (p *tab) rows(selector string) [][]string {
	p.Helper()
	return eval[[][]string](p, `all(%s).map((row) => [...row.cells].map((cell) => cell.textContent))`, selector)
}

// click presses the mouse on the first visible element that has some text, and so fails if another covers it.
func (p *tab) click(selector, text string) {
	p.Helper()
	at := eval[[]float64](p, `const node = all(%s).find((node) => node.textContent.includes(%s));
		node.scrollIntoView({ block: "nearest", inline: "nearest" });
		const box = node.getClientRects()[0], at = [box.x + box.width / 2, box.y + box.height / 2];
		if (!node.contains(document.elementFromPoint(...at))) throw new Error("it is covered");
		at`, selector, text)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// value is that of the visible control for a key of the address, or "".
func (p *tab) value(key string) string {
	p.Helper()
	return eval[string](p, `all(%s)[0]?.value ?? ""`, fmt.Sprintf("[name=%q]", key))
}

// set chooses from a menu, or replaces the text of a box.
func (p *tab) set(key, value string) {
	p.Helper()
	p.run(`const [control] = all(%s); control.focus(); control.value = %s;
		if (control.selectedIndex < 0) throw new Error("no such option");
		for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }))`, fmt.Sprintf("[name=%q]", key), value)
}

// back goes back within the page.
func (p *tab) back() {
	p.Helper()
	p.run(`new Promise((done) => { addEventListener("popstate", () => setTimeout(done), { once: true }); history.back(); })`)
}

func (p *tab) focused() string {
	p.Helper()
	return eval[string](p, `document.activeElement === document.body ? "nothing" : document.activeElement.textContent`)
}

func (p *tab) expect(what, got, want string) {
	p.Helper()
	if got != want {
		p.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func (p *tab) expectIn(selector string, parts ...string) {
	p.Helper()
	got := p.text(selector)
	if slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(got, part) }) {
		p.Errorf("%s: got %.600q, want it to have %q", selector, got, parts)
	}
}

func column(rows [][]string, i int) (values []string) {
	for _, row := range rows {
		values = append(values, row[i])
	}
	return values
}
