// Package submodular is the summarizer of Lin and Bilmes.
package submodular
