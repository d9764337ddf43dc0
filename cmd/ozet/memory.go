package main

import (
	"os"
	"runtime/debug"
)

// tuneCollector collects rarely while the heap is small, and often as it nears its limit.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(heapLimit(addressSpace()))
	}
}

// heapLimit is 800 MB, or less under a cap on the address space (ulimit -v), of which Go's collector
// knows nothing. The runtime reserves 1,200 MB of that space, and a heap has gaps.
func heapLimit(addressSpace uint64) int64 {
	const least, most, reserved = 64 << 20, 800 << 20, 1500 << 20
	return max(least, int64(min(addressSpace, most+reserved))-reserved)
}
