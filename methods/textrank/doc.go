// Package textrank is TextRank.
package textrank
