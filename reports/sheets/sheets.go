// Package sheets writes the blind, shuffled sheets on which people rate a run's summaries or simplified
// sentences (thesis 5.2.3), and reads the filled ones.
package sheets

import (
	"crypto/sha256"
	"encoding/csv"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ozet/internal/sheet"
	"ozet/metrics/ratings"
)

// DefaultScale runs from very poor to very good.
var DefaultScale = ratings.Scale{Low: 1, High: 5}

// Draw decides the order of a sheet. A positive Sample keeps only so many topics or sentences.
type Draw struct {
	Sample int
	Seed   uint64
}

func draw[T any](d Draw, items []T) []T {
	rand.New(rand.NewPCG(d.Seed, 0)).Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	if d.Sample > 0 {
		return items[:min(d.Sample, len(items))]
	}
	return items
}

// rowID depends on the texts alone, so that raters' rows meet whatever their order, and rows from
// different exports are never taken for one. Its first letter keeps a spreadsheet from reading a number.
func rowID(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\n")))
	return fmt.Sprintf("s%x", sum[:6])
}

// write writes a sheet, with empty cells at the end of each row for the scores.
func write(w io.Writer, header []string, rows [][]string) error {
	// Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	records := make([][]string, 1+len(rows))
	for i, row := range append([][]string{header}, rows...) {
		records[i] = make([]string, len(header))
		for j, text := range row {
			records[i][j] = sheet.Text(text)
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// Files are filled sheets, one for each rater.
type Files struct {
	Paths    []string
	Encoding string // as for textfile.Read
	Scale    ratings.Scale
}

func (f Files) read(format ratings.Format) (*ratings.Set, error) {
	all := &ratings.Set{}
	var infos []os.FileInfo
	raters := raterNames(f.Paths)
	for i, path := range f.Paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(infos, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			return nil, fmt.Errorf("%s: given twice; a sheet is one rater's", path)
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		format.Rater, format.Scale = raters[i], f.Scale
		set, err := format.Read(file, path, f.Encoding)
		file.Close()
		if err != nil {
			return nil, err
		}
		all.Add(set)
		infos = append(infos, info)
	}
	return all, nil
}

// raterNames names each rater after the file, or after its whole path if two names would be alike.
func raterNames(paths []string) []string {
	var names []string
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		if name == "" || slices.Contains(names, name) {
			return paths
		}
		names = append(names, name)
	}
	return names
}

// Save writes a ratings file. It replaces only an empty file or another ratings file, since a filled sheet
// cannot be made again.
func Save(set *ratings.Set, path string) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		old, _ := os.ReadFile(path)
		if new(ratings.Set).UnmarshalText(old) != nil {
			return fmt.Errorf("%s is not a ratings file and would be replaced; choose another name", path)
		}
	}
	text, err := set.MarshalText()
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o666)
}
