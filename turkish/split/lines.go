package split

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/text/clean"
)

// splitLines joins hard-wrapped lines into paragraphs, and splits those. Every other line break, as
// after a heading or a list item, ends a paragraph and so a sentence. The lines of text are tidy.
func (s *splitter) splitLines(text string) {
	layout := s.layoutOf(text)
	hyphens := hyphenation{text: text}
	var paragraph strings.Builder
	for line, next := range withNext(text) {
		if part, broken := hyphens.brokenWord(line, next); broken {
			paragraph.WriteString(part)
		} else if line != "" && layout.punctuated && s.runsOn(line, next, layout.width) && !isListItem(next) {
			paragraph.WriteString(line)
			paragraph.WriteByte(' ')
		} else if paragraph.Len() == 0 {
			s.split(line)
		} else {
			paragraph.WriteString(line)
			s.split(paragraph.String())
			paragraph.Reset()
		}
	}
}

// withNext yields each line of text with the one after it, which is empty for the last.
func withNext(text string) iter.Seq2[string, string] {
	return func(yield func(line, next string) bool) {
		line, rest, more := strings.Cut(text, "\n")
		for more {
			var next string
			if next, rest, more = strings.Cut(rest, "\n"); !yield(line, next) {
				return
			}
			line = next
		}
		yield(line, "")
	}
}

// runsOn reports whether the break between line and next is only layout.
func (s *splitter) runsOn(line, next string, width int) bool {
	if next == "" {
		return false
	}
	if rest, ok := strings.CutSuffix(line, "."); ok {
		if s.roles[s.language.Fold(lastWord(rest))]&title != 0 {
			return true
		}
	} else if brokenMidSentence(line, next) || last(line) == ',' || s.roles[lastWord(line)]&linking != 0 {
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

// Lines of these lengths, in characters, can be taken for wrapped ones. The lower bound holds only
// where no small letter shows that they are.
const narrowestWrap, widestWrap = 30, 160

type layout struct {
	punctuated bool // some line ends in a stop
	width      int  // at which the text is hard-wrapped, or 0
}

// layoutOf finds text wrapped if a fifth of its breaks come in mid-sentence before a small letter.
// A short text may break only before capitals. Then half of the breaks must follow lines that look
// unfinished, and no line may be much longer than those, as the text under a heading is.
func (s *splitter) layoutOf(text string) (l layout) {
	var beforeSmall, unfinished lengths
	breaks := 0
	for line, next := range withNext(text) {
		stopped := endsInStop(line)
		l.punctuated = l.punctuated || stopped || endsInStop(strings.TrimRightFunc(line, isCloser))
		if line == "" || next == "" {
			continue
		}
		if breaks++; stopped || isListItem(next) {
			continue
		}
		if brokenMidSentence(line, next) {
			beforeSmall.add(line)
		}
		if s.looksUnfinished(line) && !s.opens(firstWord(next)) {
			unfinished.add(line)
		}
	}
	if 5*beforeSmall.total > breaks {
		l.width = beforeSmall.median()
	} else if 2*unfinished.total >= breaks && unfinished.total > 0 {
		width := unfinished.median()
		limit := width
		if unfinished.total > 1 {
			limit = width * 4 / 3
		}
		if width >= narrowestWrap && !hasLineOver(text, limit) {
			l.width = width
		}
	}
	if l.width > widestWrap {
		l.width = 0
	}
	return l
}

func hasLineOver(text string, characters int) bool {
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) > characters && utf8.RuneCountInString(line) > characters {
			return true
		}
	}
	return false
}

// looksUnfinished reports whether line ends in a word that is no finite verb, and is no Markdown heading.
func (s *splitter) looksUnfinished(line string) bool {
	end := last(line)
	return (unicode.IsLetter(end) || unicode.IsDigit(end) || end == ',') && line[0] != '#' &&
		!slices.ContainsFunc(s.finiteEndings, func(ending string) bool { return strings.HasSuffix(line, ending) })
}

// lengths is a histogram of the lengths of lines.
type lengths struct {
	counts [widestWrap + 2]int32
	total  int
}

func (h *lengths) add(line string) {
	h.counts[min(utf8.RuneCountInString(line), widestWrap+1)]++
	h.total++
}

func (h *lengths) median() int {
	below := 0
	for length, n := range h.counts {
		if below += int(n); below > h.total/2 {
			return length
		}
	}
	return 0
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

// tidyLines makes each line tidy. It copies text only if that changes it.
func tidyLines(text string) string {
	var changed strings.Builder
	copied, start := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		if tidy := clean.Tidy(line); tidy != line {
			changed.Grow(len(text) - copied)
			changed.WriteString(text[copied:start])
			changed.WriteString(tidy)
			copied = start + len(line)
		}
		start += len(line) + 1
	}
	if copied == 0 {
		return text
	}
	changed.WriteString(text[copied:])
	return changed.String()
}
