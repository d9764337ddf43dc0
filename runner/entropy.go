package runner

import (
	"fmt"

	"ozet/methods"
	"ozet/methods/entropy"
	"ozet/store"
)

// entropy runs the spec's entropy study, if it has one.
func (s *study) entropy() (*store.Entropy, error) {
	if s.Entropy == nil {
		return nil, nil
	}
	real, random, err := entropy.Compare(s.scored.Corpus, s.Entropy.RandomClusters, s.Entropy.Documents, methods.NewRandom(s.Seeds[0], "entropy", 0))
	if err != nil {
		return nil, fmt.Errorf("entropy: corpus %s: %w", s.name, err)
	}
	return &store.Entropy{Real: real.Observed, Random: random.Observed, RealRedrawn: real.Redrawn, RandomRedrawn: random.Redrawn}, nil
}
