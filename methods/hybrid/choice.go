package hybrid

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"ozet/internal/suggest"
	"ozet/methods/internal/features"
	"ozet/methods/param"
)

const all = "all"

var groups = map[string][]*features.Feature{"paper": features.Paper, "extra": features.Extra, "nouns": features.Nouns}

var featureList = param.Text("features", all,
	"all, paper, extra, nouns or any of "+strings.Join(features.Names(features.All), " ")+"; -NAME leaves one out",
	"the features that are weighed; all is f11 to f23, or what the weighting has weights for", canonicalFeatures)

// canonicalFeatures keeps the order of the names, since a list of weights follows it.
func canonicalFeatures(text string) (string, error) {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(words) == 0 {
		return "", errors.New("no feature is named")
	}
	for _, word := range words {
		if name := strings.TrimPrefix(word, "-"); name != all && groups[name] == nil {
			if _, err := findFeature(name); err != nil {
				return "", err
			}
		}
	}
	return strings.Join(words, " "), nil
}

func findFeature(name string) (*features.Feature, error) {
	names := features.Names(features.All)
	if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
		return features.All[i], nil
	}
	return nil, suggest.Unknown("feature", name, names)
}

// choose returns the features that a cell names, less those that it leaves out. If it only leaves
// some out, it starts from the usual ones.
func choose(v param.Values, usual []*features.Feature) ([]*features.Feature, error) {
	var named, left []*features.Feature
	for word := range strings.FieldsSeq(featureList.Of(v)) {
		name, leaves := strings.CutPrefix(word, "-")
		group := groups[name]
		if name == all {
			group = usual
		} else if group == nil {
			f, _ := findFeature(name)
			group = []*features.Feature{f}
		}
		if leaves {
			left = append(left, group...)
		} else {
			named = append(named, group...)
		}
	}
	if named == nil {
		named = usual
	}
	var chosen []*features.Feature
	for _, f := range named {
		if !slices.Contains(left, f) && !slices.Contains(chosen, f) {
			chosen = append(chosen, f)
		}
	}
	if chosen == nil {
		return nil, fmt.Errorf("features %q leaves none to weigh", featureList.Of(v))
	}
	return chosen, nil
}
