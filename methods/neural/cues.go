package neural

import (
	"slices"
	"strings"

	"ozet/turkish/lang"
)

// cues are the words by which a language's sentences show that they do not stand alone.
type cues struct {
	openers  phrases // a sentence that begins so goes on from the last
	pointers phrases // near the start and outside quotations, these point back
	exempt   phrases // unless they begin one of these
	heralds  phrases // near the end, these announce what follows
	debris   phrases // these are not the article's text
	speech   phrases // last words that report what someone said
}

var cuesOf = map[lang.Language]cues{
	lang.Turkish: {
		openers: newPhrases(`ancak, ama, fakat, oysa, oysaki, ve, çünkü, zira, yani, böylece, böylelikle, dolayısıyla, nitekim, üstelik, hatta,
				yine, ardından, sonra, daha sonra, öte yandan, diğer, aksi, işte, hem de, bir diğer, bir başka, ikincisi,
				o, onun, onu, ona, onlar, onların, kendisi, kendisine, kendisinin,
				açıklamada, raporda, haberde, yazıda, kararda, dilekçede, iddianamede, bildiride, olay, olayda, olayın, olayı, olayla, kazada`),
		pointers: newPhrases(`bu, bunu, bunun, buna, bunda, bundan, bununla, bunlar, bunları, bunların, bunlara, bunlardan,
				burada, buradaki, buradan, böyle, söz konusu, sözkonusu, anılan, adı geçen, aynı, ise, ayrıca`),
		exempt: newPhrases(`bu yıl, bu yılın, bu yılki, bu sene, bu ay, bu ayın, bu hafta, bu sabah, bu akşam, bu gece, bu sezon, bu yana, bu kez,
				aynı dönemine, aynı ayına, aynı zamanda`),
		heralds: newPhrases(`şöyle, şunları, şunlar, şu şekilde, şu ifadeleri, şu ifadelere, şu bilgileri, şu açıklamayı, şu değerlendirmeyi, şu yanıtı, şu cevabı`),
		debris:  newPhrases(`tıklayın, tıklayınız, foto galeri, fotoğraf galerisi, haberin devamı, ilgili haberler`),
		speech: newPhrases(`dedi, söyledi, belirtti, kaydetti, etti, konuştu, vurguladı, anlattı, kullandı, bildirdi, savundu, getirdi, aktardı,
				ekledi, bulundu, sürdü, sürdürdü, çekti, açıkladı, hatırlattı, verdi, istedi`),
	},
	lang.English: {
		openers: newPhrases(`he, she, they, it, his, her, their, this, that, these, those, such, but, and, however, also, so, then, yet, meanwhile, instead, moreover`),
		heralds: newPhrases(`as follows`),
		debris:  newPhrases(`click here, scroll down`),
	},
}

// phrases of one or two words are kept as the second words of each first; "" stands for none.
type phrases map[string][]string

func newPhrases(list string) phrases {
	p := phrases{}
	for phrase := range strings.SplitSeq(list, ",") {
		first, second, _ := strings.Cut(strings.TrimSpace(phrase), " ")
		p[first] = append(p[first], second)
	}
	return p
}

// begin reports whether the words begin with one of the phrases.
func (p phrases) begin(words []string) bool {
	return slices.ContainsFunc(p[words[0]], func(second string) bool { return second == "" || len(words) > 1 && second == words[1] })
}
