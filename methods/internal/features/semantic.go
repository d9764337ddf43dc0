package features

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/internal/concepts"
	"ozet/methods/lsa"
	"ozet/methods/param"
	"ozet/methods/sparse"
)

const on, off = "true", "false"

var (
	// conceptTitles names the titles that f21 to f23 count as one term each.
	conceptTitles = param.Text("concepts", on, "true, false, trwiki-titles, sample or a Wikipedia dump",
		"titles that f21 to f23 merge into one term; true is trwiki-titles, or the sample's own on the sample", conceptSource)

	rankShare     = param.Float("rank_share", 0.5, 0.01, 1, "share of the rank that f23 keeps")
	linkThreshold = param.Float("link_threshold", 0.02, 0, 1, "least cosine of a link in f23")
)

func conceptSource(text string) (string, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case on, "on", "yes":
		return on, nil
	case off, "off", "no", "none":
		return off, nil
	case "":
		return "", fmt.Errorf("the value is empty")
	}
	return text, nil
}

// f21 is 1/r for the sentence that wins the r-th topic (Eq. 2), and 0 for one that wins none.
var f21 = define("f21", "lead in a topic", reads(space), func(c methods.Context) []float64 {
	s := space.Get(c)
	scores := make([]float64, s.Sentences)
	for r, i := range s.Winners() {
		scores[i] = 1 / float64(r+1)
	}
	return scores
})

// f22 is the length of a sentence's column in S²·Vᵀ (Eq. 3 and 4).
var f22 = define("f22", "coverage of the topics", reads(matrix), func(c methods.Context) []float64 {
	return lsa.Salience(matrix.Get(c).Matrix)
})

// f23 counts the sentences whose cosine with this one reaches link_threshold at a lower rank (Eq. 5).
var f23 = define("f23", "linked sentences",
	methods.Needs{Params: []*param.Def{rankShare.Def, linkThreshold.Def}, Steps: []methods.Step{space}},
	func(c methods.Context) []float64 {
		s := space.Get(c)
		rank := max(1, int(math.Round(rankShare.Of(c.Values)*float64(len(s.Values))+1e-9)))
		return s.First(rank).Links(linkThreshold.Of(c.Values))
	})

// Decomposed lists the features that take a decomposition, and so at most lsa.MaxSentences.
var Decomposed = []*Feature{f21, f23}

var space = &methods.Stage[lsa.Space]{
	Name:    "semantic space",
	Needs:   reads(matrix),
	Compute: func(c methods.Context) lsa.Space { return lsa.Decompose(matrix.Get(c).Matrix) },
}

type merged struct {
	sparse.Matrix
	matches int
}

var matrix = &methods.Stage[merged]{
	Name:  "semantic matrix",
	Needs: reads(methods.Terms, conceptList),
	Compute: func(c methods.Context) merged {
		terms := methods.Terms.Get(c)
		if conceptTitles.Of(c.Values) == off {
			return merged{Matrix: lsa.LogIDF(terms.Sentences, len(terms.Names))}
		}
		list, sentences, total := conceptList.Get(c)(), slices.Clone(terms.Sentences), 0
		ids := map[int]int32{} // of the titles met, after those of the terms
		for i, s := range methods.Sentences.Get(c) {
			matches := list.Find(s.Text)
			if total += len(matches); len(matches) == 0 {
				continue
			}
			sentences[i] = nil
			rest, before := terms.Sentences[i], termsBefore(c, s.Text)
			for _, m := range slices.Backward(matches) {
				if _, met := ids[m.Title]; !met {
					ids[m.Title] = int32(len(terms.Names) + len(ids))
				}
				sentences[i] = append(append(sentences[i], rest[before[m.End]:]...), ids[m.Title])
				rest = rest[:before[m.Start]]
			}
			sentences[i] = append(sentences[i], rest...)
		}
		return merged{lsa.LogIDF(sentences, len(terms.Names)+len(ids)), total}
	},
}

// termsBefore returns, for each word of a sentence and for its end, how many terms come before it.
func termsBefore(c methods.Context, sentence string) []int {
	before, keep := []int{0}, methods.StopWords.Of(c.Values) == "keep"
	for i, word := range c.Language.Words(sentence) {
		if before = append(before, before[i]); keep || !c.Language.IsStopWord(word) {
			before[i+1]++
		}
	}
	return before
}

func readConcepts(features []*Feature, v param.Values) bool {
	return conceptTitles.Of(v) != off && HasAny(features, f21, f22, f23)
}

var conceptData = &methods.Resource[*concepts.List]{Name: "concepts", Params: []*param.Def{conceptTitles.Def}, Open: openConcepts}

var conceptList = onDemand(conceptData)

func openConcepts(ctx context.Context, env *methods.Env, v param.Values) (digest string, load func() (*concepts.List, error), err error) {
	source, err := locate(ctx, env, conceptTitles.Def, conceptTitles.Of(v), on, corpus.KindTitles, "trwiki-titles")
	switch {
	case err != nil:
	case slices.Contains(corpus.Names(corpus.KindTitles), source):
		var titles []string
		titles, digest, err = corpus.OpenTitles(ctx, source)
		load = func() (*concepts.List, error) { return concepts.New(titles, env.Corpus.Language), nil }
	default:
		digest, err = readFile(source, func(r io.Reader) (string, error) {
			hash := sha256.New()
			_, err := io.Copy(hash, r)
			return hex.EncodeToString(hash.Sum(nil)), err
		})
		load = func() (*concepts.List, error) {
			fmt.Fprintln(env.Messages, "reading concepts from", source)
			return readFile(source, func(r io.Reader) (*concepts.List, error) {
				return concepts.ReadDump(r, source, env.Corpus.Language)
			})
		}
	}
	if err != nil {
		return "", nil, fmt.Errorf("concepts: %w; concepts = false does without them", err)
	}
	return digest, load, nil
}

func readFile[T any](path string, read func(io.Reader) (T, error)) (none T, _ error) {
	f, err := os.Open(path)
	if err != nil {
		return none, err
	}
	defer f.Close()
	return read(f)
}
