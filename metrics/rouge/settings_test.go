package rouge

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/methods/param"
	"ozet/metrics"
	"ozet/turkish/lang"
)

func settingsOf(t *testing.T, given param.Values) (*Settings, error) {
	values, err := Resolve(given)
	if err != nil {
		return nil, err
	}
	return NewSettings(t.Context(), metrics.Env{Language: lang.Turkish}, values)
}

func evaluate(t *testing.T, given param.Values, members []Member, candidate []string, references ...[]string) []Score {
	t.Helper()
	s, err := settingsOf(t, given)
	if err != nil {
		t.Fatal(err)
	}
	scores, err := s.Evaluator(members...).Evaluate(candidate, references...)
	if err != nil {
		t.Fatal(err)
	}
	return scores
}

func TestTheBestReferenceDoesNotDependOnOrder(t *testing.T) {
	best, short, whole := param.Values{"multi": "best"}, []string{"fırın erken"}, []string{"fırın erken açıldı"}
	if got := evaluate(t, best, Family[:1], whole, short, whole)[0]; got != perfect {
		t.Errorf("got %v", got)
	}
	sentences := rapid.SliceOfN(rapid.StringMatching(`([abc] ){0,5}`), 1, 2)
	rapid.Check(t, func(r *rapid.T) {
		candidate, references := sentences.Draw(r, "candidate"), rapid.SliceOfN(sentences, 2, 4).Draw(r, "references")
		shuffled := rapid.Permutation(references).Draw(r, "shuffled")
		if a, b := evaluate(t, best, Family, candidate, references...), evaluate(t, best, Family, candidate, shuffled...); !slices.Equal(a, b) {
			r.Fatalf("%v, and shuffled %v", a, b)
		}
	})
}

// The script cuts both texts to "aa bb", "cc d" for ROUGE-1, but aligns the whole reference for ROUGE-L.
func TestByteLimit(t *testing.T) {
	text := []string{"aa bb", "cc dd", "ee ff"}
	got := evaluate(t, param.Values{"like": perlScript, "byte_limit": "9"}, []Member{{Measure: N(1)}, {Measure: L()}}, text, text)
	if want := []Score{perfect, {0.75, 0.5, 0.6}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSettingsThatAreRefused(t *testing.T) {
	t.Setenv("OZET_DATA", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	for want, given := range map[string]param.Values{
		"needs WordNet's exceptions":  {"like": perlScript, "stemming": "porter"},
		`has no stemming "root"`:      {"like": rougeScore, "stemming": "root"},
		"multi would do nothing":      {"like": rougeScore, "multi": "pooled"},
		"byte_limit would do nothing": {"byte_limit": "75"},
		"not both":                    {"like": perlScript, "byte_limit": "75", "limit": "10"},
		"for English only":            {"stemming": "porter"},
	} {
		if _, err := settingsOf(t, given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %s", given, err, want)
		}
	}
}
