package ratings

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/sheet"
)

// scores holds a judge's score of one item on each criterion, or 0 where the cell is empty.
type scores [len(criteria)]int

// Sheet is one judge's scores, by item id.
type Sheet map[string]scores

// ReadFiles reads a sheet from each file. The encoding is as for textfile.Read.
func ReadFiles(paths []string, encoding string) ([]Sheet, error) {
	var sheets []Sheet
	var files []os.FileInfo
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(files, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			return nil, fmt.Errorf("%s: given twice; a sheet is one judge", path)
		}
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		s, err := Read(f, path, encoding)
		f.Close()
		if err != nil {
			return nil, err
		}
		sheets, files = append(sheets, s), append(files, info)
	}
	return sheets, nil
}

// Read reads a filled sheet, which errors call name. Rows and columns may be in any order, and
// further columns are ignored.
func Read(r io.Reader, name, encoding string) (Sheet, error) {
	s := Sheet{}
	lines := map[string]int{}
	columns := append([]string{"id"}, criteria[:]...)
	err := sheet.Each(r, name, encoding, columns, func(row sheet.Row) error {
		for _, column := range columns {
			if !row.Has(column) {
				return fmt.Errorf("no column %q; a rating sheet has %s", column, strings.Join(columns, ", "))
			}
		}
		given, err := scoresOf(row)
		if err != nil || given == (scores{}) {
			return err
		}
		id := sheet.Key(row.Get("id"))
		if id == "" {
			return errors.New("scores without an id; remove the row if it is a total")
		}
		if line, repeated := lines[id]; repeated {
			return fmt.Errorf("%.40q was rated on line %d already; a sheet is one judge", id, line)
		}
		s[id], lines[id] = given, row.Line
		return nil
	})
	if err == nil && len(s) == 0 {
		err = fmt.Errorf("%s: no score is filled in", name)
	}
	return s, err
}

// scoresOf accepts "4.0" and "4,00" too, which is how a spreadsheet saves a formatted 4.
func scoresOf(row sheet.Row) (given scores, err error) {
	for i, criterion := range criteria {
		cell := row.Get(criterion)
		if cell == "" {
			continue
		}
		score, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		if err != nil || score != math.Trunc(score) || score < 1 || score > maxScore {
			return given, fmt.Errorf("%s is %.40q; give a whole number from 1 to %d, or leave the cell empty", criterion, cell, maxScore)
		}
		given[i] = int(score)
	}
	return given, nil
}
