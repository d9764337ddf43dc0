package corpus

import (
	"context"
	"io"

	"ozet/turkish/lang"
)

// Without a given language, EachTopic holds back so many topics, or bytes of them, to decide it from.
const leadingTopics, leadingBytes = 1000, 1 << 20

// EachTopic passes to use the documents of every topic of a user's files, in the files' order and with the
// one language of them all. References are not read. The name "-" stands for stdin.
// Memory follows the longest topic.
func EachTopic(ctx context.Context, s Source, stdin io.Reader, use func(*Topic, lang.Language) error) error {
	r := newReader(ctx, asDocuments, s.Encoding, s.Fields)
	r.detector = new(Detector)
	var held []*Topic
	var bytes int
	var failure error // of use, which needs no place in the file
	release := func() error {
		if s.Language == "" {
			s.Language, _ = r.detector.Decide()
		}
		for i := 0; i < len(held) && failure == nil; i++ {
			failure = use(held[i], s.Language)
		}
		held = held[:0]
		return failure
	}
	r.use = func(t *Topic, _ place) error {
		if len(t.Documents) == 0 {
			return nil // a line or a file with no word
		}
		if held, bytes = append(held, t), bytes+t.size(); s.Language == "" && len(held) < leadingTopics && bytes < leadingBytes {
			return nil
		}
		return release()
	}
	var err error
	if s.Name == "-" {
		err = r.readStream(stdin, "standard input")
	} else {
		err = r.read(s.paths())
	}
	if release() != nil { // the topics before a fault are not lost
		return failure
	}
	return err
}
