package rouge_test

import (
	"fmt"
	"log"

	"ozet/metrics/rouge"
	"ozet/turkish/lang"
)

func ExampleCompare() {
	score, err := rouge.Compare(rouge.N(1), lang.Turkish, "IRMAK taştı.", "Irmak gece yine taştı.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("P %.2f, R %.2f, F %.2f\n", score.P, score.R, score.F)
	// Output: P 1.00, R 0.50, F 0.67
}

// References are prepared once, and any number of candidates are scored against them.
func ExampleScorer() {
	var vocabulary lang.Vocabulary
	text := func(sentences ...string) rouge.Text {
		return rouge.Unicode(lang.Turkish)(nil, &vocabulary, sentences, 0)
	}

	scorer, m := rouge.NewScorer(text("Baraj doldu."), text("Dağ yolu kapandı.")), rouge.N(2)
	for _, candidate := range []rouge.Text{text("Baraj doldu."), text("Baraj doldu.", "Dağ yolu kapandı.")} {
		counts, err := scorer.AppendCounts(nil, m, candidate)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("recall: pooled %.2f, second reference %.2f\n", m.Pooled(counts...).R, m.Pooled(counts[1]).R)
	}
	// Output:
	// recall: pooled 0.33, second reference 0.00
	// recall: pooled 1.00, second reference 1.00
}
