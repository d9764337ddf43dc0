package hybrid

import (
	"encoding/json"
	"errors"

	"ozet/methods/internal/features"
)

// model is Eq. 6: a sentence scores Σ weight × z-score.
type model struct {
	features []*features.Feature
	weights  []float64 // nil until they are learnt
}

// term is one feature of a saved model.
type term struct {
	Feature string  `json:"feature"`
	Weight  float64 `json:"weight"`
}

func (m model) MarshalJSON() ([]byte, error) {
	terms := make([]term, len(m.weights))
	for j, w := range m.weights {
		terms[j] = term{m.features[j].Name, w}
	}
	return json.Marshal(terms)
}

func (m *model) UnmarshalJSON(data []byte) error {
	var terms []term
	if err := json.Unmarshal(data, &terms); err != nil {
		return err
	}
	if len(terms) == 0 {
		return errors.New("it weighs no feature")
	}
	for _, t := range terms {
		f, err := findFeature(t.Feature)
		if err != nil {
			return err
		}
		m.features, m.weights = append(m.features, f), append(m.weights, t.Weight)
	}
	return nil
}
