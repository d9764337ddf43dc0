package page_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// expectNumber checks a number to the last digit that is shown of it.
func (p *tab) expectNumber(what, shown string, want float64) {
	p.Helper()
	got, err := strconv.ParseFloat(shown, 64)
	_, digits, _ := strings.Cut(shown, ".")
	if err != nil || !(math.Abs(got-want) <= 0.5*math.Pow10(-len(digits))+1e-9) {
		p.Errorf("%s: the page shows %q, and scores.csv has %v", what, shown, want)
	}
}

// checkNumbers compares the numbers on show with those that scores.csv has for what the controls name.
func (p *tab) checkNumbers(f *fixture) {
	p.Helper()
	corpus := p.value("corpus")
	switch view := p.text("#bar [aria-current=page]"); view {
	case "Cells":
		p.checkCells(f, corpus)
	case "Heat map":
		p.checkHeatMap(f, corpus)
	case "Topics":
		p.checkTopics(f, corpus)
	default:
		p.Fatalf("cannot check the view %q", view)
	}
}

func (p *tab) checkCells(f *fixture, corpus string) {
	p.Helper()
	measures := eval[[]string](p, `const [groups, fields] = all("#cells thead tr").map((row) => [...row.cells]);
		groups.flatMap((group) => Array(group.colSpan).fill(group.textContent))
			.map((metric, i) => (metric + ":" + fields[i].textContent.replace("Mean", "value")).toLowerCase())`)
	rows := p.rows("#cells tbody tr:not(.section)")
	if len(rows) == 0 {
		p.Error("no cell is shown")
	}
	for _, row := range rows {
		for i := 1; i < len(measures); i++ {
			p.expectNumber(row[0]+", "+measures[i], row[i], f.mean(corpus, row[0], measures[i]))
		}
	}
}

// checkHeatMap finds each square's best cell anew. A row or column such as stemming=raw names a setting of its own.
func (p *tab) checkHeatMap(f *fixture, corpus string) {
	p.Helper()
	y, x, measure := p.value("y"), p.value("x"), p.value("metric")
	held := eval[[][2]string](p, `all("[name^=hold]").filter((menu) => menu.value).map((menu) => [menu.name.slice(5), menu.value])`)
	head, rows := p.rows(".heat thead tr")[1], p.rows(".heat tbody tr")
	if len(rows) == 0 {
		p.Error("the map is empty")
	}
	for _, row := range rows {
		for i := 1; i < len(head); i++ {
			best := math.Inf(-1)
			for cell, params := range f.params {
				misses := func(setting [2]string) bool {
					if axis, value, other := strings.Cut(setting[1], "="); other {
						return params[axis] != value
					}
					return params[setting[0]] != setting[1]
				}
				if params["method"] != "" && params["method"] != "oracle" && !slices.ContainsFunc(append(held, [2]string{y, row[0]}, [2]string{x, head[i]}), misses) {
					best = max(best, f.mean(corpus, cell, measure))
				}
			}
			if row[i] != "" || !math.IsInf(best, -1) {
				p.expectNumber(fmt.Sprintf("%s %s, %s %s", y, row[0], x, head[i]), row[i], best)
			}
		}
	}
}

func (p *tab) checkTopics(f *fixture, corpus string) {
	p.Helper()
	first, second, measure := p.value("a"), p.value("b"), p.value("metric")
	a, b := f.byTopic(corpus, first, measure), f.byTopic(corpus, second, measure)
	rows := p.rows(".topic-list tbody tr")
	if len(rows) != len(a) || len(a) == 0 {
		p.Fatalf("%d topics are listed, of %d", len(rows), len(a))
	}
	for _, row := range rows {
		for i, want := range []float64{a[row[0]], b[row[0]], a[row[0]] - b[row[0]]} {
			p.expectNumber("topic "+row[0], row[i+1], want)
		}
	}
	overall := p.texts(".overall dd")
	meanA, meanB := f.mean(corpus, first, measure), f.mean(corpus, second, measure)
	for i, want := range []float64{meanA, meanB, meanA - meanB} {
		p.expectNumber("the mean", overall[i], want)
	}
	record := make([]int, 3)
	for topic := range a {
		if difference := a[topic] - b[topic]; math.Abs(difference) < 1e-12 {
			record[1]++
		} else {
			record[1-int(math.Copysign(1, difference))]++
		}
	}
	for i, want := range record {
		p.expect("wins, ties and losses", strings.Fields(overall[3+i])[0], strconv.Itoa(want))
	}

	topic := strings.TrimPrefix(p.text(".topic h2"), "Topic ")
	p.expect("the topic that is picked out in the list", p.text(".topic-list [aria-current] a"), topic)
	p.expect("the summaries' headings", p.text(".summary h3"), "A "+first+"|B "+second)
	scores := p.rows(".topic-scores tbody tr")
	for m, measure := range eval[[]string](p, `[...document.querySelector("#topics [name=metric]").options].map((option) => option.value)`) {
		for i, cell := range []string{first, second} {
			p.expectNumber(cell+" on topic "+topic, scores[i][m+1], f.byTopic(corpus, cell, measure)[topic])
		}
	}
}

const (
	someCell  = "mead stemming=prefix prefix_length=4 threshold=0.25"
	otherCell = "mead stemming=raw threshold=0.6"
)

func TestNumbersEqualScoresCSVAfterEveryChangeAndOnTheWayBack(t *testing.T) {
	p, f := openSpec(t, gridSpec, "view=cells")
	steps := []func(){
		func() { p.click("#cells th button", "R") },
		func() { p.set("filter", "threshold>0.2") },
		func() { p.set("corpus", "south.jsonl") },
		func() { p.click("#bar a", "Heat map") },
		func() { p.set("metric", "rouge-1") },
		func() { p.set("hold.stemming", "prefix") },
		func() { p.set("y", "stemming") },
		func() { p.set("hold.prefix_length", "stemming=raw") },
		func() { p.set("x", "stemming") },
		func() { p.set("corpus", "north.jsonl") },
		func() { p.click(".heat a", "") },
		func() { p.set("a", someCell) },
		func() { p.set("b", "cv:mead") },
		func() { p.click("button", "Swap") },
		func() { p.click(".topic-list th", "Topic") },
		func() { p.click(".topic-list a", "11") },
		func() { p.click("button", "Next") },
		func() { p.set("metric", "rouge-2") },
		func() { p.set("corpus", "south.jsonl") },
	}
	var seen []string
	for i, step := range steps {
		p.checkNumbers(f)
		seen = append(seen, p.shown())
		if step(); p.shown() == seen[i] {
			t.Errorf("step %d changed nothing", i+1)
		}
	}
	p.checkNumbers(f)
	for i, want := range slices.Backward(seen) {
		if p.back(); p.shown() != want {
			t.Fatalf("going back over step %d gave\n%s\nand not\n%s", i+1, p.shown(), want)
		}
	}
}

// shown is all that a reader sees: the text, and the controls' values.
func (p *tab) shown() string {
	p.Helper()
	return eval[string](p, `all("select, input").map((control) => control.value) + document.body.innerText`)
}

func TestTheViewOutlivesLeavingReloadingAndSharing(t *testing.T) {
	p, f := openSpec(t, gridSpec, "view=topics")
	for _, choice := range [][2]string{{"corpus", "south.jsonl"}, {"a", someCell}, {"b", otherCell}, {"metric", "rouge-1"}, {"mark", "3"}} {
		p.set(choice[0], choice[1])
	}
	p.click(".topic-list a", "7")
	want, address := p.shown(), eval[string](p, "location.hash.slice(1)")
	for name, leave := range map[string]func(){
		"leaving and Back": func() {
			p.run(`addEventListener("unload", () => {})`) // so that the page is loaded anew, and its controls restored
			p.do(chromedp.Navigate("about:blank"))
			p.run("setTimeout(() => history.back())")
			p.await(`location.protocol === "file:" && document.readyState === "complete"`)
		},
		"a reload":      func() { p.do(chromedp.Reload()) },
		"a new opening": func() { p.open(f.page, address) },
	} {
		leave()
		p.expect("after "+name, p.shown(), want)
		p.checkNumbers(f)
	}
	p.expect("the choices", p.value("corpus")+p.value("a")+p.value("metric")+p.text(".topic h2"), "south.jsonl"+someCell+"rouge-1Topic 7")
}

func TestARowLeadsToTheTopicsBehindItsNumbers(t *testing.T) {
	p, f := openSpec(t, gridSpec, "view=tables&corpus=south.jsonl")
	const methods = "[id^='table.methods-south']"
	head, rows := p.rows(methods + " thead tr")[0], p.rows(methods+" tbody tr")
	row := rows[slices.IndexFunc(rows, func(row []string) bool { return strings.Contains(row[0], "mead") })]
	p.click(methods+" td a", "mead")
	p.expect("the pair", p.value("corpus")+" "+p.value("a")+" "+p.value("b"), "south.jsonl cv:mead lead")
	p.checkNumbers(f)
	overall := p.texts(".overall dd")
	p.expect("the difference", overall[2], row[slices.Index(head, "Δ")])
	p.expect("wins, ties and losses", strings.NewReplacer(" topics", "", " topic", "").Replace(strings.Join(overall[3:], "/")), row[slices.Index(head, "W/T/L")])
}

func TestAClaimLeadsToItsTwoCellsOnItsCorpus(t *testing.T) {
	p, f := openSpec(t, gridSpec, "")
	p.click("[id='table.claims'] td:last-child a", "")
	p.expect("the pair", p.value("corpus")+", "+p.value("a")+", "+p.value("b"), "south.jsonl, "+someCell+", "+otherCell)
	p.checkNumbers(f)
}

func TestOtherFieldsAndSingleValuesEqualScoresCSV(t *testing.T) {
	p, f := openSpec(t, `corpus = "north.jsonl"
		metrics = ["rouge-1:r", "length", "chrf"]
		budget.words = [10, 20]
		grid = [{ method = ["lead", "random"] }]`, "view=cells")
	p.checkNumbers(f)
	p.click("#bar a", "Topics")
	for _, measure := range []string{"rouge-1:r", "length", "chrf"} {
		p.set("metric", measure)
		p.checkNumbers(f)
	}
}

func TestAnAddressWithUnknownNamesSaysSo(t *testing.T) {
	p, f := openSpec(t, gridSpec, "view=topics&a=gone&topic=99&metric=bleu&order=%&listed=-1")
	p.expectIn("#notice", "a “gone”", "topic “99”", "metric “bleu”")
	p.checkNumbers(f)
}

func TestTheFilterReadsParameters(t *testing.T) {
	p, f := openSpec(t, gridSpec, "view=cells")
	byDefault := f.params[someCell]["damping"] // which no name shows
	type params = map[string]string
	for filter, meets := range map[string]func(params) bool{
		"damping=" + byDefault:                func(c params) bool { return c["damping"] == byDefault },
		"method=mead":                         func(c params) bool { return c["method"] == "mead" },
		"threshold=0.30":                      func(c params) bool { return c["threshold"] == "0.3" },
		"STEMMİNG = raw,DERIV threshold>=.65": func(c params) bool { return c["stemming"] != "prefix" && c["threshold"] >= "0.65" },
		"prefix_length!=3 0.1":                func(c params) bool { return c["prefix_length"] > "3" && strings.HasPrefix(c["threshold"], "0.1") },
	} {
		var want []string
		for cell, params := range f.params {
			if meets(params) {
				want = append(want, cell)
			}
		}
		p.set("filter", filter)
		if len(want) > 50 {
			p.click("button", "Show more")
		}
		got := column(p.rows("#cells tbody tr:not(.section)"), 0)
		if len(want) == 0 || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("%s finds %q, and scores.csv has %q", filter, got, want)
		}
		if best := f.mean("north.jsonl", got[0], "rouge-2"); slices.ContainsFunc(want, func(cell string) bool { return f.mean("north.jsonl", cell, "rouge-2") > best+1e-12 }) {
			t.Errorf("%s: %s is on top, but not the best", filter, got[0])
		}
	}
	p.set("filter", "treshold=0.3")
	p.expectIn("#cells aside", "No cell has the parameter treshold")
}
