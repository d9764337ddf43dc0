// Package mmr is maximal marginal relevance.
package mmr
