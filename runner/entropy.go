package runner

import (
	"fmt"

	"ozet/methods"
	"ozet/methods/entropy"
	"ozet/store"
)

// entropy runs the spec's entropy study, if it has one.
func (p *plan) entropy() (*store.Entropy, error) {
	if p.Entropy == nil {
		return nil, nil
	}
	real, random, err := entropy.Compare(p.env.Corpus, p.Entropy.RandomClusters, p.Entropy.Documents, methods.NewRandom(p.Seed, "entropy", 0))
	if err != nil {
		return nil, fmt.Errorf("entropy: corpus %s: %w", p.index.Corpus, err)
	}
	return &store.Entropy{Real: real, Random: random}, nil
}
