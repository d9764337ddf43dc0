package runner

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// system logs each id that it answers to the file named in its arguments. The file "mode" can make it misbehave.
const system = `echo started >>"$1"
n=0
while read -r line; do
	id=${line#*'"id":"'}; id=${id%%'"'*}
	n=$((n + 1))
	if [ "$(cat mode)" = "crash at $n" ]; then echo 'out of memory' >&2; exit 1; fi
	echo "$id" >>"$1"
	echo "{\"id\": \"$id\", \"summary\": \"Baraj $id doldu.\", \"value\": 0.25}"
	if [ "$(cat mode)" = twice ]; then echo "{\"id\": \"$id\", \"summary\": \"Kar yağdı.\"}"; fi
done
echo Done
`

func newProgramWorkshop(t *testing.T, topics int) workshop {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("skipped: needs sh")
	}
	t.Parallel()
	w := newWorkshop(t)
	w.write("system.sh", system)
	w.write("mode", "")
	w.writeTopics(topics)
	return w
}

func (w workshop) writeTopics(n int) {
	var lines string
	for i := range n {
		lines += fmt.Sprintf(`{"id": "t%02d", "text": "Baraj %d kez doldu. Kar yağdı.", "summary": "Baraj bugün doldu."}`+"\n", i, i)
	}
	w.write("c.jsonl", lines)
}

// asked checks how many answers a log has gained, and empties it.
func (w workshop) asked(log string, want int) {
	w.Helper()
	lines := strings.Fields(w.read(log))
	if ids := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "started" }); len(ids) != want || want == 0 && len(lines) > 0 {
		w.Errorf("the program logged %q, want %d answers", lines, want)
	}
	w.write(log, "")
}

const commandGrid = "\n[grid]\nmethod = 'command'\ncommand = ['sh', 'system.sh', 'calls.log']\n"

func TestAProgramIsNeverAskedTheSameThingTwice(t *testing.T) {
	w := newProgramWorkshop(t, 10)
	spec := "corpus = 'c.jsonl'\n"
	w.write("calls.log", "")
	w.write("mode", "crash at 10")
	_, err := w.try(spec+commandGrid, "out", Options{})
	w.says(fmt.Sprint(err), "out of memory")
	w.asked("calls.log", 9)

	w.write("mode", "")
	messages := w.run(spec+commandGrid, "out")
	w.says(messages, "asking for 1 of 10 answers")
	w.says(messages, "Done\n")
	w.asked("calls.log", 1)

	for _, change := range []string{
		"metrics = ['rouge-1', 'rouge-su4', 'rouge-2']" + commandGrid,
		"metrics = ['rouge-l:r']" + commandGrid,
		"rouge.stemming = 'prefix'" + commandGrid,
		"folds = 2" + commandGrid,
		commandGrid + "timeout = 99\nlabel = 'mine'",
	} {
		w.run(spec+change, "out")
		w.asked("calls.log", 0)
	}

	// All that another build of ozet would not find: the results that are keyed by its bytes.
	w.must(os.RemoveAll(filepath.Join(w.dir, "out/.ozet/results")))
	w.run(spec+commandGrid, "out")
	w.asked("calls.log", 0)

	w.writeTopics(13)
	w.says(w.run(spec+commandGrid, "out"), "asking for 3 of 13 answers (3 for topics without one so far)")
	w.asked("calls.log", 3)
	w.expect("out", map[string][3]float64{"command command=sh system.sh calls.log t12 all rouge-1": {2.0 / 3, 2.0 / 3, 2.0 / 3}})
	w.run(spec+commandGrid, "fresh")
	if w.read("fresh/scores.csv") != w.read("out/scores.csv") {
		t.Error("the stored answers give other scores than new ones")
	}
}

func TestARunSaysWhyItAsksAgain(t *testing.T) {
	w := newProgramWorkshop(t, 2)
	const spec = "corpus = 'c.jsonl'\n"
	w.run(spec+commandGrid, "out")
	w.says(w.run(spec+"budget.words = 7"+commandGrid, "out"), "2 because of other settings: budget 7 words")
	w.write("c.jsonl", strings.Replace(w.read("c.jsonl"), "Kar", "Dolu", 1))
	w.says(w.run(spec+commandGrid, "out"), "1 of 2 answers (1 for texts that are new or changed)")
	w.write("system.sh", system+"\n")
	w.says(w.run(spec+commandGrid, "out"), "2 because system.sh changed")
	w.write("calls.log", "")
	w.write("system.sh", system)
	w.run(spec+commandGrid, "out")
	w.asked("calls.log", 0)
}

func TestAFailedRetryKeepsTheEarlierSummaries(t *testing.T) {
	w := newProgramWorkshop(t, 2)
	w.run("corpus = 'c.jsonl'"+commandGrid, "out")
	before := w.read("out/summaries.jsonl")
	w.write("system.sh", "exit 3")
	_, err := w.try("corpus = 'c.jsonl'"+commandGrid, "out", Options{})
	w.says(fmt.Sprint(err), "still show the run before")
	if w.read("out/summaries.jsonl") != before || !strings.Contains(before, "Baraj t01 doldu.") {
		t.Error("the earlier summaries are gone")
	}
}

func TestTwoAnswersToOneQuestionNeverCount(t *testing.T) {
	w := newProgramWorkshop(t, 2)
	w.write("mode", "twice")
	for range 2 {
		_, err := w.try("corpus = 'c.jsonl'"+commandGrid, "out", Options{})
		w.says(fmt.Sprint(err), `id "t00" got more answers`)
	}
}

func TestWholeCorpusAsksAboutEveryTopic(t *testing.T) {
	w := newProgramWorkshop(t, 2)
	const spec = "corpus = 'c.jsonl'" + commandGrid + "whole_corpus = true"
	w.run(spec, "out")
	w.run("metrics = 'rouge-l'\n"+spec, "out")
	w.asked("calls.log", 2)
	w.writeTopics(3)
	w.run(spec, "out")
	w.asked("calls.log", 3)
}

func TestAMetricsProgramIsAskedOnceAboutEachSummary(t *testing.T) {
	w := newProgramWorkshop(t, 4)
	spec := func(metrics, methods string) string {
		return "corpus = 'c.jsonl'\nbudget.sentences = [2, 3]\nmetrics = " + metrics + "\ngrid.method = " + methods +
			"\n[metric.judge]\ncommand = ['sh', 'system.sh', 'calls.log']"
	}
	w.run(spec("'rouge-1'", "'lead'"), "out")
	w.says(w.run(spec("['rouge-1', 'judge']", "'lead'"), "out"), "0 to compute, 2 to score")
	w.asked("calls.log", 4) // both budgets take the whole text
	w.run(spec("['judge', 'rouge-2']", "['lead', 'mead']"), "out")
	w.asked("calls.log", 0)
	judged := 0
	for _, row := range w.rows("out/scores.csv") {
		if isJudge := row["metric"] == "judge"; isJudge != (row["value"] == "0.25") || isJudge != (row["p"]+row["r"]+row["f"] == "") {
			t.Errorf("got %v", row)
		} else if isJudge {
			judged++
		}
	}
	if judged != 16 {
		t.Errorf("%d rows are the judge's, want 2 methods × 2 budgets × 4 topics", judged)
	}
	_, err := w.try(spec("'judge:r'", "'lead'"), "out", Options{})
	w.says(fmt.Sprint(err), `unknown field "r"`)
}

// chrF reads a summary as it was written, and so would count the characters of markup.
func TestAProgramsSummaryIsCleanedAsAFilesIs(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id":"a","text":"Kar yağdı. Yol kapandı.","summary":"Yol kapandı."}`)
	w.write("out.jsonl", `{"id":"a","summary":"<t> \u001b[32mYol\u001b[0m kapandı. </t>"}`)
	w.run(`corpus = "c.jsonl"
metrics = ["chrf", "rouge-1"]
grid = [{method = "files", path = "out.jsonl", label = "file"}, {method = "command", command = ["cat", "out.jsonl"], label = "program"}]`, "out")
	all := [3]float64{1, 1, 1}
	w.expect("out", map[string][3]float64{"file a all chrf": all, "file a all rouge-1": all, "program a all chrf": all, "program a all rouge-1": all})
}
