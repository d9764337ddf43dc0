// Package coverage picks the sentences that cover the most weight of concepts.
package coverage
