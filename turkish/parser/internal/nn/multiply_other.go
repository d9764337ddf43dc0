//go:build !amd64

package nn

func addRowVector(y, x, b []float32) int { return 0 }
