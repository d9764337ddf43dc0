package outside

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/internal/sheet"
	"ozet/internal/textfile"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/text/clean"
)

var path = param.Text("path", "", "a folder of <topic>.txt, or a .jsonl, .json or .csv file with id and summary", "where the summaries are", nil)

// A system writes UTF-8 whatever its corpus is in, and the spec's encoding would garble that without an error.
var pathEncoding = param.Text("path_encoding", "utf-8", `a name such as "windows-1254"`, "of the summaries' files, if they have no byte-order mark",
	func(name string) (string, error) { return strings.ToLower(name), textfile.CheckEncoding(name) })

// byTopic holds one summary for each topic.
type byTopic map[string]corpus.Document

func (b byTopic) add(topic string, summary corpus.Document) error {
	if topic == "" {
		return fmt.Errorf(`there is no "id"`)
	}
	if _, twice := b[topic]; twice {
		return fmt.Errorf("topic %q has two summaries", topic)
	}
	if len(b) == corpus.MaxTopics {
		return corpus.ErrManyTopics
	}
	b[topic] = summary
	return nil
}

// stranger words an id that the corpus lacks, since a missing topic is often one that is spelt otherwise.
func (b byTopic) stranger(c *corpus.Corpus) string {
	others := maps.Clone(b)
	for _, topic := range c.Topics {
		delete(others, topic.ID)
	}
	if len(others) == 0 {
		return ""
	}
	return fmt.Sprintf("; it has %.100q, which is no topic's id", slices.Min(slices.Collect(maps.Keys(others))))
}

var finished = &methods.Resource[byTopic]{
	Name:   "summaries",
	Params: []*param.Def{path.Def, pathEncoding.Def},
	Open: func(_ context.Context, env *methods.Env, v param.Values) (string, func() (byTopic, error), error) {
		where := env.Path(path.Of(v))
		summaries, err := read(where, pathEncoding.Of(v))
		if errors.As(err, new(textfile.EncodingError)) {
			err = fmt.Errorf("%w in the grid's path_encoding", err)
		}
		if err != nil {
			return "", nil, err
		}
		digest := sha256.New()
		for _, topic := range env.Corpus.Topics {
			summary, has := summaries[topic.ID]
			if !has {
				return "", nil, fmt.Errorf("%s has no summary of topic %q%s", where, topic.ID, summaries.stranger(env.Corpus))
			}
			fmt.Fprintf(digest, "%q%q", summary.Text, summary.Lines)
		}
		if others := len(summaries) - len(env.Corpus.Topics); others > 0 {
			fmt.Fprintf(env.Messages, "%s: %d summaries are of topics that %s does not have\n", where, others, env.Corpus.Name)
		}
		return fmt.Sprintf("%x", digest.Sum(nil)), func() (byTopic, error) { return summaries, nil }, nil
	},
}

// Files reads summaries that were written beforehand.
var Files = methods.Register(&methods.Method{
	Name:  "files",
	Help:  "finished summaries of your own system",
	Needs: methods.Needs{Steps: []methods.Step{finished}},
	Write: func(c methods.Context, budget methods.Budget) (methods.Summary, error) {
		return asSummary(c, budget, finished.Get(c)[c.ID]), nil
	},
})

func read(path, encoding string) (byTopic, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	summaries := byTopic{}
	switch {
	case info.IsDir():
		err = summaries.readFolder(path, encoding)
	case info.Size() > corpus.MaxBytes:
		err = fmt.Errorf("%s: larger than the limit of %d MB for one file", path, corpus.MaxBytes>>20)
	case sheet.Named(path):
		err = sheet.Each(file, path, encoding, []string{"id", "summary"}, func(row sheet.Row) error {
			if !row.Has("id") || !row.Has("summary") {
				return fmt.Errorf("the header needs the columns id and summary")
			}
			summary, err := corpus.ReadCell(row.Get("summary"))
			if err != nil {
				return err
			}
			return summaries.add(row.Get("id"), summary)
		})
	default:
		err = jsonl.Each(file, path, encoding, func(_ int, a answer) error {
			summary, err := a.document()
			if err != nil {
				return err
			}
			return summaries.add(a.topic(), summary)
		})
	}
	return summaries, err
}

// readFolder takes each topic's id from a file's name. No id is ever made into a path.
func (b byTopic) readFolder(dir, encoding string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		extension := filepath.Ext(name)
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || !strings.EqualFold(extension, ".txt") {
			return err
		}
		text, err := textfile.Read(filepath.Join(dir, name), encoding)
		if err != nil {
			return err
		}
		return b.add(clean.NFC(strings.TrimSuffix(name, extension)), corpus.Document{Text: text})
	})
}
