package corpus

import (
	"fmt"
	"slices"
	"strings"

	"ozet/internal/sheet"
)

// The usual names of the columns that hold a system's summaries, and the references.
var (
	predictionNames = []string{
		"prediction", "predictions", "pred", "preds", "predicted", "predicted_summary", "pred_summary",
		"generated", "generated_summary", "generated_text", "generation", "summary_text", "decoded",
		"candidate", "hypothesis", "hyp", "output", "model_output", "model_summary", "system_output", "system_summary", "tahmin",
	}
	goldNames = []string{"reference", "reference_summary", "ref", "gold", "gold_summary", "target", "tgt", "highlights", "abstract"}
)

// columnChoice is what the first record showed about a file of outputs.
type columnChoice struct {
	corpusID string // the corpus's name for "id", which the outputs may use too
	chosen   string
	trusted  bool     // the user named it, or it is named as predictions are
	others   []string // that hold text too
}

// chooseColumns settles, at the first record of a file of outputs or references, which fields hold the id and the text.
func (r *reader) chooseColumns(rec record) error {
	id, summary := &r.schema[idField], &r.schema[summaryField]
	for _, name := range []string{r.columns.corpusID, "topic"} { // the latter as in our summaries.jsonl
		if name != "" && r.role == asOutputs && !rec.has(*id) && rec.find(sheet.Key(name)) >= 0 {
			id.setNames(name)
		}
	}
	var texts, ids []string
	for i, v := range rec.fields {
		switch key := rec.keys[i]; {
		case slices.Contains(id.keys, key), key == "":
		case key == "id", strings.HasSuffix(key, "_id"), strings.HasPrefix(key, "id_"), slices.Contains(idNames, key):
			ids = append(ids, v.name)
		case v.shape != scalar && !isNumber(v.text):
			texts = append(texts, v.name)
		}
	}
	if !rec.has(*id) && len(ids) > 0 { // to take these records in order might misalign them
		return fmt.Errorf(`no "id" among the fields (%s); rename %q to id, or name it in fields.id`, rec.found(), ids[0])
	}
	if !summary.mapped {
		if err := r.chooseSummary(rec, texts); err != nil {
			return err
		}
	} else if r.role == asOutputs && !rec.has(*summary) {
		return fmt.Errorf("no column %q; found %s", summary.names[0], rec.found())
	}
	if r.role == asOutputs {
		chosen := rec.fields[rec.find(summary.keys[0])].name
		r.columns.chosen, r.columns.trusted = chosen, summary.mapped || slices.Contains(predictionNames, summary.keys[0])
		r.columns.others = slices.DeleteFunc(texts, func(name string) bool { return name == chosen })
	}
	return nil
}

var idNames = []string{"idx", "index", "key", "guid", "uid", "uuid", "docid", "url", "file", "filename"}

func (r *reader) chooseSummary(rec record, texts []string) error {
	choices := [][]string{rec.among(predictionNames), rec.among([]string{"summary"}), rec.among([]string{"sentences"})}
	advice := "column (--column on the command line)"
	if r.role == asReferences {
		if rec.has(r.schema[summaryField]) || rec.has(r.schema[referencesField]) || rec.has(r.schema[labelsField]) {
			return nil
		}
		choices, advice = [][]string{rec.among(goldNames)}, "fields.summary"
	}
	if len(texts) == 1 {
		choices = append(choices, texts)
	}
	for _, names := range choices {
		if len(names) == 1 {
			r.schema[summaryField].setNames(names[0])
			return nil
		} else if len(names) > 1 {
			return fmt.Errorf("any of %q may hold the summaries; say which in %s", names, advice)
		}
	}
	return fmt.Errorf(`no "summary" among the fields (%s); name yours in %s`, rec.found(), advice)
}
