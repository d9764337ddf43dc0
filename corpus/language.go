package corpus

import (
	"strings"

	"ozet/turkish/lang"
)

// SeemsEnglish reports whether English function words far outnumber Turkish ones in the first topics.
func (c *Corpus) SeemsEnglish() bool {
	if !c.HasDocuments() {
		return false
	}
	english, turkish := 0, 0
	for _, topic := range c.Topics[:min(len(c.Topics), 20)] {
		text := topic.Documents[0].Text + strings.Join(topic.Documents[0].Lines, " ")
		for _, word := range lang.English.Words(text[:min(len(text), 2000)]) {
			if lang.Turkish.IsStopWord(word) {
				turkish++
			} else if lang.English.IsStopWord(word) {
				english++
			}
		}
	}
	return english > 3+3*turkish
}
