package store

// topicTexts finds one topic's summaries among the files of its block.
type topicTexts struct {
	topic      int
	references []Text
	// of returns the file's texts and the summaries in them that stand for an entry in a repeat.
	of func(e *Entry, repeat int) (*BlockTexts, []int32)
}

// walk visits the topics in order, with one block in memory at a time, until visit returns false.
func (r *Results) walk(visit func(topicTexts) bool) error {
	topic := 0
	for _, b := range r.shelf.blocks {
		decoded := map[*blockFile][]BlockTexts{}
		files := []*blockFile{b.first}
		for _, e := range r.index.Cells {
			if e.Error == "" {
				for _, key := range e.Series {
					files = append(files, b.series[key].file)
				}
			}
		}
		for _, file := range files {
			if decoded[file] == nil {
				var err error
				if decoded[file], err = file.texts(); err != nil {
					return err
				}
			}
		}
		for i, texts := range decoded[b.first] {
			of := func(e *Entry, repeat int) (*BlockTexts, []int32) {
				p := b.series[r.index.source(e, repeat, topic).Series[repeat]]
				texts := &decoded[p.file][i]
				return texts, texts.BySeries[p.series]
			}
			if !visit(topicTexts{topic, texts.References, of}) {
				return nil
			}
			topic++
		}
	}
	return nil
}

// eachTopic shows the summaries of the first repeat.
func (r *Results) eachTopic(visit func(topic int, texts Texts) bool) error {
	return r.walk(func(t topicTexts) bool {
		texts := Texts{References: t.references, Summaries: make([][]Text, len(r.Cells))}
		made := map[*[]int32]Text{}
		for c, e := range r.index.Cells {
			if e.Error != "" {
				continue
			}
			stored, summaries := t.of(e, 0)
			for k, id := range summaries {
				summary := &stored.Summaries[id]
				text, known := made[summary]
				if !known {
					text = stored.Pool.pick(*summary)
					made[summary] = text
				}
				if len(summaries) > 1 {
					text.Assessor = t.references[k].Assessor
				}
				texts.Summaries[c] = append(texts.Summaries[c], text)
			}
		}
		return visit(t.topic, texts)
	})
}

func (pool Text) pick(sentences []int32) Text {
	var text Text
	for _, i := range sentences {
		text.Sentences = append(text.Sentences, pool.Sentences[i])
		if pool.Terms != nil {
			text.Terms = append(text.Terms, pool.Terms[i])
		}
	}
	return text
}
