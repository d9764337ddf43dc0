// Package swar tests eight bytes at once, in one integer ("SIMD within a register"). Each function
// sets the top bit of the bytes that it finds.
package swar

const each, tops = 0x0101010101010101, 0x8080808080808080

// Below finds the bytes less than n, which is at most 0x80.
func Below(x, n uint64) uint64 { return ^(x&^tops + (0x80-n)*each | x) & tops }

// From finds the bytes of n or more, which is at least 0x80.
func From(x, n uint64) uint64 { return (x&^tops + (0x100-n)*each) & x & tops }

// Spaces finds U+0020, and the control characters with it.
func Spaces(x uint64) uint64 { return Below(x, ' '+1) }

// Rare finds the first byte of any white space but U+0020, and of all that NFC may change.
func Rare(x uint64) uint64 { return Below(x, ' ') | Below(x^0xC2*each, 1) | From(x, 0xCC) }
