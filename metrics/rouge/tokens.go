package rouge

import (
	"strings"

	"ozet/turkish/lang"
)

// Limit keeps the first n words of the text, or all if n is 0. It shares the text's memory and
// leaves it unchanged. Like the script's -l, it is meant for the references as well as the candidate.
func (t Text) Limit(n int) Text {
	if n <= 0 {
		return t
	}
	for i, sentence := range t {
		if len(sentence) >= n {
			return append(t[:i:i], sentence[:n])
		}
		n -= len(sentence)
	}
	return t
}

// Tokenizer turns sentences into a Text of at most limit words, or of all if limit is 0.
// It may overwrite reuse, which is nil or an earlier result.
type Tokenizer func(reuse Text, v *lang.Vocabulary, sentences []string, limit int) Text

// Unicode finds the words of lang.Language.Words. Its limit counts those words.
func Unicode(l lang.Language) Tokenizer {
	return func(reuse Text, v *lang.Vocabulary, sentences []string, limit int) Text {
		return tokenize(reuse, sentences, func(ids []int32, sentence string) []int32 {
			return v.AppendIDs(ids, l, sentence)
		}).Limit(limit)
	}
}

// Perl is the Tokenizer of ROUGE-1.5.5: a word is a run of a-z, A-Z and 0-9, in lower case. Any other
// letter is lost and splits its word, which inflates Turkish scores. Its limit counts
// whitespace-separated words, before tokenising.
func Perl(reuse Text, v *lang.Vocabulary, sentences []string, limit int) Text {
	return tokenize(reuse, perlLimit(sentences, limit), v.AppendASCIIIDs)
}

func perlLimit(sentences []string, limit int) []string {
	if limit <= 0 {
		return sentences
	}
	for i, sentence := range sentences {
		words := strings.FieldsFunc(sentence, func(r rune) bool { return r == ' ' || '\t' <= r && r <= '\r' })
		if len(words) > 0 && !strings.HasPrefix(sentence, words[0]) {
			limit-- // the script takes leading white space for an empty word
		}
		if len(words) >= limit {
			return append(sentences[:i:i], strings.Join(words[:limit], " "))
		}
		limit -= len(words)
	}
	return sentences
}

func tokenize(text Text, sentences []string, appendIDs func(ids []int32, sentence string) []int32) Text {
	text = resized(text, len(sentences))
	for i, sentence := range sentences {
		text[i] = appendIDs(text[i][:0], sentence)
	}
	return text
}
