package page_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/metrics"
	"ozet/reports/page"
	"ozet/store"
)

// madeUpCell takes a name such as "mead budget=50" and its score on each topic.
func madeUpCell(name string, byTopic ...float64) *store.Cell {
	words := strings.Fields(name)
	cell := &store.Cell{Name: name, Method: words[0], Params: map[string]string{"method": words[0]}}
	for _, word := range words[1:] {
		axis, value, _ := strings.Cut(word, "=")
		cell.Params[axis] = value
	}
	rated := slices.DeleteFunc(slices.Clone(byTopic), math.IsNaN)
	mean := floats.Sum(rated) / float64(len(rated))
	cell.Scores = []store.Scores{{Mean: mean, Fields: []float64{mean}, ByTopic: byTopic}}
	return cell
}

// madeUpRun has one metric of one value. Every topic has the same texts; a cell with no summary there gets an empty one.
func madeUpRun(texts store.Texts, cells ...*store.Cell) *store.Run {
	results := &store.Results{Corpus: "toy", Language: "tr", Stemming: map[string]string{"stemming": "raw"}, Cells: cells}
	for topic := range cells[0].Scores[0].ByTopic {
		results.Topics = append(results.Topics, store.Topic{ID: strconv.Itoa(topic + 1)})
	}
	for len(texts.Summaries) < len(cells) {
		texts.Summaries = append(texts.Summaries, []store.Text{{}})
	}
	results.EachTopic = func(visit func(int, store.Texts) bool) error {
		for topic := 0; topic < len(results.Topics) && visit(topic, texts); topic++ {
		}
		return nil
	}
	run := &store.Run{Results: []*store.Results{results}}
	run.Measures = []metrics.Measure{{Name: "score", Metric: "score", Fields: metrics.Single}}
	run.Axes = []string{"method", "x", "y"}
	return run
}

func render(t testing.TB, run *store.Run) []byte {
	t.Helper()
	html, err := page.Render(run, page.Report{
		Formats:  []page.Format{{Label: "Score", Group: "Score", Digits: 3, Scale: 1}},
		Standing: func(cell *store.Cell) string { return cell.Params["standing"] },
	})
	must(t, err)
	return html
}

func (p *tab) openRun(run *store.Run, address string) (size int) {
	p.Helper()
	path, html := filepath.Join(p.TempDir(), "report.html"), render(p, run)
	must(p, os.WriteFile(path, html, 0o644))
	p.open(path, address)
	return len(html)
}

func TestMarksFollowTheScorersTermsAndPicksTheSource(t *testing.T) {
	p := newTab(t)
	source := [][]string{{"Yol kapandı.", "Barajlar doldu ama taştı."}, {"IRMAK taştı.", "Kar yağdı."}}
	run := madeUpRun(store.Texts{
		Source:     source,
		References: []store.Text{{Assessor: "1", Sentences: []string{"İzmir'de baraj doldu, ırmak taştı."}}},
		Summaries: [][]store.Text{
			{{Sentences: []string{source[0][1], source[1][1]}, Sources: []int{1, 3}}},
			{{Sentences: source[1], Sources: []int{2, 3}}},
		},
	}, madeUpCell("first", 0.2), madeUpCell("second", 0.1))
	run.Results[0].Topics[0].Extracts = map[string][]int{"1": {2}}
	p.openRun(run, "view=topics&mark=2")
	p.expect("A's pairs of words", p.text("mark.a"), "")
	p.expect("B's pairs of words", p.text("mark.b"), "IRMAK taştı|ırmak taştı")
	p.set("mark", "1")
	p.expect("the reference's words in both", p.text(".references mark.a.b"), "taştı")
	p.expect("the source, with who picked what", p.text(".source li"), "Yol kapandı.|ABarajlar doldu ama taştı.|BRefIRMAK taştı.|ABKar yağdı.")
	p.set("source", "picked")
	p.expect("the picked sentences' numbers", eval[string](p, `all(".source li").map((item) => item.value).join()`), "2,3,4")

	run.Results[0].Stemming = map[string]string{"stemming": "prefix", "prefix_length": "5"}
	p.openRun(run, "view=topics&mark=2")
	p.expect("A's pairs of stems", p.text("mark.a"), "Barajlar doldu|baraj doldu")
}

func TestBudgetsAreNeverRankedAgainstEachOther(t *testing.T) {
	p := newTab(t)
	var cells []*store.Cell
	for i, budget := range []int{100, 50} {
		for square := range 4 {
			cells = append(cells, madeUpCell(fmt.Sprintf("m x=%d y=%d budget=%d", square/2, square%2, budget), float64(10*(1-i)+square)))
		}
	}
	p.openRun(madeUpRun(store.Texts{}, cells...), "view=cells")
	p.expect("the cells", p.text("#cells :is(.section, td.n)"), "Budget 50|3.000|2.000|1.000|0.000|Budget 100|13.000|12.000|11.000|10.000")
	p.click("#bar a", "Heat map")
	p.expect("the budget and its map", p.value("hold.budget")+": "+p.text(".heat td"), "50: 0.000|1.000|2.000|3.000")
	p.click(".heat a", "3.000")
	p.expect("the rival", p.value("b"), "m x=1 y=0 budget=50")
	p.set("b", "m x=1 y=0 budget=100")
	p.expectIn("#topics aside", "not comparable")
}

func TestSeedsAndCellsThatDoNotCompeteAreRankedApart(t *testing.T) {
	p := newTab(t)
	p.openRun(madeUpRun(store.Texts{},
		madeUpCell("long seed=1 standing=Over", 9), madeUpCell("m seed=1", 2), madeUpCell("n seed=1", 1), madeUpCell("m seed=2", 3), madeUpCell("n seed=2", 4)), "view=cells")
	p.expect("the cells", p.text("#cells :is(.section, td.n)"), "Seed 1|2.000|1.000|Seed 1, Over|9.000|Seed 2|4.000|3.000")
	p.click("#bar a", "Topics")
	p.expect("the pair", p.value("a")+", "+p.value("b"), "m seed=1, n seed=1")
	p.expectIn("#topics aside", "one seed")
}

func TestLowerCanBeBetterAndTopicsUnrated(t *testing.T) {
	p := newTab(t)
	none := math.NaN()
	broken := &store.Cell{Name: "broken", Error: "it broke"}
	run := madeUpRun(store.Texts{}, madeUpCell("high", 8, 4, none, 3), broken, madeUpCell("low", 0.0625, 5, 1, 1.9375), madeUpCell("unrated", none, none, none, none))
	run.Measures[0].Direction = metrics.Lower
	p.openRun(run, "view=cells")
	p.expect("the views of a run without a grid", p.text("#bar a"), "Overview|Tables and figures|Cells|Topics")
	p.expect("the cells", p.text("#cells td"), "low|2.000|high|5.000|broken|failed: it broke|unrated|")
	p.click("#bar a", "Topics")
	p.expect("the pair", p.value("a")+" "+p.value("b"), "low high")
	// (0.0625 − 8 + 5 − 4 + 1.9375 − 3) / 3; and an exact half goes to the even digit, as in Go.
	p.expect("the totals", p.text(".overall dd"), "2.000|5.000|-2.667|2 topics|0 topics|1 topic")
	p.expect("the topics", fmt.Sprint(p.rows(".topic-list tbody tr")), "[[1 0.062 8.000 -7.938] [4 1.938 3.000 -1.062] [2 5.000 4.000 +1.000] [3 1.000  ]]")
}

// largeRun has five cells with XSum's amount of text. They differ most on the last topic.
func largeRun(topics int) *store.Run {
	text := func(word string) []store.Text {
		return []store.Text{{Sentences: []string{strings.Repeat(word+" ", 22)}}}
	}
	texts := store.Texts{References: text("kitap")}
	var cells []*store.Cell
	for c := range 5 {
		scores := make([]float64, topics)
		for topic := range scores {
			scores[topic] = float64(topic*(c+1)%97) / 1000
		}
		scores[topics-1] = float64(c)
		cells, texts.Summaries = append(cells, madeUpCell(fmt.Sprint("system", c), scores...)), append(texts.Summaries, text(fmt.Sprint("kale", c)))
	}
	return madeUpRun(texts, cells...)
}

func TestALargeRunGivesABoundedPageThatSaysWhatItLacks(t *testing.T) {
	p := newTab(t)
	for _, c := range []struct {
		topics, megabytes int
		lacks             string
	}{{11_334, 12, ""}, {40_000, 9, "holds the texts of"}, {290_000, 6, "holds the scores and texts of"}} {
		run := largeRun(c.topics)
		if size := p.openRun(run, "view=topics"); size > c.megabytes<<20 {
			t.Errorf("%d topics take %d bytes", c.topics, size)
		}
		if said := p.text("#topics aside"); (said == "") != (c.lacks == "") || !strings.Contains(said, c.lacks) {
			t.Errorf("%d topics: the page says %q", c.topics, said)
		}
		p.expect("the topic with the largest difference", p.text(".topic h2"), fmt.Sprint("Topic ", c.topics))
		p.expectIn(".references", "kitap")
		p.expectNumber("the mean over all topics", p.texts(".overall dd")[0], run.Results[0].Cells[4].Scores[0].Mean)
		if nodes := eval[int](p, `document.querySelectorAll("*").length`); nodes > 1000 {
			t.Errorf("%d topics make %d elements", c.topics, nodes)
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for _, topics := range []int{11_334, 290_000} {
		run := largeRun(topics)
		b.Run(fmt.Sprint(topics), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				render(b, run)
			}
		})
	}
}
