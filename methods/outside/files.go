package outside

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"ozet/corpus"
	"ozet/internal/textfile"
	"ozet/methods"
	"ozet/methods/param"
)

var path = param.Text("path", "", "a file with a summary a line, a file of records with id and summary, or a folder of <topic>.txt", "where the summaries are", nil)

// A system writes UTF-8 whatever its corpus is in, and the spec's encoding would garble that without an error.
var pathEncoding = param.Text("path_encoding", "utf-8", `a name such as "windows-1254"`, "of the summaries' files, if they have no byte-order mark",
	func(name string) (string, error) { return strings.ToLower(name), textfile.CheckEncoding(name) })

const autoColumn = "auto"

var column = param.Text("column", autoColumn, "a column's name", `of the summaries in records; auto is "prediction" or the like, or else "summary"`, nil)

var finished = &methods.Resource[*corpus.Outputs]{
	Name:   "summaries",
	Params: []*param.Def{path.Def, pathEncoding.Def, column.Def},
	Open: func(ctx context.Context, env *methods.Env, v param.Values) (string, func() (*corpus.Outputs, error), error) {
		source := corpus.OutputSource{Path: env.Path(path.Of(v)), Encoding: pathEncoding.Of(v), Messages: env.Messages}
		if corpus.NamesOutputs(path.Of(v)) {
			source.Path = path.Of(v)
		}
		if column.Of(v) != autoColumn {
			source.Column = column.Of(v)
		}
		outputs, err := env.Outputs(ctx, source)
		if errors.As(err, new(textfile.EncodingError)) {
			err = fmt.Errorf("%w in the grid's path_encoding", err)
		}
		if err != nil {
			return "", nil, err
		}
		return outputs.Digest, func() (*corpus.Outputs, error) { return outputs, nil }, nil
	},
}

// Files reads summaries that were written beforehand.
var Files = methods.Register(&methods.Method{
	Name:       "files",
	Help:       "finished summaries of your own system",
	Needs:      methods.Needs{Steps: []methods.Step{finished}},
	Identity:   finished.Params,
	ScoredOnly: true,
	Write: func(c methods.Context, _ methods.Budget) (methods.Summary, error) {
		text, err := finished.Get(c).Summary(c.ID)
		return asSummary(c, text), err
	},
})
