package train

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ozet/internal/textfile"
	"ozet/turkish/conllu"
	"ozet/turkish/lang"
)

// source is a treebank file under the data folder.
type source struct {
	path string
	// style names conventions that differ from IMST's. The network is told the style of each
	// training sentence, and none in use, so it learns from all and answers as IMST would.
	style string
}

const (
	imst = ""
	boun = "boun"
	twt  = "twt"
	penn = "penn"
)

var (
	imstDev = source{"ud-imst/tr_imst-ud-dev.conllu", imst}
	tests   = []source{
		{"ud-imst/tr_imst-ud-test.conllu", imst},
		{"ud-boun/tr_boun-ud-test.conllu", boun},
	}
	// Where two hold the same sentence, the earlier has the better tree.
	sources = []source{
		{"ud-imst/tr_imst-ud-train.conllu", imst},
		imstDev,
		{"ud-boun/tr_boun-ud-dev.conllu", boun},
		{"ud-boun-2020/tr_boun-ud-dev.conllu", boun},
		{"ud-boun-2020/tr_boun-ud-test.conllu", boun},
		{"twt-web/web.conllu", twt},
		{"ud-penn/tr_penn-ud-dev.conllu", penn},
		{"ud-penn/tr_penn-ud-test.conllu", penn},
	}
)

// misnumbered matches the one sentence of BOUN's 2020 release whose words are out of order.
const misnumbered = `# sent_id = ins_454\n(.+\n)+`

// read returns the sentences as surface tokens.
func (s source) read(dir string) ([]conllu.Sentence, error) {
	path := filepath.Join(dir, filepath.FromSlash(s.path))
	text, err := textfile.Read(path, "")
	if err != nil {
		return nil, err
	}
	sentences, err := conllu.Parse(regexp.MustCompile(misnumbered).ReplaceAllString(text, ""), path)
	if err == nil && len(sentences) == 0 {
		err = fmt.Errorf("%s: holds no sentences", path)
	}
	for i, sentence := range sentences {
		if s.style == twt {
			sentences[i] = fromTWT(sentence)
		} else {
			sentences[i] = sentence.Surface()
		}
	}
	return sentences, err
}

// styled is a training sentence.
type styled struct {
	conllu.Sentence
	style string
}

// readTraining returns each sentence of the sources once, except for those that resemble a held-out one.
func readTraining(dir string, heldOut []source) ([]styled, error) {
	taken := map[string]bool{}
	for _, src := range heldOut {
		sentences, err := src.read(dir)
		if err != nil {
			return nil, err
		}
		for _, s := range sentences {
			for _, mark := range marks(s, src.style) {
				taken[mark] = true
			}
		}
	}
	var training []styled
	for _, src := range sources {
		sentences, err := src.read(dir)
		if err != nil {
			return nil, err
		}
		for _, s := range sentences {
			if marks := marks(s, src.style); !slices.ContainsFunc(marks, func(mark string) bool { return taken[mark] }) {
				training, taken[marks[0]] = append(training, styled{s, src.style}), true
			}
		}
	}
	return training, nil
}

// marks returns what gives a sentence away, whatever its punctuation and capitals: first all its
// letters, then each run of four words and, since BOUN's later release corrects some texts, its id there.
func marks(s conllu.Sentence, style string) []string {
	words := strings.FieldsFunc(lang.Turkish.Fold(strings.Join(s.Forms(), " ")), func(r rune) bool { return !lang.IsWordRune(r) })
	marks := []string{strings.Join(words, "")}
	for end := 4; end <= len(words); end++ {
		marks = append(marks, strings.Join(words[end-4:end], " "))
	}
	if style == boun {
		marks = append(marks, "#"+s.Comment("sent_id"))
	}
	return marks
}
