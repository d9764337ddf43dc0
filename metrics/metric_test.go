package metrics_test

import (
	"slices"
	"strings"
	"testing"

	"ozet/methods/param"
	"ozet/metrics"
	_ "ozet/metrics/all"
)

func TestPitfallMeanIsThePlainMean(t *testing.T) {
	if got := metrics.Mean([]metrics.Values{{1, 0.5, 0.25}, {0, 0, 0}}); !slices.Equal(got, metrics.Values{0.5, 0.25, 0.125}) {
		t.Errorf("got %v", got)
	}
}

func TestFind(t *testing.T) {
	if m, err := metrics.Find("ROUGE-SU4"); err != nil || m.Name != "rouge-su4" {
		t.Errorf("ROUGE-SU4: got %v, %v", m, err)
	}
	if _, err := metrics.Find("rouge2"); err == nil || !strings.Contains(err.Error(), `did you mean "rouge-2"`) {
		t.Errorf("rouge2: got %v", err)
	}
}

func TestOwnSettingsOverrideTheFamilys(t *testing.T) {
	m, _ := metrics.Find("rouge-1")
	v, err := m.Settings(param.Values{"stemming": "Root"}, param.Values{"stemming": "prefix", "prefix_length": "5", "limit": "9"})
	if err != nil || v["stemming"] != "root" || v["prefix_length"] != "" || v["limit"] != "9" {
		t.Errorf("got %v, %v", v, err)
	}
	if _, err := m.Settings(param.Values{"prefix_length": "5"}, nil); err == nil {
		t.Error("a setting that does nothing was accepted")
	}
}
