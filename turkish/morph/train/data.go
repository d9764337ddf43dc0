package train

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"ozet/internal/textfile"
	"ozet/turkish/conllu"
	"ozet/turkish/lang"
	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/tag"
)

// convention is a way of annotating. Each has weights of its own beside the shared ones.
type convention uint8

const (
	oflazer convention = iota + 1
	universal
	loose // treebanks that help the shared weights, but whose habits are not to be copied
	conventions
)

// token is a word with what its annotators said of it: Oflazer's tags, or else UPOS and features.
type token struct {
	form, root  string
	tags        []tag.Tag
	upos, feats string
	unanalysed  bool // the root is a stand-in
}

type sentence struct {
	tokens     []token
	convention convention
}

// source is an annotated file under the data folder.
type source struct {
	path       string
	convention convention
}

var (
	trainingSources = []source{
		{"trmor-dev/data.dev.txt", oflazer},
		{"ud-imst/tr_imst-ud-train.conllu", universal},
		{"ud-penn/tr_penn-ud-dev.conllu", loose},
		{"twt-web/web.conllu", loose},
	}
	developmentSources = []source{
		{"trmor-dev/data.test.txt", oflazer}, // a second part of the training corpus, whatever its name
		{"ud-imst/tr_imst-ud-dev.conllu", universal},
		{"ud-boun/tr_boun-ud-dev.conllu", universal},
	}
	testSources = []source{
		{"trmor-test/trmor2016.test", oflazer},
		{"trmor-test/trmor2006.test", oflazer},
		{"ud-imst/tr_imst-ud-test.conllu", universal},
		{"ud-boun/tr_boun-ud-test.conllu", universal},
		{"ud-penn/tr_penn-ud-test.conllu", loose},
	}
)

func (s source) read(dir string) ([]sentence, error) {
	path := filepath.Join(dir, filepath.FromSlash(s.path))
	if s.convention == oflazer {
		return readTrMor(path)
	}
	trees, err := conllu.ReadFile(path)
	sentences := make([]sentence, len(trees))
	for i, tree := range trees {
		sentences[i] = sentence{surfaceTokens(tree), s.convention}
	}
	return sentences, err
}

func readAll(dir string, sources []source) ([]sentence, error) {
	var all []sentence
	for _, s := range sources {
		sentences, err := s.read(dir)
		if err != nil {
			return nil, err
		}
		all = append(all, sentences...)
	}
	return all, nil
}

// surfaceTokens gives each written word the lemma of its first part. The Turkish Web Treebank has
// a row for each inflectional group, and marks names by a feature.
func surfaceTokens(tree conllu.Sentence) []token {
	var tokens []token
	for _, w := range tree.Surface().Words {
		if conllu.Value(w.Feats, "Derivation") != "" && len(tokens) > 0 {
			last := &tokens[len(tokens)-1]
			last.form, last.upos, last.feats = last.form+w.Form, "", w.Feats
			continue
		}
		if conllu.Value(w.Feats, "Proper") == "True" {
			w.UPOS = "PROPN"
		}
		tokens = append(tokens, token{form: w.Form, root: w.Lemma, upos: w.UPOS, feats: w.Feats})
	}
	return tokens
}

// readTrMor reads a token a line, followed by its analyses, the right one first.
func readTrMor(path string) ([]sentence, error) {
	text, err := textfile.Read(path, "")
	if err != nil {
		return nil, err
	}
	var sentences []sentence
	var tokens []token
	for i, line := range strings.Split(text, "\n") {
		switch fields := strings.Fields(line); {
		case len(fields) == 0:
		case fields[0] == "</S>":
			sentences, tokens = append(sentences, sentence{tokens, oflazer}), nil
		case len(fields[0]) > 2 && fields[0][0] == '<':
		case len(fields) == 1:
			return nil, fmt.Errorf("%s:%d: want a token and its analyses, got only %q", path, i+1, fields[0])
		default:
			tokens = append(tokens, parseAnalysis(fields[0], fields[1], len(fields) == 2))
		}
	}
	return sentences, nil
}

// parseAnalysis reads the right analysis of a form, which may be its only one.
func parseAnalysis(form, analysis string, only bool) token {
	rest, tags, _ := strings.Cut(analysis[1:], "+") // the root may be a plus sign
	t := token{form: form, root: analysis[:1] + rest}
	// Where the corpus's analyser failed it says so, or takes the whole form for a noun.
	t.unanalysed = t.root == "*UNKNOWN*" || strings.ContainsFunc(t.root, lang.IsApostrophe) || only && tags == "Noun+A3sg+Pnon+Nom" && t.hasRoot(form)
	for name := range strings.SplitSeq(strings.ReplaceAll(tags, "^", "+"), "+") {
		t.tags = append(t.tags, tag.Parse(name))
	}
	return t
}

// plainRoot is a root or lemma as it is compared: without case, circumflexes, stops or apostrophes.
func plainRoot(root string) string {
	return stopsAndApostrophes.Replace(grammar.Fold(root))
}

var stopsAndApostrophes = strings.NewReplacer(".", "", "'", "")

// letters identifies a sentence whatever its tokenisation and punctuation.
func (s sentence) letters() string {
	var text strings.Builder
	for _, t := range s.tokens {
		for _, r := range grammar.Fold(t.form) {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				text.WriteRune(r)
			}
		}
	}
	return text.String()
}

// without removes the sentences that are also among held.
func without(sentences, held []sentence) []sentence {
	isHeld := map[string]bool{}
	for _, s := range held {
		isHeld[s.letters()] = true
	}
	return slices.DeleteFunc(sentences, func(s sentence) bool { return isHeld[s.letters()] })
}
