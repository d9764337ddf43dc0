package corpus

import (
	"bytes"
	"maps"
	"slices"
)

// readMultiSummEval returns the reader of one folder of <topic> files, a sentence a line: the references, or a system's summaries.
func readMultiSummEval(folder string) func([]file) ([]Topic, error) {
	return func(files []file) ([]Topic, error) {
		topics := topicSet{}
		for _, f := range files {
			if f.parent() != folder {
				continue
			}
			text, err := f.text("")
			if err != nil {
				return nil, err
			}
			topics.addAbstract(f.stem(), "1", Document{Lines: lines(text)})
		}
		return slices.Collect(maps.Values(topics)), nil
	}
}

// multiSummEvalRatings is score.csv, whose header calls a system a model.
func multiSummEvalRatings(files []file) []byte {
	scores := files[slices.IndexFunc(files, func(f file) bool { return f.stem() == "score" })]
	return bytes.Replace(scores.data, []byte("id,model,"), []byte("id,system,"), 1)
}
