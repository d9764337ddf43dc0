package reports

import (
	"fmt"
	"strings"
	"unicode"
)

// maxListed is the most items that a footnote spells out.
const maxListed = 6

func formatP(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return plain.score(p)
}

func formatShare(part, whole int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(1, whole)))
}

// capitalized leaves alone a name such as chrF, whose case is its own.
func capitalized(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if text == "" || first != strings.ToLower(first) {
		return text
	}
	letters := []rune(text)
	return string(unicode.ToUpper(letters[0])) + string(letters[1:])
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// listed joins the first few items, and counts the rest.
func listed(items []string) string {
	if len(items) > maxListed {
		return fmt.Sprintf("%s; and %d more", strings.Join(items[:maxListed], "; "), len(items)-maxListed)
	}
	return strings.Join(items, "; ")
}

// andMore names the first of so many.
func andMore(first string, n int) string {
	if n > 1 {
		return fmt.Sprintf("%s and %d more", first, n-1)
	}
	return first
}

func nonEmpty(texts ...string) []string {
	return filter(texts, func(text string) bool { return text != "" })
}

// paragraphs splits a text at its empty lines.
func paragraphs(text string) []string {
	parts := strings.Split(strings.ReplaceAll(text, "\r", ""), "\n\n")
	for i, part := range parts {
		parts[i] = strings.Join(strings.Fields(part), " ")
	}
	return nonEmpty(parts...)
}
