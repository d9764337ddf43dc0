package pairs

import (
	"fmt"
	"io"
	"strconv"

	"ozet/metrics/rouge"
)

// appendJSON keeps the metrics in the order asked for, which a map would not.
func (s *scorer) appendJSON(line []byte, scores []rouge.Score) []byte {
	separator := `{"`
	for i, score := range scores {
		line = append(append(line, separator...), s.names[i]...)
		line = strconv.AppendFloat(append(line, `":{"p":`...), score.P, 'f', -1, 64)
		line = strconv.AppendFloat(append(line, `,"r":`...), score.R, 'f', -1, 64)
		line = strconv.AppendFloat(append(line, `,"f":`...), score.F, 'f', -1, 64)
		separator = `},"`
	}
	return append(line, "}}\n"...)
}

// write prints scores, which are means over that many pairs: as JSON, or as a table above the settings behind it.
func (s *scorer) write(w io.Writer, scores []rouge.Score, pairs int) error {
	if s.JSON {
		_, err := w.Write(s.appendJSON(nil, scores))
		return err
	}
	width := 9
	for _, name := range s.names {
		width = max(width, len(name))
	}
	table := fmt.Appendf(nil, "%-*s  %-7s  %-7s  %s\n", width, "metric", "P", "R", "F")
	for i, score := range scores {
		table = fmt.Appendf(table, "%-*s  %.5f  %.5f  %.5f\n", width, s.names[i], score.P, score.R, score.F)
	}
	_, err := w.Write(fmt.Appendf(table, "\npairs:%d|%s\n", pairs, s.settings))
	return err
}
