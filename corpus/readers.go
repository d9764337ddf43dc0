package corpus

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"ozet/internal/textfile"
	"ozet/text/clean"
)

// This file has a reader for each registered corpus. They rely on the layout that the digest has vouched for.

func (f file) text(encoding string) (string, error) { return textfile.Decode(f.data, f.path, encoding) }

// stem is the file's name up to its first dot.
func (f file) stem() string {
	stem, _, _ := strings.Cut(path.Base(f.path), ".")
	return stem
}

// parent is the name of the file's folder.
func (f file) parent() string { return path.Base(path.Dir(f.path)) }

// topicSet gathers topics whose documents and references lie in separate files.
type topicSet map[string]Topic

func (s topicSet) addDocument(id string, d Document) {
	s[id] = Topic{ID: id, Documents: append(s[id].Documents, d), References: s[id].References}
}

func (s topicSet) addAbstract(id, assessor string, d Document) {
	s[id] = Topic{ID: id, Documents: s[id].Documents, References: append(s[id].References, Reference{Assessor: assessor, Document: d})}
}

// readTurkishMDS reads clusters/<topic>/<n>.txt and models<assessor>/<topic>, a sentence a line.
// Documents are in the order that MEAD and the thesis's summaries follow: 1, 10, 11, 2.
func readTurkishMDS(files []file) ([]Topic, error) {
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.path, b.path) })
	topics := topicSet{}
	for _, f := range files {
		text, err := f.text("")
		if err != nil {
			return nil, err
		}
		if assessor, ok := strings.CutPrefix(f.parent(), "models"); ok {
			topics.addAbstract(f.stem(), assessor, Document{Lines: lines(text)})
		} else {
			topics.addDocument(f.parent(), Document{ID: f.stem(), Lines: lines(text)})
		}
	}
	return slices.Collect(maps.Values(topics)), nil
}

// readOpinosis reads topics/<topic>.txt.data and summaries-gold/<topic>/<topic>.<assessor>.gold, a sentence a line.
func readOpinosis(files []file) ([]Topic, error) {
	topics := topicSet{}
	for _, f := range files {
		text, err := f.text("windows-1252")
		if err != nil {
			return nil, err
		}
		if name, ok := strings.CutSuffix(f.path, ".gold"); ok {
			topics.addAbstract(f.parent(), path.Ext(name)[1:], Document{Lines: lines(text)})
		} else {
			topics.addDocument(f.stem(), Document{ID: f.stem(), Lines: lines(text)})
		}
	}
	return slices.Collect(maps.Values(topics)), nil
}

// readYeniSet20 reads the labels, a line for each text with the assessors split by colons, then the texts.
func readYeniSet20(files []file) ([]Topic, error) {
	labels := lines(strings.Replace(string(files[0].data), ":2,4,59:", ":2,4,5,9:", 1)) // a slip in text 2, assessor 15
	var topics []Topic
	for i, f := range files[1:] {
		text, err := f.text("windows-1254") // the texts in UTF-8 have a byte-order mark
		if err != nil {
			return nil, err
		}
		all := lines(text)
		d := Document{ID: f.stem(), Title: all[0]}
		for _, line := range all[1:] {
			if sentence, ok := strings.CutPrefix(line, strconv.Itoa(len(d.Lines)+1)+")"); ok {
				d.Lines = append(d.Lines, strings.TrimSpace(sentence))
			} else {
				d.Lines[len(d.Lines)-1] += " " + line
			}
		}
		var picks [][]int
		if err := json.Unmarshal([]byte("[["+strings.ReplaceAll(labels[i], ":", "],[")+"]]"), &picks); err != nil {
			return nil, fmt.Errorf("labels of text %s: %w", d.ID, err)
		}
		t, err := extractTopic(d, picks, 1)
		if err != nil {
			return nil, err
		}
		topics = append(topics, t)
	}
	return topics, nil
}

// extractTopic makes a topic of one document and each assessor's sentence numbers.
func extractTopic(d Document, picks [][]int, base int) (Topic, error) {
	t := Topic{ID: d.ID, Documents: []Document{d}}
	for i, numbers := range picks {
		r, err := newExtract(assessor(i), d.Lines, numbers, base)
		if err != nil {
			return t, fmt.Errorf("topic %q: %w", t.ID, err)
		}
		t.References = append(t.References, r)
	}
	return t, nil
}

// readTES numbers the articles from 1, in the file's order.
func readTES(files []file) ([]Topic, error) {
	var articles []struct {
		Title       string
		Sentences   []string
		Annotations struct {
			Indexes struct{ Annotator1, Annotator2, Annotator3 []int }
		}
	}
	if err := json.Unmarshal(files[0].data, &articles); err != nil {
		return nil, err
	}
	var topics []Topic
	for i, a := range articles {
		d := Document{ID: strconv.Itoa(i + 1), Title: cleanText(a.Title)}
		for _, s := range a.Sentences {
			d.Lines = append(d.Lines, cleanText(s))
		}
		picks := a.Annotations.Indexes
		t, err := extractTopic(d, [][]int{picks.Annotator1, picks.Annotator2, picks.Annotator3}, 0)
		if err != nil {
			return nil, err
		}
		topics = append(topics, t)
	}
	return topics, nil
}

func cleanText(s string) string { return clean.NFC(strings.TrimSpace(s)) }

// readSadedegel reads columns whose sentences were deleted round by round, the least important first.
func readSadedegel(files []file) ([]Topic, error) {
	var topics []Topic
	for _, f := range files {
		var column struct {
			Sentences []struct {
				Content        string
				DeletedInRound int
			}
		}
		if err := json.Unmarshal(f.data, &column); err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
		id, _, _ := strings.Cut(f.stem(), "_labeled")
		d := Document{ID: id}
		var rounds []int
		for _, s := range column.Sentences {
			d.Lines, rounds = append(d.Lines, cleanText(s.Content)), append(rounds, s.DeletedInRound)
		}
		t, err := extractTopic(d, [][]int{topThird(rounds)}, 0)
		if err != nil {
			return nil, err
		}
		topics = append(topics, t)
	}
	return topics, nil
}

// topThird returns the sentences of the last rounds, whole, that come nearest a third of all;
// of two choices equally near, the shorter.
func topThird(rounds []int) []int {
	distance := func(picked []int) int { return max(3*len(picked)-len(rounds), len(rounds)-3*len(picked)) }
	var best []int
	for _, first := range slices.Compact(slices.Sorted(slices.Values(rounds))) {
		var picked []int
		for i, round := range rounds {
			if round >= first {
				picked = append(picked, i)
			}
		}
		if best == nil || distance(picked) <= distance(best) {
			best = picked
		}
	}
	return best
}

// read42binHaber reads articles of a title line, a lead line and a body. One that lacks the lead
// or the body has no reference or no document, and is left out.
func read42binHaber(files []file) ([]Topic, error) {
	var topics []Topic
	for _, f := range files {
		title, rest, _ := strings.Cut(repairC1(string(f.data)), "\n")
		lead, body, _ := strings.Cut(rest, "\n")
		if !hasWord(lead) || !hasWord(body) {
			continue
		}
		id := f.parent() + "/" + f.stem()
		topics = append(topics, Topic{
			ID:         id,
			Documents:  []Document{{ID: id, Title: cleanText(title), Text: cleanText(body)}},
			References: []Reference{{Assessor: assessor(0), Document: Document{Text: cleanText(lead)}}},
		})
	}
	return topics, nil
}

// repairC1 undoes the reading of windows-1254 as ISO 8859-9, which left control characters in
// place of punctuation: U+0092 for ’.
func repairC1(s string) string {
	if !strings.Contains(s, "\xC2") { // the first byte of U+0080 to U+00BF
		return s
	}
	return strings.Map(func(r rune) rune {
		if utf8.RuneSelf <= r && r < 0xA0 {
			return charmap.Windows1254.DecodeByte(byte(r))
		}
		return r
	}, s)
}
