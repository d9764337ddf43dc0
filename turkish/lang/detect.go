package lang

import (
	"strings"
	"sync"
	"unicode/utf8"

	"ozet/text/clean"
)

// Detect returns the language of texts, taken together. See Detector.
func Detect(texts ...string) Language {
	var d Detector
	for _, text := range texts {
		d.Add(text)
	}
	return d.Language()
}

// Detector finds one language for all the text that it is given, from an evenly spread sample of at
// most 128 KB. The zero value is ready for use.
type Detector struct {
	sample []string
	pieces int  // seen so far
	sparse uint // one piece in 2^sparse is in the sample
}

const pieceBytes, mostPieces = 256, 512

// Add takes one more text, which may hold markup. It keeps no reference to the text.
func (d *Detector) Add(text string) {
	first := d.pieces
	n := (len(text) + pieceBytes - 1) / pieceBytes
	d.pieces += n
	next := func(piece int) int { return (piece + 1<<d.sparse - 1) >> d.sparse << d.sparse }
	if next(first) >= d.pieces {
		return
	}
	text = clean.Text(text)
	for piece := next(first); piece < d.pieces; piece = next(piece + 1) {
		d.sample = append(d.sample, strings.Clone(wholeWords(text, (piece-first)*len(text)/n, (piece-first+1)*len(text)/n)))
		if len(d.sample) == mostPieces {
			for i := range mostPieces / 2 {
				d.sample[i] = d.sample[2*i]
			}
			d.sample, d.sparse = d.sample[:mostPieces/2], d.sparse+1
		}
	}
}

// wholeWords returns text[start:end], with both ends moved on to a space if one is near.
func wholeWords(text string, start, end int) string {
	toSpace := func(i int) int { return i + max(0, strings.IndexAny(text[i:min(len(text), i+32)], " \n")) }
	if start > 0 {
		start = toSpace(start)
	}
	return text[start:max(start, toSpace(end))]
}

// Language is Turkish unless the text shows otherwise, so too little text is Turkish. Another language
// needs two of its commonest words, which must be a twentieth of all words and twice as many as those
// that are surely Turkish. Failing that, text in letters that Turkish lacks is Undetermined.
func (d *Detector) Language() Language {
	l, _ := d.Decide()
	return l
}

// Decide is Language, and reports whether the text showed it.
func (d *Detector) Decide() (_ Language, shown bool) {
	var words, turkish, foreign float64
	hits := make([]float64, len(commonWords))
	known := knownWords()
	for _, piece := range d.sample {
		for _, word := range English.Words(piece) {
			letters := lettersOf(word)
			if len(word) == 1 || letters&digit != 0 {
				continue // an initial or a symbol
			}
			words++
			switch w, isKnown := known[word]; {
			case w.languages != nil:
				for _, i := range w.languages {
					hits[i] += w.weight
				}
			case isKnown || letters&onlyTurkish != 0:
				turkish++
			case letters&notTurkish != 0:
				foreign++
			case looksEnglish(word, letters):
				hits[0] += doubtful
			}
		}
	}
	best := 0
	for i := range hits {
		if hits[i] > hits[best] {
			best = i
		}
	}
	switch {
	case hits[best] >= max(2, words/20) && hits[best] > 2*turkish:
		return commonWords[best].language, true
	case foreign >= max(5, words/4) && foreign > 4*turkish:
		return Undetermined, true
	}
	return Turkish, turkish >= max(2, words/20)
}

// doubtful is the weight of a word that Turkish text may hold too.
const doubtful = 0.4

// looksEnglish helps with headlines, which have few common words. English is the first of commonWords.
func looksEnglish(word string, letters letterKinds) bool {
	return strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ly") ||
		letters&letterT != 0 && (strings.Contains(word, "tion") || strings.Contains(word, "th")) || letters&letterW != 0 && word != "www"
}

// letterKinds has a bit for each kind of character that a word holds.
type letterKinds uint8

const (
	digit letterKinds = 1 << iota
	onlyTurkish
	notTurkish
	letterT
	letterW
)

var latinKinds = func() (kinds [0x180]letterKinds) {
	for r := utf8.RuneSelf; r < len(kinds); r++ {
		kinds[r] = notTurkish
	}
	for letters, kind := range map[string]letterKinds{"0123456789": digit, "ığş": onlyTurkish, "çöüâîû": 0, "t": letterT, "w": letterW} {
		for _, r := range letters {
			kinds[r] = kind
		}
	}
	return kinds
}()

func lettersOf(word string) (kinds letterKinds) {
	for _, r := range word {
		kinds |= latinKinds[min(int(r), len(latinKinds)-1)] // the last is no Turkish letter either
	}
	return kinds
}

// alsoTurkish holds those commonWords, stop words aside, that Turkish has too, if only as typed without its accents.
const alsoTurkish = `al an as at be el er es et ha has il in is it la le na no not on os se si su un
	van dan den der del dem din di do du hat met mit sur son can am`

// commonWords lists the commonest words of each language that has a stemmer, and of a few that
// would be taken for one of those. The first of two that tie wins.
var commonWords = []struct {
	language Language
	words    string
}{
	{English, `the of and to in is that for it was on with as are be by at this from or have has had an not but he she they we you
		his her their its were been will would which who what there said after about than more when can if my our your these into over very it's`},
	{"de", "der die das und in den von zu mit ist im für auf des sich nicht ein eine dem als auch es an werden aus er hat dass sie nach wird bei war was am"},
	{"fr", "le la les de des du et en un une est que qui dans pour pas sur au aux avec il elle ce cette par plus ne se sont à été ont on son"},
	{"es", "el la los las de del en que un una es por con para se su al lo como más pero sus le ha no fue este esta está"},
	{"it", "il lo la le gli di del della dei che è in un una per con non si da al alla sono nel nella ha anche più come"},
	{"pt", "os as de do da dos das em que um uma é para com não no na por se ao mais foi como pelo pela são"},
	{"nl", "de het een van en in is dat op te zijn voor met niet aan er ook als bij door naar om dan maar wordt heeft was die"},
	{"sv", "och att det som en på är av för med till den har de inte om ett han men var jag från sig efter också"},
	{"da", "og at det som en på er af for med til den har de ikke om et han men var jeg fra sig efter blev også nu"},
	{"no", "og at å det som en på er av for med til den har de ikke om et han men var jeg fra seg etter ble også nå"},
	{"fi", "ja on ei että oli se hän mutta myös ovat kun joka mukaan kuin tai jo sen ole vain niin nyt sekä jälkeen"},
	{"hu", "az és hogy nem is egy meg volt van de csak már még el mint szerint vagy azt ez után között pedig"},
	{"ro", "și şi de în la cu pe că nu din un este care se mai pentru au fost al sau să ce"},
	{"pl", "na się nie do że to jest jak po ale od za przez dla czy tym oraz który"},
	{"cs", "se na je že do to ve pro ale by jako za po jsou který podle také"},
	{"id", "yang dan di ini itu dengan untuk dari tidak dalam akan pada ke juga adalah oleh telah ada"},
	{"ru", "и в не на что с по как это к из у за от о для он но был его было также"},
	{"uk", "і в не на що з по як це до із у за від про для він але був його було та"},
	{"bg", "и в не на че с по как това към за от се да е са ще които като"},
	{"ar", "في من على إلى أن عن مع التي الذي هذا هذه ما لا كان بعد إن"},
	{"fa", "در به از که این را با است برای آن یک می شد"},
}

// knownWord is one of commonWords, or else a Turkish stop word.
type knownWord struct {
	languages []int // the places in commonWords that list it
	weight    float64
}

var knownWords = sync.OnceValue(func() map[string]knownWord {
	known, alsoTurkish := make(map[string]knownWord, 800), wordSet(alsoTurkish)
	for word := range stopWords[Turkish] {
		known[word] = knownWord{}
	}
	for i, l := range commonWords {
		for word := range strings.FieldsSeq(l.words) {
			w := knownWord{append(known[word].languages, i), 1}
			if alsoTurkish[word] || Turkish.IsStopWord(word) {
				w.weight = doubtful
			}
			known[word] = w
		}
	}
	return known
})
