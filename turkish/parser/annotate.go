package parser

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"ozet/turkish/conllu"
	"ozet/turkish/lang"
	"ozet/turkish/morph"
)

const noSpaceAfter = "SpaceAfter=No"

// tokenize returns the words of one sentence, marked where no space follows.
func tokenize(sentence string) conllu.Sentence {
	tokens := morph.Tokenize(sentence)
	words := make([]conllu.Word, len(tokens))
	for i, t := range tokens {
		words[i] = conllu.Word{Form: t.Form, Head: conllu.NoHead}
		if i+1 < len(tokens) && !strings.ContainsFunc(sentence[t.End:tokens[i+1].Start], unicode.IsSpace) {
			words[i].Misc = noSpaceAfter
		}
	}
	return conllu.Sentence{Words: words}
}

// Annotate returns the sentence with its words, comments and MISC kept, and every other column
// worked out from the forms alone. It adds the comments sent_id, as id, and text where they are missing.
//
// A multiword token is analysed and parsed whole. Its first part stands for it in the tree.
func Annotate(s conllu.Sentence, id int) conllu.Sentence {
	tokens := s.Tokens()
	tree := Parse(morph.AnalyzeForms(s.Surface().Forms()))
	words := make([]conllu.Word, 0, len(s.Words))
	for i, t := range tokens {
		w, head := tree.Words[i], 0
		if tree.Heads[i] >= 0 {
			head = tokens[tree.Heads[i]].First
		}
		for k, given := range s.Words[t.First-1 : t.Last] {
			word := conllu.Word{Lemma: w.Lemma, UPOS: w.UPOS, XPOS: w.POS.String(), Feats: w.Features(), Head: head, Relation: tree.Relations[i]}
			if k > 0 {
				word = suffixWord(given.Form, t.First)
			}
			word.Form, word.Misc = given.Form, misc(given.Misc, w.Analysis)
			words = append(words, word)
		}
	}
	comments := slices.Clone(s.Comments)
	if s.Comment("sent_id") == "" {
		comments = append(comments, "# sent_id = "+strconv.Itoa(id))
	}
	if s.Comment("text") == "" {
		comments = append(comments, "# text = "+text(tokens))
	}
	return conllu.Sentence{Comments: comments, Words: words, Multiwords: s.Multiwords}
}

// derivation matches the suffixes, other than the copula, that the treebanks split off: -ki, -lI, -lIk, -sIz, -CA and -CI.
var derivation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(k[iü]|l[ıiuü]|s[ıiuü]z|[cç][aeıiuü])`) })

// suffixWord annotates a later part of a multiword token as IMST does.
func suffixWord(form string, head int) conllu.Word {
	if suffix := derivation().FindString(lang.Turkish.Fold(form)); suffix != "" {
		return conllu.Word{Lemma: suffix, UPOS: "ADP", Head: head, Relation: "case"}
	}
	return conllu.Word{Lemma: "i", UPOS: "AUX", Head: head, Relation: "cop"}
}

// escape writes a MISC value as Universal Dependencies writes those of SpacesAfter.
var escape = strings.NewReplacer(`\`, `\\`, "|", `\p`)

// misc returns the analysis, then what else the given column holds.
func misc(given string, a *morph.Analysis) string {
	column := "Root=" + escape.Replace(a.Root) + "|Deriv=" + escape.Replace(a.Deriv) + "|Analysis=" + escape.Replace(a.String())
	for pair := range strings.SplitSeq(given, "|") {
		if key, _, _ := strings.Cut(pair, "="); key != "" && key != "Root" && key != "Deriv" && key != "Analysis" {
			column += "|" + pair
		}
	}
	return column
}

func text(tokens []conllu.Multiword) string {
	var b strings.Builder
	for i, t := range tokens {
		if i > 0 && !strings.Contains(tokens[i-1].Misc, noSpaceAfter) {
			b.WriteByte(' ')
		}
		b.WriteString(t.Form)
	}
	return b.String()
}
