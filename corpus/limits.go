package corpus

import (
	"fmt"

	"ozet/internal/textfile"
)

// The limits on a user's data. They are set to fit in the 700 MB that Go leaves of a 2 GB address space.
const (
	MaxBytes      = 256 << 20             // of a whole corpus
	MaxTopicBytes = textfile.MaxLineBytes // of a record, a row, or the text files of one topic
	MaxTopics     = 200_000
	maxTexts      = 3_000_000 // documents, references and listed sentences: each takes memory, however short
)

var (
	errLargeCorpus = fmt.Errorf("larger than the limit of %d MB for one corpus", MaxBytes>>20)
	errManyTexts   = fmt.Errorf("more than the limit of %d documents, references and listed sentences for one corpus", maxTexts)

	// ErrLargeTopic reports texts of more than MaxTopicBytes that would make one summary.
	ErrLargeTopic = fmt.Errorf("larger than the limit of %d MB for the texts of one topic", MaxTopicBytes>>20)
	// ErrManyTopics reports more than MaxTopics.
	ErrManyTopics = fmt.Errorf("more than the limit of %d topics", MaxTopics)
)

// texts counts what t adds towards maxTexts.
func (t Topic) texts() int {
	n := len(t.Documents) + len(t.References)
	for _, d := range t.Documents {
		n += len(d.Lines)
	}
	for _, r := range t.References {
		n += len(r.Lines)
	}
	return n
}
