// Package baseline holds the two methods that read no words: lead and random.
package baseline

import (
	"fmt"

	"ozet/methods"
)

// Lead takes sentences from the start of the first document.
var Lead = methods.Register(&methods.Method{
	Name: "lead",
	Help: "the opening sentences of the first document, then of the next",
	Select: func(s *methods.Selection) {
		for i, sentence := range s.Sentences {
			switch {
			case s.Fits(sentence):
				s.Add(i, func() string { return fmt.Sprintf("sentence %d of its document", sentence.Position+1) })
			case !s.Repeats(sentence):
				return // a lead has no gaps
			}
		}
	},
})

// Random takes sentences in a seeded order.
var Random = methods.Register(&methods.Method{
	Name: "random",
	Help: "sentences drawn with the spec's seed",
	Select: func(s *methods.Selection) {
		s.Fill(s.Random().Perm(len(s.Sentences)), func(int) string { return "drawn at random" })
	},
})
