package corpus

import (
	"fmt"

	"ozet/internal/textfile"
)

// The limits on a user's data. A corpus may have any size, as only an index of its topics must fit in memory.
const (
	MaxTopicBytes = textfile.MaxLineBytes // of a record, a row, or the text files of one topic
	MaxTopics     = 1_000_000
	maxClassBytes = 256 << 20 // of all class texts, which are held in memory
)

var (
	// ErrLargeTopic reports texts of more than MaxTopicBytes that would make one summary.
	ErrLargeTopic = fmt.Errorf("larger than the limit of %d MB for the texts of one topic", MaxTopicBytes>>20)
	// ErrManyTopics reports more than MaxTopics.
	ErrManyTopics = fmt.Errorf("more than the limit of %d topics", MaxTopics)

	errLargeClasses = fmt.Errorf("larger than the limit of %d MB for all classes", maxClassBytes>>20)
)
