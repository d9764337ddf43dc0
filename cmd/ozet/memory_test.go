package main

import (
	"math"
	"testing"
)

func TestHeapLimitFollowsTheAddressSpace(t *testing.T) {
	for space, want := range map[uint64]int64{math.MaxUint64: 800 << 20, 4 << 30: 800 << 20, 2 << 30: 548 << 20, 1 << 30: 64 << 20} {
		if got := heapLimit(space); got != want {
			t.Errorf("heapLimit(%d) = %d, want %d", space, got, want)
		}
	}
}
