package features

import (
	"context"
	"fmt"
	"slices"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/internal/bayes"
	"ozet/methods/param"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

const auto = "auto"

var (
	classes = param.Text("classes", auto, "auto, 1150haber, sample or a folder of class folders",
		"the texts that f15 learns from; auto is 1150haber, or the sample's own on the sample", nil)
	dictionarySize = param.Int("dictionary_size", 100, 1, 1_000_000, "unigrams in each class's dictionary for f15, and as many bigrams and trigrams")
)

// f15 counts a sentence's unigrams, bigrams and trigrams that are frequent in its document's class.
var f15 = define("f15", "class phrases", reads(methods.Terms, classifier), func(c methods.Context) []float64 {
	model, terms := classifier.Get(c)(), methods.Terms.Get(c)
	known := make([]int32, len(terms.Names))
	for term, name := range terms.Names {
		id, isKnown := model.ids[name]
		if known[term] = id; !isKnown {
			known[term] = bayes.Unknown
		}
	}
	documents := make([]bayes.Text, len(c.Documents))
	for i, s := range methods.Sentences.Get(c) {
		sentence := slices.Clone(terms.Sentences[i])
		for j, term := range sentence {
			sentence[j] = known[term]
		}
		documents[s.Document] = append(documents[s.Document], sentence)
	}
	var scores []float64
	for _, text := range documents {
		dictionary := model.dictionaries[model.Classify(text)]
		for _, sentence := range text {
			scores = append(scores, float64(dictionary.Matches(sentence)))
		}
	}
	return scores
})

type classModel struct {
	bayes.Classifier
	dictionaries []bayes.Dictionary
	ids          map[string]int32
}

var classData = &methods.Resource[*classModel]{
	Name:   "classes",
	Params: append([]*param.Def{classes.Def, dictionarySize.Def}, methods.TermParams...),
	Open:   openClasses,
}

var classifier = onDemand(classData)

func openClasses(ctx context.Context, env *methods.Env, v param.Values) (string, func() (*classModel, error), error) {
	source, err := locate(ctx, env, classes.Def, classes.Of(v), auto, corpus.KindClasses, "1150haber")
	var all []corpus.Class
	var digest string
	if err == nil {
		all, digest, err = corpus.OpenClasses(ctx, source, env.Encoding)
	}
	if err != nil {
		return "", nil, fmt.Errorf(`classes: %w; features = "-f15" does without them`, err)
	}
	return digest, func() (*classModel, error) {
		texts, ids, err := readClasses(all, v, env.Corpus.Language)
		if err != nil {
			return nil, err
		}
		model := &classModel{Classifier: bayes.Train(texts, len(ids)), ids: ids}
		for _, class := range texts {
			model.dictionaries = append(model.dictionaries, bayes.NewDictionary(class, dictionarySize.Of(v)))
		}
		return model, nil
	}, nil
}

// readClasses stems the texts as the topics will be, and numbers their terms.
func readClasses(all []corpus.Class, v param.Values, l lang.Language) ([][]bayes.Text, map[string]int32, error) {
	policy, err := stem.New(v, l)
	if err != nil {
		return nil, nil, err
	}
	policy.RemoveStopWords = methods.StopWords.Of(v) == "remove"
	reader := stem.NewReader(l)
	indexer, texts := policy.Indexer(reader), make([][]bayes.Text, len(all))
	for i, class := range all {
		for _, raw := range class.Texts {
			var text bayes.Text
			for _, sentence := range (corpus.Document{Text: raw}).Sentences(l) {
				text = append(text, indexer.Terms(sentence))
			}
			texts[i] = append(texts[i], text)
			reader.Forget()
		}
	}
	ids := make(map[string]int32, len(indexer.Words))
	for id, name := range indexer.Words {
		ids[name] = int32(id)
	}
	return texts, ids, nil
}
