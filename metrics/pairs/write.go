package pairs

import (
	"fmt"
	"io"
	"strconv"

	"ozet/metrics/rouge"
)

// WriteJSON writes the scores as one line of Stream's output.
func (s *Scorer) WriteJSON(w io.Writer, scores []rouge.Score) error {
	_, err := w.Write(s.appendJSON(nil, scores))
	return err
}

// appendJSON keeps the metrics in the order asked for, which a map would not.
func (s *Scorer) appendJSON(line []byte, scores []rouge.Score) []byte {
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

// WriteTable writes the scores, which are means over that many pairs, above the settings behind them.
func (s *Scorer) WriteTable(w io.Writer, scores []rouge.Score, pairs int) error {
	table := fmt.Appendf(nil, "%-9s  %-7s  %-7s  %s\n", "metric", "P", "R", "F")
	for i, score := range scores {
		table = fmt.Appendf(table, "%-9s  %.5f  %.5f  %.5f\n", s.names[i], score.P, score.R, score.F)
	}
	_, err := w.Write(fmt.Appendf(table, "\npairs:%d|%s\n", pairs, s.signature))
	return err
}
