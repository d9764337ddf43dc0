// Package all registers every method.
package all

import (
	_ "ozet/methods/baseline"
	_ "ozet/methods/bounds"
	_ "ozet/methods/coverage"
	_ "ozet/methods/hybrid"
	_ "ozet/methods/kl"
	_ "ozet/methods/lexrank"
	_ "ozet/methods/lsa"
	_ "ozet/methods/mead"
	_ "ozet/methods/mmr"
	_ "ozet/methods/neural"
	_ "ozet/methods/outside"
	_ "ozet/methods/submodular"
	_ "ozet/methods/sumbasic"
	_ "ozet/methods/textrank"
)
