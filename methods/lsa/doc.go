// Package lsa holds the summarizers built on latent semantic analysis.
package lsa
