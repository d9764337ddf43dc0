package sheets

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"ozet/methods/simplify"
	"ozet/metrics/ratings"
)

// sentenceAspects are the thesis's.
var sentenceAspects = []string{"simplicity", "grammar", "meaning"}

// WriteSentences writes a sheet with a row for each distinct sentence that a rule changed, and counts
// the rows. The sheet does not name the rules.
func WriteSentences(w io.Writer, results []simplify.Result, d Draw) (int, error) {
	var rows [][]string
	seen := map[string]bool{}
	for _, r := range results {
		var texts []string
		for _, piece := range r.Pieces {
			texts = append(texts, piece.Text)
		}
		simplified := strings.Join(texts, " ")
		if id := rowID(r.Source, simplified); simplified != r.Source && !seen[id] {
			rows, seen[id] = append(rows, []string{id, r.Source, simplified}), true
		}
	}
	if len(rows) == 0 {
		return 0, errors.New("no sentence was simplified, so there is nothing to rate")
	}
	rows = draw(d, rows)
	return len(rows), write(w, append([]string{"id", "original", "simplified"}, sentenceAspects...), rows)
}

// ReadSentences reads filled sheets of sentences. Further columns are ignored.
func ReadSentences(f Files) (*ratings.Set, error) {
	set, err := f.read(ratings.Format{Aspects: sentenceAspects})
	if errors.Is(err, ratings.ErrNoColumn) {
		err = fmt.Errorf("%w; a sheet of summaries needs --run", err)
	}
	return set, err
}
