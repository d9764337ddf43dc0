package split

import (
	"strings"
	"sync"

	"ozet/turkish/lang"
)

// lexicon is what the rules know of one language. Words are folded and lack their final stop.
type lexicon struct {
	roles          map[string]role
	dottedOrdinals bool     // "3." means "third"
	finiteEndings  []string // of verbs that can end a sentence
}

// role has a bit for each list that holds a word.
type role uint8

const (
	title        role = 1 << iota // stands before a name, so never ends a sentence
	abbreviation                  // ends a sentence only before an opener
	alsoWord                      // an abbreviation that is an ordinary word unless capitalised
	trailing                      // closes a phrase, so ends a sentence before any capital
	numbering                     // an ordinary word, but an abbreviation before a number
	opener                        // often begins a sentence and is rarely a name
	linking                       // joins words, so never ends a heading
)

func rolesOf(lists map[role]string) map[string]role {
	roles := map[string]role{}
	for r, words := range lists {
		for word := range strings.FieldsSeq(words) {
			roles[word] |= r
		}
	}
	return roles
}

func lexiconOf(language lang.Language) *lexicon {
	switch language {
	case lang.Turkish:
		return turkish()
	case lang.English:
		return english()
	}
	l := *generic()
	l.dottedOrdinals = strings.Contains(" bs cs da de et fi hr hu is lv nb nn no pl sk sl sr ", " "+string(language)+" ")
	return &l
}

const commonTitles = "dr prof mr mrs ms st mme mlle "

var generic = sync.OnceValue(func() *lexicon {
	return &lexicon{roles: rolesOf(map[role]string{
		title:     commonTitles + "sr sra hr fr ing dott",
		trailing:  "etc usw",
		numbering: "no nr art vol fig pp ca",
	})}
})

var turkish = sync.OnceValue(func() *lexicon {
	const alsoWords = `av bul gen kur sok tel ter tur uz san yar yay kat mad der haz bas böl çev sağ tek onb ord
		müh mim ecz vet op öz ar as bak baş gör koll kom paz sos top yön alm ing lat far rum yat o`
	return &lexicon{roles: rolesOf(map[role]string{
		title: commonTitles + `doç yrd yard uzm öğr arş dt hz bkz bk krş örn org korg tümg tuğg ora tüma tuğa
			alb yb bnb yzb ütğm tğm atğm asb astsb çvş bçvş üçvş`,
		abbreviation: alsoWords + ` ltd şti işl tic inş taah nak turz teks ith ihr mah mh cad cd sk apt blv bulv sit
			üniv ünv fak enst müd md mrk gn bşk başk bl şb dz hv kuv kv kd jan ank ist izm sf sh sy syf vol ed
			no nu nr fr ör maks max min ort yak yakl tar tah dğ doğ öl ölm mö ms co inc corp bros mt ft jr sr
			hd cgk hgk ibk sa dk sn yy ark arkd diğ diğr vd akt eds age agm ibid`,
		alsoWord:  alsoWords,
		trailing:  "vb vs v.b v.s etc",
		numbering: "tel kat mad şek tab çiz res ss pp fig",
		linking:   "ve veya ile",
		opener: `bu bunu bunun buna bunda bundan bunlar bunların bununla burada böyle böylece şu şimdi o onu onun ona
			onlar orada ben benim biz bizim sen siz ama ancak fakat çünkü ayrıca yani oysa ve hatta üstelik eğer
			daha sonra ardından öte peki ne neden nasıl her hiç bazı diğer aynı geçen dün bugün yarın işte zaten
			olay olayın olayda buradan dolayısıyla özellikle örneğin artık henüz yine`,
	}), dottedOrdinals: true, finiteEndings: strings.Fields("dı di du dü ştı şti ştu ştü çtı çti ttı tti ptı ktı kti yor acak ecek mış miş muş müş dır dir dur dür")}
})

var english = sync.OnceValue(func() *lexicon {
	const alsoWords = "gen rep sen gov col sat sun wed mar ill mass miss wash ore pa"
	return &lexicon{roles: rolesOf(map[role]string{
		title: commonTitles + "messrs rev hon capt lt sgt cpl maj adm cmdr pres supt mt e.g i.e cf vs viz",
		abbreviation: alsoWords + ` jr sr inc ltd co corp bros dept univ assn ave blvd rd ft approx est al ed eds ibid
			jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thurs fri calif fla ariz colo conn mich minn`,
		alsoWord:  alsoWords,
		trailing:  "etc a.m p.m",
		numbering: "no nos art vol fig figs eq sec sect ch chap tab ref refs pp ca tel",
		linking:   "a an the of and or",
		opener: `the this that these those there it its he she they we i you his her their our my but and however
			yet so then in on at as if when while after before for what why how some many most`,
	})}
})
