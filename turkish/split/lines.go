package split

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/text/clean"
)

// paragraphs joins hard-wrapped lines and collapses white space. Every other line break, as after
// a heading or a list item, ends a paragraph and so a sentence.
func (s *splitter) paragraphs(lines []string) []string {
	if len(lines) == 1 {
		return lines
	}
	punctuated := slices.ContainsFunc(lines, endsInStop)
	width := wrapWidth(lines)
	var paragraphs []string
	start := 0
	for i, line := range lines {
		if line == "" {
			start = i + 1
		} else if i+1 == len(lines) || !punctuated || !s.runsOn(line, lines[i+1], width) {
			paragraphs = append(paragraphs, strings.Join(lines[start:i+1], " "))
			start = i + 1
		}
	}
	return paragraphs
}

// runsOn reports whether the break between line and next is only layout.
func (s *splitter) runsOn(line, next string, width int) bool {
	if next == "" || isListItem(next) {
		return false
	}
	if brokenMidSentence(line, next) || last(line) == ',' {
		return true
	}
	if rest, ok := strings.CutSuffix(line, "."); ok && s.roles[s.language.Fold(lastWord(rest))]&title != 0 {
		return true
	}
	if width == 0 {
		return false
	}
	// A wrapped line is about as long as the others, once the word that did not fit is added.
	word, _, _ := strings.Cut(next, " ")
	length := utf8.RuneCountInString(line)
	return length+1+utf8.RuneCountInString(word) > width*9/10 && length < width*3/2
}

// widestWrap is the longest line, in characters, that is taken for a wrapped one.
const widestWrap = 160

// wrapWidth returns the median length of the lines that break in mid-sentence, or 0 if they are
// too few or too long for the text to be hard-wrapped.
func wrapWidth(lines []string) int {
	var lengths []int
	filled := 0
	for i, line := range lines {
		if line == "" || i+1 == len(lines) || lines[i+1] == "" {
			continue
		}
		filled++
		if brokenMidSentence(line, lines[i+1]) {
			lengths = append(lengths, min(utf8.RuneCountInString(line), widestWrap+1))
		}
	}
	slices.Sort(lengths)
	if len(lengths)*5 <= filled || lengths[len(lengths)/2] > widestWrap {
		return 0
	}
	return lengths[len(lengths)/2]
}

func brokenMidSentence(line, next string) bool {
	return unicode.IsLower(first(next)) && !endsInStop(line) && !isListItem(next)
}

// endsInStop is false for a stop inside closing marks, after which a sentence often goes on.
func endsInStop(line string) bool { return isStop(last(line)) }

// isListItem reports whether line begins with a bullet, a Markdown heading mark, or "a)" or "12)".
func isListItem(line string) bool {
	label, _, _ := strings.Cut(line, " ")
	return strings.Trim(label, "-–—•*·#") == "" || len(label) <= 3 && last(label) == ')'
}

// cleanLines appends the lines of text, each made tidy. LF, CRLF and CR all end a line.
func cleanLines(lines []string, text string) []string {
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, clean.Tidy(line))
	}
	return lines
}
