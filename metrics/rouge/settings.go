package rouge

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/text/clean"
	"ozet/text/stem"
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

// Table is the table of a spec that holds the family's settings.
const Table = "rouge"

// The values of like.
const (
	noTool     = "none"
	perlScript = "rouge-1.5.5"
	rougeScore = "rouge-score"
)

var (
	like      = param.Choice("like", []string{noTool, perlScript, rougeScore}, "score as that tool does: its words, sentences, Porter stemmer, rule for several references and ROUGE-L")
	multi     = param.Choice("multi", []string{"pooled", "best"}, "several references: add up their counts, or take the one with the highest recall").When(like.Def, noTool, perlScript)
	limit     = param.Int("limit", 0, 0, 1e9, "words kept of the summary and of each reference; 0 keeps all")
	byteLimit = param.Int("byte_limit", 0, 0, 1e9, "bytes kept of the summary and of each reference; 0 keeps all").When(like.Def, perlScript)
	tokenizer = param.Choice("tokenizer", []string{"unicode", "perl"}, "perl keeps only a-z and 0-9, as ROUGE-1.5.5 does").When(like.Def, noTool)

	// Params are the settings of every member of the family.
	Params = slices.Concat([]*param.Def{like.Def}, stem.Params, []*param.Def{multi.Def, limit.Def, byteLimit.Def, tokenizer.Def})
)

// Resolve checks those of Params that a user gave, and adds the defaults.
func Resolve(given param.Values) (param.Values, error) {
	return (&metrics.Metric{Params: Params}).Settings(given, nil)
}

// Inherited returns what a metric with its own settings takes from the family's. One whose stemmer no tool has cannot be like a tool.
func Inherited(shared, own param.Values) param.Values {
	if stemming := own[stem.Stemming.Name]; stemming != "" && stemming != stem.Stemming.Default && stemming != "porter" {
		shared = maps.Clone(shared)
		delete(shared, like.Name)
	}
	return shared
}

// NeedsLanguage reports whether scores under resolved values depend on the language. Those of the English tools do not.
func NeedsLanguage(v param.Values) bool { return like.Of(v) == noTool }

// Settings are the family's parameters, checked and ready for use. Specs and `ozet rouge` both score through them.
type Settings struct {
	Language lang.Language
	Lines    bool // a line is one sentence, whatever its punctuation

	like, multi, tokenizer, stemming string
	limit, byteLimit                 int
	policy                           stem.Policy
}

// NewSettings takes a value for each of Params that applies. ROUGE-1.5.5's stemmer may need a download.
func NewSettings(ctx context.Context, env metrics.Env, v param.Values) (s *Settings, err error) {
	s = &Settings{Language: env.Language, Lines: like.Of(v) != noTool, like: like.Of(v), multi: "best-f", tokenizer: "perl",
		stemming: stem.Stemming.Of(v) + v["prefix_length"], limit: limit.Of(v)}
	if multi.Applies(v) {
		s.multi = multi.Of(v)
	}
	if tokenizer.Applies(v) {
		s.tokenizer = tokenizer.Of(v)
	}
	if byteLimit.Applies(v) {
		s.byteLimit = byteLimit.Of(v)
	}
	switch {
	case s.limit > 0 && s.byteLimit > 0:
		err = fmt.Errorf("give %s or %s, not both", limit.Name, byteLimit.Name)
	case s.tokenizer == "unicode" || !s.stemmed():
		s.policy, err = stem.New(v, env.Language)
	case s.stemming != "porter" && s.like == noTool:
		err = fmt.Errorf("stemming %q needs the unicode tokenizer", stem.Stemming.Of(v))
	case s.stemming != "porter":
		err = fmt.Errorf(`%s has no stemming %q; use "porter", or set like to %q`, s.like, stem.Stemming.Of(v), noTool)
	case s.like == rougeScore:
		s.policy = stem.ByWord(stem.NLTKPorter().Stem)
	default:
		exceptions, err := corpus.OpenWordNetExceptions(ctx, env.Messages)
		if err != nil {
			return nil, fmt.Errorf("ROUGE-1.5.5's stemmer needs WordNet's exceptions: %w", err)
		}
		s.policy = stem.ByWord(stem.PerlPorter(exceptions).Stem)
	}
	return s, err
}

func (s *Settings) stemmed() bool { return s.stemming != stem.Stemming.Default }

// Sentences cleans a text and cuts it into sentences.
func (s *Settings) Sentences(text string) []string {
	if s.Lines {
		return strings.Split(clean.NFC(clean.Text(text)), "\n")
	}
	return split.Sentences(text, s.Language)
}

// Evaluator returns one that scores the members with these settings.
func (s *Settings) Evaluator(members ...Member) *Evaluator {
	e := &Evaluator{terms: &terms{Settings: s}}
	for _, member := range members {
		e.Measures = append(e.Measures, s.measure(member))
	}
	return e
}

func (s *Settings) measure(m Member) Measure {
	if s.like == rougeScore && m.Name == "rouge-l" {
		return Measure{kind: wholeLCS}
	}
	return m.Measure
}

// combine makes one score of the counts against several references.
func (s *Settings) combine(m Measure, counts ...Counts) Score {
	switch {
	case s.multi == "pooled":
		return m.Pooled(counts...)
	case s.multi == "best-f":
		return m.bestF(counts...)
	case s.tokenizer == "perl":
		return m.Best(counts...)
	}
	return m.bestInAnyOrder(counts...)
}

// Signature names the settings in a sentence, for the foot of a table.
func (s *Settings) Signature() string {
	words, cut := fmt.Sprintf("%s words (%s)", s.tokenizer, s.Language), "no limit"
	if s.like != noTool {
		words = "like " + s.like
	}
	if s.limit > 0 {
		cut = fmt.Sprint("limit ", s.limit)
	} else if s.byteLimit > 0 {
		cut = fmt.Sprintf("limit %d bytes", s.byteLimit)
	}
	return fmt.Sprintf("ROUGE: %s, stemming %s, references %s, %s", words, s.stemming, s.multi, cut)
}

// String names the settings as key:value|key:value.
func (s *Settings) String() string {
	words, sentences := fmt.Sprintf("tokenizer:%s|language:%s", s.tokenizer, s.Language), "split"
	if s.like != noTool {
		words = "like:" + s.like
	}
	if s.Lines {
		sentences = "lines"
	}
	text := fmt.Sprintf("multi:%s|%s|stemming:%s|limit:%d|sentences:%s", s.multi, words, s.stemming, s.limit, sentences)
	if s.byteLimit > 0 {
		text += fmt.Sprint("|byte-limit:", s.byteLimit)
	}
	return text
}
