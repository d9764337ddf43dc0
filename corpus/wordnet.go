package corpus

import (
	"context"
	"io"
	"strings"

	"ozet/turkish/lang"
)

// KindWords is a list of words that a metric needs.
const KindWords Kind = "words"

var wordNetExceptions = Entry{
	Name: "wordnet-exceptions", Kind: KindWords, Language: lang.English,
	Description: "the irregular forms that ROUGE-1.5.5's stemmer looks up",
	Licence:     "WordNet 2.0 licence",
	Credit:      "Princeton University",
	folder:      "wordnet-exceptions",
	digest:      "22dd4f031240d605c836f64e89e87e225c5578d520f0d060d0265dc418aa4078",
	parts: []part{{
		repository: "andersjo/pyrouge", commit: "3b6c415204dbc2c8360a01d92533441f4aae95eb",
		from: "tools/ROUGE-1.5.5/data/WordNet-2.0-Exceptions", patterns: []string{"[a-z]*.exc"},
	}},
}

// OpenWordNetExceptions returns the base of each irregular English form, downloading the lists if need be.
// As in ROUGE-1.5.5's database, a form's last line counts, and of that the first base.
func OpenWordNetExceptions(ctx context.Context, progress io.Writer) (map[string]string, error) {
	files, err := wordNetExceptions.load(ctx, progress)
	if err != nil {
		return nil, err
	}
	bases := make(map[string]string, 6000)
	for _, f := range files {
		for line := range strings.Lines(string(f.data)) {
			form, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
			bases[form], _, _ = strings.Cut(rest, " ")
		}
	}
	return bases, nil
}
