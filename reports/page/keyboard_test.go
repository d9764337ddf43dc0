package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// watchFocus numbers the page's stops, and notes each that gets the focus and whether something hides it then.
const watchFocus = `
	window.stops = all("a[href], button, select, input, summary, [tabindex='0']");
	window.visited = new Set();
	window.covered = [];
	addEventListener("keyup", () => {
		const node = document.activeElement;
		if (!stops.includes(node)) return;
		visited.add(node);
		const box = node.getClientRects()[0];
		const y = node.tabIndex === 0 && node.matches("div") ? Math.min(box.bottom, innerHeight) - 2 : box.top + 3;
		if (!node.contains(document.elementFromPoint(box.left + Math.min(8, box.width / 2), y))) covered.push(node.textContent);
	});
	stops.at(%s).focus();
	visited.add(document.activeElement);
	stops.length`

func TestTabReachesEverythingAndNothingHidesTheFocus(t *testing.T) {
	p := newTab(t)
	f := runSpec(t, gridSpec)
	for _, c := range []struct {
		address string
		width   int64
		back    bool
	}{
		{"view=overview", 1280, false},
		{"view=tables", 1280, true},
		{"view=cells&filter=prefix_length=3", 380, true},
		{"view=heat&hold.stemming=prefix", 380, true},
		{"view=topics", 1280, false},
		{"view=topics", 380, true},
	} {
		p.do(chromedp.EmulateViewport(c.width, 400))
		p.open(f.page, c.address)
		start, modifier := 0, chromedp.ModifierNone
		if c.back {
			start, modifier = -1, chromedp.ModifierShift
		}
		stops := eval[int](p, watchFocus, start)
		p.press(strings.Repeat(kb.Tab, stops-1), modifier)
		// A scrolling box with nothing else to focus is a stop too, so there may be a few more.
		for presses := 0; presses < 10 && eval[int](p, "visited.size") < stops; presses++ {
			p.press(kb.Tab, modifier)
		}
		missed := eval[[]string](p, "stops.filter((node) => !visited.has(node)).map((node) => node.textContent)")
		if covered := eval[[]string](p, "covered"); stops < 10 || len(missed) > 0 || len(covered) > 0 {
			t.Errorf("%+v: of %d stops, Tab missed %q, and these were hidden: %q", c, stops, missed, covered)
		}
		if eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
			t.Errorf("%+v: the page scrolls sideways", c)
		}
	}
}

func TestASortableHeadingLetsOtherKeysThrough(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "view=tables")
	for _, view := range []string{"Tables and figures", "Cells"} {
		p.click("#bar a", view)
		p.click("th.sortable.n button", "")
		order := func() string { return eval[string](p, `document.activeElement.closest("th").ariaSort`) }
		clicked := order()
		if p.press(kb.Enter); order() == clicked {
			t.Errorf("%s: Enter does not sort", view)
		}
		p.press(" ")
		p.expect("the order after Enter and Space", order(), clicked)

		p.run(`window.passed = []; onkeydown = (event) => { if (!event.defaultPrevented) passed.push(event.key); }`)
		p.press("fc", chromedp.ModifierCtrl)
		p.press(kb.PageDown)
		p.expect("the keys that reached the browser", eval[string](p, "passed.join()"), "f,c,PageDown")
		p.await("scrollY > 200")
	}
}

func TestTheFocusFollowsTheReader(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "view=cells")
	p.run(`all("button.more")[0].focus()`)
	p.press(kb.Enter)
	cell := p.rows("#cells tbody tr")[50][0]
	p.expect("the focus after Show more", p.focused(), cell)

	p.press(kb.Enter)
	p.expect("the cell that opened", p.value("a"), cell)
	p.press(kb.Tab)
	p.expect("the next stop after opening a cell", eval[string](p, "document.activeElement.name"), "a")
	p.back()
	p.expect("the focus after Back", p.focused(), cell)
	p.await("document.activeElement.getBoundingClientRect().bottom <= innerHeight")

	p.press(kb.Enter)
	p.press(kb.Tab + kb.ArrowDown)
	if p.value("a") == cell || eval[string](p, "document.activeElement.name") != "a" {
		t.Error("the arrow key did not change the menu, or the menu lost the focus")
	}
	p.click("button", "Next")
	topic := p.text(".topic h2")
	if p.press(kb.Enter); p.focused() != "Next" || p.text(".topic h2") == topic {
		t.Error("Next works only once")
	}

	p.click("#bar a", "Cells")
	p.click("input", "")
	p.press("cv:me")
	p.expect("the cells after typing", p.text("#cells tbody a"), "cv:mead")
	p.back()
	p.expect("the filter after one step back", p.value("filter"), "")
}
