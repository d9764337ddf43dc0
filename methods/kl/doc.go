// Package kl picks the sentences that bring a summary's word distribution nearest to its topic's.
package kl
