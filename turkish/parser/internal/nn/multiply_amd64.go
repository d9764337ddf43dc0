package nn

import "golang.org/x/sys/cpu"

// addRowVector adds x·b to as many leading columns of y as fill vector registers, and returns their number.
func addRowVector(y, x, b []float32) int {
	if !cpu.X86.HasAVX {
		return 0
	}
	addRowAVX(y, x, b)
	return len(y) &^ 7
}

//go:noescape
func addRowAVX(y, x, b []float32)
