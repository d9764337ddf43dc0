// Package hybrid is the summarizer of Güran et al. (2013).
package hybrid
