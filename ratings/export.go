// Package ratings is the human evaluation of simplified sentences (thesis 5.2.3): it writes the
// sheet that judges fill in, and sums up the filled sheets.
package ratings

import (
	"crypto/sha256"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"ozet/internal/sheet"
	"ozet/methods/simplify"
)

// criteria are the columns that a judge fills with a score from 1 (very poor) to maxScore (very good).
var criteria = [...]string{"simplicity", "grammar", "meaning"}

const maxScore = 5

// Item is a sentence and what simplification made of it.
type Item struct{ Original, Simplified string }

// Changed returns an item for each sentence that a rule changed.
func Changed(results []simplify.Result) []Item {
	var items []Item
	for _, r := range results {
		var texts []string
		for _, piece := range r.Pieces {
			texts = append(texts, piece.Text)
		}
		if simplified := strings.Join(texts, " "); simplified != r.Source {
			items = append(items, Item{r.Source, simplified})
		}
	}
	return items
}

// id depends on the text alone, so that judges' rows meet whatever their order, and rows from
// different exports are never taken for one. Its first letter keeps a spreadsheet from reading a number.
func (item Item) id() string {
	sum := sha256.Sum256([]byte(item.Original + "\n" + item.Simplified))
	return fmt.Sprintf("s%x", sum[:6])
}

// Export writes a CSV sheet of the distinct items in an order that seed decides, and returns how
// many it wrote. A positive limit keeps a random sample of that size. The sheet does not name the
// rules, since judges are not to know them.
func Export(w io.Writer, items []Item, limit int, seed uint64) (int, error) {
	var rows [][]string
	seen := map[Item]bool{}
	for _, item := range items {
		if !seen[item] {
			seen[item] = true
			row := []string{item.id(), sheet.Text(item.Original), sheet.Text(item.Simplified)}
			rows = append(rows, append(row, make([]string, len(criteria))...))
		}
	}
	if len(rows) == 0 {
		return 0, errors.New("no sentence was simplified, so there is nothing to rate")
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	if limit > 0 {
		rows = rows[:min(limit, len(rows))]
	}
	// Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
	header := append([]string{"\uFEFFid", "original", "simplified"}, criteria[:]...)
	return len(rows), csv.NewWriter(w).WriteAll(append([][]string{header}, rows...))
}
