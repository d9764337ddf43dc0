package reports

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"ozet/metrics/sentencef"
	"ozet/reports/table"
	"ozet/store"
)

// addCorpus describes the corpus and, if its references are extracts, its assessors.
func (s *study) addCorpus() {
	if len(s.Topics) == 0 {
		return
	}
	var documents, sentences, words, most int
	fewest := math.MaxInt
	for _, topic := range s.Topics {
		documents, sentences, words = documents+topic.Documents, sentences+topic.Sentences, words+topic.Words
		fewest, most = min(fewest, topic.Sentences), max(most, topic.Sentences)
	}
	t := table.New("The corpus", "Attribute", "Value")
	add := func(name string, value int) { t.Add(name, strconv.Itoa(value)) }
	add("Topics", len(s.Topics))
	add("Documents", documents)
	add("Sentences", sentences)
	add("Words", words)
	add("Fewest sentences in a topic", fewest)
	add("Most sentences in a topic", most)
	add("Assessors", len(s.Assessors))
	s.addDetail("corpus", t)
	if !s.hasExtracts() {
		return
	}
	distinct, copies := s.distinctAssessors()
	a := tally(s.Topics, distinct)
	assessors := a.assessorsTable(distinct)
	assessors.Notes, s.remarks = append(assessors.Notes, copies...), append(s.remarks, copies...)
	s.addDetail("assessors", assessors)
	if len(a.chosenBy) > 2 {
		s.addDetail("agreement", a.agreementTable(sentences))
	}
}

func (s *study) hasExtracts() bool {
	return slices.ContainsFunc(s.Topics, func(topic store.Topic) bool { return len(topic.Extracts) > 0 })
}

// assessorName is an assessor as tables list them.
type assessorName struct {
	id, label string
	index     int // in the results
}

// assessors puts shorter names first, and so 2 before 10.
func (s *study) assessors() []assessorName {
	var names []assessorName
	for i, id := range s.Assessors {
		names = append(names, assessorName{id, id, i})
		if isNumber(id) {
			names[i].label = "Assessor " + id
		}
	}
	slices.SortStableFunc(names, func(a, b assessorName) int { return len(a.id) - len(b.id) })
	return names
}

// distinctAssessors leaves out each assessor whose extracts are all those of an earlier one, and says so.
func (s *study) distinctAssessors() (distinct []assessorName, copies []string) {
	for _, a := range s.assessors() {
		if i := slices.IndexFunc(distinct, func(b assessorName) bool { return identical(s.Topics, a.id, b.id) }); i >= 0 {
			copies = append(copies, fmt.Sprintf("%s and %s chose the same sentences in every topic. Agreement counts them once; scores count both.", distinct[i].label, a.label))
		} else {
			distinct = append(distinct, a)
		}
	}
	return distinct, copies
}

// identical reports whether two assessors made the same extracts of the same topics, and of more text than chance explains.
func identical(topics []store.Topic, a, b string) bool {
	const leastSentences = 30
	sentences := 0
	for _, topic := range topics {
		x, hasX := topic.Extracts[a]
		y, hasY := topic.Extracts[b]
		if hasX != hasY || !slices.Equal(x, y) {
			return false
		}
		if hasX {
			sentences += topic.Sentences
		}
	}
	return sentences >= leastSentences
}

// agreement sums up the assessors' extracts.
type agreement struct {
	assessors map[string]*assessor
	chosenBy  []int // how many sentences 0, 1, 2… assessors chose
	// Of the judgments on topics with several assessors: those for a sentence, those against,
	// and Σ k(m−k)/(m−1) over sentences that k of m assessors chose.
	yes, no, split float64
}

type assessor struct {
	topics, sentences, chosen int
	sumF                      float64 // over topics, of the mean against each other assessor
	shared                    int     // topics with other assessors
}

func tally(topics []store.Topic, counted []assessorName) agreement {
	a := agreement{assessors: map[string]*assessor{}}
	for _, name := range counted {
		a.assessors[name.id] = &assessor{}
	}
	for _, topic := range topics {
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(topic.Extracts)), func(name string) bool { return a.assessors[name] == nil })
		votes := make([]int, topic.Sentences)
		for _, name := range names {
			a.assessors[name].add(topic, name, names)
			for _, sentence := range topic.Extracts[name] {
				votes[sentence]++
			}
		}
		m := len(names)
		a.chosenBy = append(a.chosenBy, make([]int, max(0, m+1-len(a.chosenBy)))...)
		for _, k := range votes {
			a.chosenBy[k]++
			if m > 1 {
				a.yes, a.no, a.split = a.yes+float64(k), a.no+float64(m-k), a.split+float64(k*(m-k))/float64(m-1)
			}
		}
	}
	return a
}

func (a *assessor) add(topic store.Topic, name string, all []string) {
	a.topics, a.sentences, a.chosen = a.topics+1, a.sentences+topic.Sentences, a.chosen+len(topic.Extracts[name])
	for _, other := range all {
		if other != name {
			a.sumF += sentencef.Compare(topic.Extracts[name], topic.Extracts[other]).F / float64(len(all)-1)
		}
	}
	a.shared += min(1, len(all)-1)
}

// alpha is Krippendorff's, for two categories: 1 − (n − 1)·split / (yes·no), with n = yes + no.
func (a agreement) alpha() float64 { return 1 - (a.yes+a.no-1)*a.split/(a.yes*a.no) }

func (a agreement) assessorsTable(order []assessorName) table.Table {
	t := table.New("The assessors' extracts", "Assessor", "Topics", "Sentences chosen", "Compression")
	if len(a.chosenBy) > 2 {
		t.Columns = append(t.Columns, table.Column{Name: "Sentence F against the others", Numeric: true})
	}
	for _, name := range order {
		if x := a.assessors[name.id]; x.topics > 0 {
			t.Add(name.label, strconv.Itoa(x.topics), strconv.Itoa(x.chosen), formatShare(x.chosen, x.sentences), plain.score(x.sumF/float64(x.shared)))
		}
	}
	t.Notes = []string{"Compression: the sentences chosen, out of all in the topics that the assessor summarized."}
	return t
}

func (a agreement) agreementTable(sentences int) table.Table {
	t := table.New("Agreement among the assessors", "Chosen by", "Sentences", "Share")
	for k, n := range a.chosenBy {
		t.Add(count(k, "assessor"), strconv.Itoa(n), formatShare(n, sentences))
	}
	if alpha := a.alpha(); !math.IsNaN(alpha) {
		t.Notes = []string{fmt.Sprintf("Krippendorff's alpha is %s, where 1 is full agreement and 0 is chance.", plain.score(alpha))}
	}
	return t
}
