package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/sheet"
)

// The usual names of columns, by which a file that has only one kind of text to give is read without a mapping.
var (
	predictionNames = []string{
		"prediction", "predictions", "pred", "preds", "predicted", "predicted_summary", "pred_summary",
		"generated", "generated_summary", "generated_text", "generation", "summary_text", "decoded",
		"candidate", "hypothesis", "hyp", "output", "model_output", "model_summary", "system_output", "system_summary", "tahmin",
	}
	goldNames     = []string{"summary", "reference", "reference_summary", "gold", "gold_summary"}
	targetNames   = []string{"ref", "target", "tgt", "highlights", "abstract"}
	documentNames = []string{"article", "document", "src", "body", "content"}
	keyNames      = []string{"idx", "index", "key", "guid", "uid", "uuid", "docid", "file", "filename"}
)

// columnChoice is what the first record showed about a file of outputs.
type columnChoice struct {
	corpus  *Corpus
	chosen  string
	trusted bool     // the user named it, or it is named as predictions are
	others  []string // that hold text too
}

// chooseColumns settles, at the first record, the fields that the user has not named.
func (r *reader) chooseColumns(rec record) error {
	s := &r.schema
	if c := r.columns.corpus; c != nil && !rec.has(s[idField]) {
		if at := rec.find("topic"); at >= 0 && c.list.has(TopicID(rec.fields[at].Text)) { // as in our summaries.jsonl
			s[idField].setNames("topic")
		} else if c.idField != "" && rec.find(sheet.Key(c.idField)) >= 0 {
			s[idField].setNames(c.idField)
		}
	}
	var texts []string
	for i, v := range rec.fields {
		switch key := rec.keys[i]; {
		case slices.Contains(s[idField].keys, key), key == "", key == "id":
		case strings.HasSuffix(key, "_id"), strings.HasPrefix(key, "id_"), slices.Contains(keyNames, key):
			r.keys.field = cmp.Or(r.keys.field, key)
		case v.Shape != jsonl.Scalar && !jsonl.IsNumber(v.Text):
			texts = append(texts, v.Name)
		}
	}
	if len(texts) != 1 && r.role != asOutputs {
		texts = nil
	}
	switch summary := &s[summaryField]; {
	case r.role == asDocuments && !s[textField].mapped && !s[documentsField].mapped && !rec.has(s[textField], s[documentsField]):
		return s[textField].choose("fields.text", rec.among(documentNames), slices.DeleteFunc(texts, isSummaryName))
	case r.role == asReferences && !summary.mapped && !s[referencesField].mapped && !rec.has(s[referencesField]):
		return summary.choose("fields.summary", rec.among(goldNames), rec.among(targetNames), texts)
	case r.role == asOutputs:
		return r.columns.choose(summary, rec, texts)
	}
	return nil
}

func isSummaryName(name string) bool {
	return slices.Contains(slices.Concat(predictionNames, goldNames, targetNames, []string{"references", "title"}), sheet.Key(name))
}

// choose names the field after the first of the lists that is not empty, which must hold just one name.
func (f *field) choose(setting string, choices ...[]string) error {
	for _, names := range choices {
		if len(names) == 1 {
			f.setNames(names[0])
			return nil
		} else if len(names) > 1 {
			return fmt.Errorf("any of %q may be the %s; say which in %s", names, f.name, setting)
		}
	}
	return nil
}

const columnSetting = "column (--column on the command line)"

func (c *columnChoice) choose(summary *field, rec record, texts []string) error {
	if !summary.mapped {
		if err := summary.choose(columnSetting, rec.among(predictionNames), rec.among([]string{"summary"}), rec.among([]string{"sentences"}), texts); err != nil {
			return err
		}
	}
	if !rec.has(*summary) {
		return fmt.Errorf("no column %q; found %s", summary.names[0], rec.found())
	}
	c.chosen, c.trusted = rec.fields[rec.find(summary.keys[0])].Name, summary.mapped || slices.Contains(predictionNames, summary.keys[0])
	c.others = slices.DeleteFunc(slices.Clone(texts), func(name string) bool { return name == c.chosen })
	return nil
}
