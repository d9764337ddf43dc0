package hybrid

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ozet/internal/suggest"
	"ozet/internal/textfile"
	"ozet/methods"
	"ozet/methods/ahp"
	"ozet/methods/internal/features"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

const byAHP, byABC, equal, published, byLogistic = "ahp", "abc", "equal", "published", "logistic"

var weightings = []string{byAHP, byABC, equal, published, byLogistic, methods.Pretrained}

var weighting = param.Text("weighting", byAHP, strings.Join(weightings, ", ")+", an AHP file (.toml) or a list of weights",
	"where the features' weights come from", canonicalWeighting)

func canonicalWeighting(text string) (string, error) {
	if name := strings.ToLower(strings.TrimSpace(text)); slices.Contains(weightings, name) {
		return name, nil
	}
	if isFile(text) {
		return text, nil
	}
	if strings.IndexAny(strings.TrimSpace(text), "+-.0123456789") != 0 {
		return "", fmt.Errorf("%w; or give an AHP file (.toml) or a list of weights", suggest.Unknown("weighting", text, weightings))
	}
	vector, err := parseVector(text)
	words := make([]string, len(vector))
	for i, w := range vector {
		words[i] = param.FormatNumber(w)
	}
	return strings.Join(words, " "), err
}

func isFile(weighting string) bool { return strings.EqualFold(filepath.Ext(weighting), ".toml") }

func parseVector(text string) ([]float64, error) {
	const largest = 1e9
	var vector []float64
	for word := range strings.FieldsSeq(text) {
		w, err := strconv.ParseFloat(strings.TrimSuffix(word, ","), 64)
		if err != nil || !(math.Abs(w) <= largest) {
			return nil, fmt.Errorf("weight %q is not a number such as 0.25, of size %g at most", word, largest)
		}
		vector = append(vector, w)
	}
	return vector, nil
}

// builtIn returns the features that a weighting takes unless the cell names others, with their
// weights if it has a table of them. For an AHP file, which is not read here, it assumes the paper's.
func builtIn(v param.Values) model {
	switch weighting.Of(v) {
	case byAHP:
		return paperAHP()
	case published:
		return model{features.Paper, []float64{2, 2, 14, 1, 1, 12, 10, 11}} // Table 4
	case methods.Pretrained:
		return embedded.Model()
	case byLogistic:
		return model{features: slices.Concat(features.Paper, features.Extra)}
	}
	return model{features: features.Paper}
}

var paperAHP = sync.OnceValue(func() model {
	h, _ := ahp.Solve(ahp.Paper, "the paper's judgments")
	return model{features.Paper, h.Weights}
})

// plan returns a cell's features, with their weights unless those are to be learnt. Offered is what
// builtIn or the cell's AHP file gives.
func plan(v param.Values, offered model) (model, error) {
	chosen, err := choose(v, offered.features)
	if err != nil {
		return model{}, err
	}
	switch name := weighting.Of(v); {
	case name == byABC || name == byLogistic:
		return model{features: chosen}, nil
	case name == equal:
		return model{chosen, slices.Repeat([]float64{1 / float64(len(chosen))}, len(chosen))}, nil
	case offered.weights == nil:
		if offered.weights, _ = parseVector(name); len(offered.weights) == len(chosen) {
			offered.features = chosen
		} else if len(offered.weights) != len(offered.features) {
			return model{}, fmt.Errorf("weighting %q has %d numbers for the %d features %s; a list of weights goes inside the axis's list, as [[2, 1, ...]]",
				name, len(offered.weights), len(chosen), strings.Join(features.Names(chosen), " "))
		}
	}
	m := model{features: chosen}
	for _, f := range chosen {
		j := slices.Index(offered.features, f)
		if j < 0 {
			return model{}, fmt.Errorf("weighting %q has no weight for %s; it weighs %s",
				weighting.Of(v), f.Name, strings.Join(features.Names(offered.features), " "))
		}
		m.weights = append(m.weights, offered.weights[j])
	}
	if !slices.ContainsFunc(m.weights, func(w float64) bool { return w != 0 }) {
		return model{}, errors.New("every feature's weight is 0")
	}
	return m, nil
}

// openPlan is plan for any weighting. It warns of an AHP file's inconsistent judgments.
func openPlan(env *methods.Env, v param.Values) (m model, warnings []string, err error) {
	offered := builtIn(v)
	switch name := weighting.Of(v); {
	case name == methods.Pretrained:
		err = embedded.CheckUnseen(env)
	case isFile(name):
		offered, warnings, err = readAHP(env.Path(name), env.Encoding)
	}
	if err == nil {
		m, err = plan(v, offered)
	}
	if l := env.Corpus.Language; err == nil && l != lang.Turkish && features.HasAny(m.features, features.Nouns...) {
		err = fmt.Errorf("the noun features are for Turkish only, and the language is %q", l)
	}
	return m, warnings, err
}

func readAHP(path, encoding string) (m model, warnings []string, err error) {
	text, err := textfile.Read(path, encoding)
	if err != nil {
		return m, nil, err
	}
	h, err := ahp.Solve(text, path)
	if err != nil {
		return m, nil, err
	}
	for _, leaf := range h.Leaves {
		f, err := findFeature(leaf)
		if err != nil {
			return m, nil, fmt.Errorf("%s: %w", path, err)
		}
		if slices.Contains(m.features, f) {
			return m, nil, fmt.Errorf("%s: %s is spelt in two ways", path, f.Name)
		}
		m.features = append(m.features, f)
	}
	m.weights = h.Weights
	return m, h.Warnings(), nil
}

var planParams = []*param.Def{weighting.Def, featureList.Def}

// planned holds the cell's plan.
var planned = &methods.Resource[model]{
	Name:   "hybrid weights",
	Params: planParams,
	Open: func(_ context.Context, env *methods.Env, v param.Values) (digest string, _ func() (model, error), _ error) {
		m, warnings, err := openPlan(env, v)
		for _, warning := range warnings {
			fmt.Fprintf(env.Messages, "warning: %s: %s\n", weighting.Of(v), warning)
		}
		if isFile(weighting.Of(v)) {
			digest = fmt.Sprint(features.Names(m.features), m.weights)
		}
		return digest, func() (model, error) { return m, nil }, err
	},
}

// featureSteps lists all that a cell's features may need.
func featureSteps() []methods.Step {
	steps := []methods.Step{planned}
	for _, f := range features.All {
		steps = append(steps, f.Z)
	}
	return append(steps, features.Data(planParams, func(env *methods.Env, v param.Values) ([]*features.Feature, error) {
		m, _, err := openPlan(env, v)
		return m.features, err
	})...)
}
