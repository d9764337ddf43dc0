package page_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func TestACopiedTableKeepsItsHeadings(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "")
	for _, view := range []string{"Overview", "Cells"} {
		p.click("#bar a", view)
		copied := eval[string](p, `getSelection().selectAllChildren(all("table")[0]); getSelection().toString()`)
		headings := p.rows("thead tr:last-child")[0]
		if !strings.Contains(copied, strings.Join(headings, "\t")+"\n") {
			t.Errorf("%s: the headings %q are no line of %.300q", view, headings, copied)
		}
	}
}

func TestEveryViewNamesItsCorpusInReach(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "")
	for _, view := range p.texts("#bar a") {
		p.click("#bar a", view)
		p.run("scrollTo(0, 1e6)")
		p.expect(view+": the control on top", eval[string](p, `const box = all("[name=corpus]")[0].getBoundingClientRect();
			document.elementFromPoint(box.x + 9, box.y + 9).value`), "north.jsonl")
	}
	p.click("#bar a", "Tables")
	p.set("corpus", "south.jsonl")
	if shown := p.text("#report section[data-corpus] h2"); shown != "south.jsonl" {
		t.Errorf("the tables shown are those of %q", shown)
	}
}

func TestTheHeatMapOpensFullAndKeepsPoliciesApart(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "view=heat")
	rows := p.rows(".heat tbody tr")
	p.expect("the rows", strings.Join(column(rows, 0)[:5], " "), "3 4 5 stemming=raw stemming=deriv")
	squares := p.texts(".heat td")
	scores := slices.DeleteFunc(slices.Clone(squares), func(text string) bool { return text == "" })
	if len(scores) < len(squares)*3/4 {
		t.Errorf("only %d of %d squares are filled", len(scores), len(squares))
	}
	ticks := p.texts(".colour-bar span")
	p.expect("the ends of the colour bar", ticks[0]+" "+ticks[2], slices.Min(scores)+" "+slices.Max(scores))
	p.expectIn("#heat .note", "Not drawn, since an axis does not apply: lead.")
}

// leastContrast is WCAG's ratio for the worst of the visible texts, against the nearest background behind it.
const leastContrast = `
	const luminance = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((v) => v / 255)
		.map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)).reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
	const behind = (node) => { const colour = getComputedStyle(node).backgroundColor; return colour.startsWith("rgba") ? behind(node.parentElement) : colour; };
	Math.min(...all("body *").filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
		.map((node) => luminance(getComputedStyle(node).color) / luminance(behind(node))).map((ratio) => Math.max(ratio, 1 / ratio)))`

func TestBothThemesAreFollowedAndLegible(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "")
	for theme, background := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(21, 24, 28)"} {
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
		must(t, err)
		p.expect("the background", eval[string](p, "getComputedStyle(document.body).backgroundColor"), background)
		for _, view := range p.texts("#bar a") {
			p.click("#bar a", view)
			if ratio := eval[float64](p, leastContrast); ratio < 4.5 {
				t.Errorf("%s, %s: a text has a contrast of %.2f", theme, view, ratio)
			}
		}
	}
}

func TestRowLabelsStayInViewInWideTables(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "")
	p.do(chromedp.EmulateViewport(360, 600))
	for _, view := range []string{"Overview", "Cells", "Heat map"} {
		p.click("#bar a", view)
		moved := eval[[]float64](p, `const box = all(".scroll").find((box) => box.scrollWidth > box.clientWidth + 50), row = box.querySelector("tbody tr:not(.section)");
			const lefts = () => [row.firstChild, row.lastChild].map((cell) => cell.getBoundingClientRect().left), before = lefts();
			box.scrollLeft = 50;
			lefts().map((left, i) => before[i] - left)`)
		if math.Abs(moved[0]) > 1 || moved[1] < 49 {
			t.Errorf("%s: scrolling by 50 moved the label by %v and the last column by %v", view, moved[0], moved[1])
		}
	}
}

func TestTopicsSortAsNumbers(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "view=topics")
	p.click(".topic-list th", "Topic")
	p.expect("the topics", p.text(".topic-list a"), "1|2|3|4|5|6|7|8|9|10|11|12")
	p.set("find", "1")
	p.expect("the topics found", p.text(".topic-list a"), "1|10|11|12")
}

func TestTheOverviewIsShortAndLeadsToTheRest(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "")
	p.expect("the overview", eval[string](p, `all("article").map((item) => item.id.split("-")[0]).join()`), "table.claims,table.corpora,figure.by")
	p.click(".onward a", "")
	p.click(".contents a", "The corpus")
	p.do(chromedp.Reload())
	p.await(`const item = document.querySelector("article:focus"), top = item?.getBoundingClientRect().top;
		item?.dataset.title.startsWith("The corpus") && top >= document.getElementById("bar").offsetHeight && top < innerHeight`)
}

func TestSortingLeavesTheTotalLastAndIsInTheAddress(t *testing.T) {
	p, _ := openSpec(t, gridSpec, "view=tables")
	const folds = "[id^='table.folds']"
	for _, descending := range []bool{true, false} {
		p.click(folds+" th.n button", "")
		p.do(chromedp.Reload())
		rows := p.rows(folds + " tbody tr")
		scores := column(rows[:3], 1)
		if descending {
			slices.Reverse(scores)
		}
		if rows[3][0] != "All topics" || !slices.IsSorted(scores) || scores[0] == scores[2] {
			t.Errorf("sorted with descending %v: %q", descending, rows)
		}
	}
}

func TestEveryTableAndFigureCanBeSavedAsItsFiles(t *testing.T) {
	p, f := openSpec(t, gridSpec, "")
	held := eval[map[string][]byte](p, `Object.fromEntries([...document.querySelectorAll("a[download]")].map((a) => [a.download, a.href.split(",")[1]]))`)
	for _, pattern := range []string{"*.tex", "*.table.csv", "*.png", "*.pdf", "*.svg"} {
		paths, _ := filepath.Glob(filepath.Join(f.dir, pattern))
		if len(paths) == 0 {
			t.Errorf("the run has no %s", pattern)
		}
		for _, path := range paths {
			if want, err := os.ReadFile(path); err != nil || !bytes.Equal(held[filepath.Base(path)], want) {
				t.Errorf("the page does not hold %s as it is on disk", filepath.Base(path))
			}
		}
	}

	dir := t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	must(t, err)
	name := eval[string](p, `all(".save a")[0].download`)
	p.click(".save a", "")
	for saved := []byte(nil); !bytes.Equal(saved, held[name]); saved, _ = os.ReadFile(filepath.Join(dir, name)) {
		must(t, p.ctx.Err())
		time.Sleep(20 * time.Millisecond)
	}
}

func TestUsersTextStaysTextAndNothingIsFetched(t *testing.T) {
	const hostile = `</script <!-- <img src=x onerror=alert(1) &b=1 #%41 "'+` // a corpus loses whole tags as it is read
	spec := fmt.Sprintf(`title = %q
		description = %[1]q
		corpus = "odd.jsonl"
		budget.words = 20
		grid = [{ method = "lead", label = %[1]q }, { method = "random" }]`, hostile)
	p := newTab(t)
	f := runSpec(t, spec, "odd.jsonl", fmt.Sprintf(`{"id": %q, "text": [%[1]q], "summary": [%[1]q]}
		{"id": "plain", "text": "Kar yağdı.", "summary": "Kar yok."}`, hostile))
	p.open(f.page, "")
	for _, selector := range []string{"h1", ".description"} {
		p.expectIn(selector, hostile)
	}
	p.click("#bar a", "Cells")
	p.click("td a", hostile)
	p.click(".topic-list a", hostile)
	p.do(chromedp.Reload())
	for _, selector := range []string{".topic h2", ".summary.a h3", ".summary.a li", ".references li", ".source li"} {
		p.expectIn(selector, hostile)
	}
	p.expect("the notice", p.text("#notice"), "")
	p.expect("what is fetched", eval[string](p, `[...document.querySelectorAll("[src], [href]")].map((node) => node.getAttribute("src") ?? node.getAttribute("href"))
		.filter((url) => !/^(data:|#)/.test(url)).concat(performance.getEntriesByType("resource").map((entry) => entry.name)).join()`), "")
}
