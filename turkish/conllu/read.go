package conllu

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"ozet/internal/textfile"
)

const columns = 10

// SyntaxError says where a file breaks the format.
type SyntaxError struct {
	File string
	Line int
	Err  error
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }

// ReadFile reads a UTF-8 file.
func ReadFile(path string) ([]Sentence, error) {
	text, err := textfile.Read(path, "")
	if err != nil {
		return nil, err
	}
	return Parse(text, path)
}

// Parse reads text with LF line ends, which errors call name.
// Comments that a blank line parts from their sentence still belong to it.
func Parse(text, name string) ([]Sentence, error) {
	var r reader
	for line := range strings.SplitSeq(text+"\n", "\n") {
		r.line++
		if err := r.read(line); err != nil {
			return nil, &SyntaxError{name, r.line, err}
		}
	}
	return r.sentences, nil
}

type reader struct {
	line      int
	sentences []Sentence
	current   Sentence
	// reach is the highest word id that the current sentence has referred to, on line reachLine.
	reach, reachLine int
}

func (r *reader) read(line string) error {
	switch {
	case strings.TrimSpace(line) == "":
		return r.endSentence()
	case line[0] == '#':
		r.current.Comments = append(r.current.Comments, line)
		return nil
	}
	fields := strings.Split(strings.TrimRight(line, " \t"), "\t")
	if len(fields) != columns {
		return fmt.Errorf("a CoNLL-U line has %d columns with tabs between them, but this has %d", columns, len(fields))
	}
	if strings.TrimSpace(fields[1]) == "" {
		return errors.New("FORM is empty")
	}
	for i := 2; i < columns; i++ {
		if fields[i] == "_" {
			fields[i] = ""
		}
	}
	if word, node, ok := strings.Cut(fields[0], "."); ok && number(word) >= 0 && number(node) > 0 {
		return nil
	}
	next := len(r.current.Words) + 1
	first, last, isRange := strings.Cut(fields[0], "-")
	if number(first) != next {
		return fmt.Errorf("ID is %q where %d is due (a blank line ends each sentence)", fields[0], next)
	}
	if isRange {
		return r.addMultiword(Multiword{next, number(last), fields[1], fields[9]})
	}
	return r.addWord(fields)
}

func (r *reader) addMultiword(m Multiword) error {
	if m.Last <= m.First {
		return fmt.Errorf("a range must end after its first word, as in %d-%d", m.First, m.First+1)
	}
	if before := r.current.Multiwords; len(before) > 0 && before[len(before)-1].Last >= m.First {
		return errors.New("the range overlaps the one before it")
	}
	r.current.Multiwords = append(r.current.Multiwords, m)
	r.referTo(m.Last)
	return nil
}

func (r *reader) addWord(fields []string) error {
	head := NoHead
	if fields[6] != "" {
		if head = number(fields[6]); head < 0 {
			return fmt.Errorf(`HEAD is %q, not a word's ID, 0 or "_"`, fields[6])
		}
	}
	r.current.Words = append(r.current.Words, Word{
		Form: fields[1], Lemma: fields[2], UPOS: fields[3], XPOS: fields[4], Feats: fields[5],
		Head: head, Relation: fields[7], Misc: fields[9],
	})
	r.referTo(head)
	return nil
}

func (r *reader) referTo(id int) {
	if id > r.reach {
		r.reach, r.reachLine = id, r.line
	}
}

func (r *reader) endSentence() error {
	words := len(r.current.Words)
	if r.reach > words {
		r.line = r.reachLine
		return fmt.Errorf("refers to word %d, but the sentence has %d", r.reach, words)
	}
	if words > 0 {
		r.sentences = append(r.sentences, r.current)
		r.current, r.reach = Sentence{}, 0
	}
	return nil
}

// number returns the value of a string of digits, or -1.
func number(s string) int {
	n, err := strconv.ParseUint(s, 10, 30)
	if err != nil {
		return -1
	}
	return int(n)
}
