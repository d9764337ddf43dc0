package corpus

import "ozet/turkish/lang"

// Detector finds the language in which summaries are scored. The references decide, so that neither the documents
// of a cross-lingual corpus nor one system's outputs change a score. The rest counts if they are too little to tell.
type Detector struct{ references, all lang.Detector }

// Add takes one more text.
func (d *Detector) Add(text Document, isReference bool) {
	add := func(part string) {
		if d.all.Add(part); isReference {
			d.references.Add(part)
		}
	}
	add(text.Text)
	for _, line := range text.Lines {
		add(line)
	}
}

// Decide returns the language, and whether the text showed it.
func (d *Detector) Decide() (_ lang.Language, shown bool) {
	if l, shown := d.references.Decide(); shown {
		return l, true
	}
	return d.all.Decide()
}

// decideLanguage goes by the text so far. What that shows stands.
func (c *Corpus) decideLanguage() {
	if c.detector == nil {
		return
	}
	var shown bool
	if c.Language, shown = c.detector.Decide(); shown {
		c.detector = nil
	}
}
