//go:build !unix

package main

import (
	"math"
	"os"
	"time"
)

// peakBytes is unknown here.
func peakBytes(*os.ProcessState) float64 { return math.NaN() }

var started = time.Now()

// cpuTime is wall time here.
func cpuTime() time.Duration { return time.Since(started) }
