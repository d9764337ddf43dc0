package runner

import (
	"fmt"
	"strconv"
	"strings"
)

// Shard is part Number of Count, from 1. The zero value is the whole.
type Shard struct{ Number, Count int }

// ParseShard reads "2/8".
func ParseShard(text string) (Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	number, _ := strconv.Atoi(first)
	count, _ := strconv.Atoi(second)
	if number < 1 || number > count {
		return Shard{}, fmt.Errorf("shard %q is not I/N with I from 1 to N", text)
	}
	return Shard{number, count}, nil
}

// has reports whether the i-th piece of work is this shard's.
func (s Shard) has(i int) bool { return s.Count == 0 || i%s.Count == s.Number-1 }
