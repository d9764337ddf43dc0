package neural

import "ozet/methods/internal/concept"

// The features lie between 0 and about 10. Those of the title come last, and are 0 without one.
const (
	features      = 16 + 2*11 + 16 + 7 + titleFeatures
	titleFeatures = 15
	keys          = 10
)

// describe sets in to the id-th concept, for a reference of that kind.
func (t *reading) describe(in *input, id int, aim aim) {
	c := &t.concepts[id]
	s, words, position := &t.sentences[c.sentence], t.Readings[c.sentence].Words, float32(t.Sentences[c.sentence].Position)
	a, b := &t.words[words[c.First]], &t.words[words[c.Last]]
	rootA, rootB := &t.roots[a.root], &t.roots[b.root]
	documents, last := float32(t.documents), int32(len(words)-1)

	// The two words on either side.
	var recurring, titled float32
	for at := max(0, c.First-2); at <= min(last, c.Last+2); at++ {
		if r := t.rootOf(words[at]); at < c.First || at > c.Last {
			recurring, titled = recurring+log1p((r.sentences-1)/documents)/4, titled+t.titleShare(r.titles)/4
		}
	}

	x := append(in.features[:0],
		indicator(t.Concepts[id].Kind == concept.Pair), log1p(c.mentions/documents), log1p(float32(t.wordings[id]-1)),
		float32(t.shares[id]), log1p(float32(t.shares[id]*t.documents-1+1e-6)), log1p(float32(100*t.attention[id]/t.documents)),
		c.position/c.mentions, c.centrality, indicator(c.firstDocument), recurring,
		indicator(c.First == 0), indicator(c.Last == last), log1p(float32(c.First)), log1p(float32(last-c.Last)),
		indicator(s.shapes[c.First].Quoted), indicator(c.First > 0 && s.shapes[c.First-1].BeforePunctuation),
	)
	for _, at := range [2]int32{c.First, c.Last} {
		w, r := &t.words[words[at]], t.rootOf(words[at])
		x = append(x,
			log1p(w.mentions/documents), log1p((r.sentences-1)/documents), log1p(r.attention/documents), r.documents/documents, log1p(r.earliest),
			indicator(t.IsStopWord(words[at])), indicator(s.shapes[at].Capital), indicator(s.shapes[at].BeforePunctuation),
			indicator(w.number), indicator(w.apostrophe), log1p(w.letters),
		)
	}
	x = append(x,
		log1p(position), indicator(position == 0), indicator(position == 1), s.depth, log1p(float32(last)),
		s.centrality, s.mostCentral.centrality-s.centrality, s.shared, s.novelty, s.opening, s.capitals, s.numbers, s.quoted,
		indicator(s.broken || s.weak), indicator(s.leans), indicator(s.stranger),
	)
	x = append(x,
		log1p(documents-1), log1p(float32(len(t.sentences))/documents), log1p(float32(aim.words)), indicator(aim.extract),
		log1p(float32(len(s.first.shapes))), s.first.centrality, indicator(s.first.leans || s.first.stranger),
	)
	_ = append(x,
		indicator(t.titles > 0), t.titleShare(c.titles), t.titleShare(a.titles), t.titleShare(b.titles),
		t.titleShare(rootA.titles), t.titleShare(rootB.titles), t.titleShare(min(rootA.titles, rootB.titles)), titled,
		s.ofTitle, c.ofTitle, s.inTitles, s.mostOfTitle.ofTitle, s.mostOfTitle.ofTitle-s.ofTitle, s.first.ofTitle,
		indicator(s == s.mostOfTitle && s.ofTitle > 0),
	)

	kind, opener, closer := uint64(t.Concepts[id].Kind), &t.words[words[0]], &t.words[words[last]]
	var before, after uint64
	if c.First > 0 {
		before = t.words[words[c.First-1]].stem
	}
	if c.Last < last {
		after = t.words[words[c.Last+1]].stem
	}
	for k, hash := range [keys]uint64{a.hash, b.hash, a.stem, b.stem, a.ending + 3*b.ending, a.stem + 3*b.stem, before, after, opener.hash, closer.hash} {
		in.keys[k] = uint16((hash + 2*uint64(k) + kind) * 0x9E3779B97F4A7C15 >> (64 - wordBits))
	}
}
