package pairs

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"ozet/metrics/rouge"
)

// appendJSON keeps the metrics in the order asked for, which a map would not.
func (s *scorer) appendJSON(line []byte, scores []rouge.Score) []byte {
	separator := `{"`
	for i, score := range scores {
		line = append(append(line, separator...), s.names[i]...)
		line = s.numbers.append(append(line, `":{"p":`...), score.P)
		line = s.numbers.append(append(line, `,"r":`...), score.R)
		line = s.numbers.append(append(line, `,"f":`...), score.F)
		separator = `},"`
	}
	return append(line, "}}\n"...)
}

// numbers remembers how scores are written. They are ratios of small numbers, so the same few come again and again,
// and finding their shortest digits took an eighth of the time on single sentences (BenchmarkNumbers).
type numbers [1 << 12]struct {
	value  float64
	length uint8
	digits [23]byte
}

func (n *numbers) append(line []byte, x float64) []byte {
	const goldenRatio = 0x9E3779B97F4A7C15
	known := &n[math.Float64bits(x)*goldenRatio>>52]
	if known.length > 0 && known.value == x {
		return append(line, known.digits[:known.length]...)
	}
	start := len(line)
	if line = strconv.AppendFloat(line, x, 'f', -1, 64); len(line)-start <= len(known.digits) {
		known.value, known.length = x, uint8(copy(known.digits[:], line[start:]))
	}
	return line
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
