package neural

import (
	"slices"
	"strings"
	"sync"

	"ozet/turkish/lang"
)

// cues are the words by which a language's sentences show that they do not stand alone.
type cues struct {
	openers  phrases // a sentence that begins so goes on from the last
	definite phrases // one that begins with such a noun, in any form, speaks of something told earlier
	pointers phrases // near the start and outside quotations, these point back
	exempt   phrases // unless they begin one of these
	heralds  phrases // near the end, these announce what follows
	debris   phrases // these are not the article's text
	speech   phrases // last words that report what someone said
	personal phrases // outside quotations, these show that someone speaks for themselves

	// So do words that end as these do, anywhere or as the sentence's verb.
	personalEndings, personalVerbEndings []string
}

// cuesByLanguage is built on first use, or every command would start by building it.
var cuesByLanguage = sync.OnceValue(func() map[lang.Language]cues {
	return map[lang.Language]cues{
		lang.Turkish: {
			openers: newPhrases(`ancak, ama, fakat, oysa, oysaki, ve, ya da, çünkü, zira, yani, böylece, böylelikle, dolayısıyla, nitekim, üstelik, hatta,
				yine, ardından, sonra, daha sonra, öte yandan, diğer, aksi, işte, hem de, bir de, bir diğer, bir başka, ikincisi,
				zaten, tabii, tabi, aslında, örneğin, mesela, peki, öncelikle, benzer, aradan, her iki, yaşanan,
				o, onun, onu, ona, onlar, onların, orada, kendisi, kendisine, kendisinin`),
			definite: newPhrases(`olay, kaza, saldırı, saldırgan, yangın, patlama, kavga, arbede, tartışma, çarpma, operasyon, soruşturma, ihbar, iddia, iddianame,
				dava, duruşma, mahkeme, savcı, savcılık, sanık, şüpheli, zanlı, şahıs, yaralı, sürücü, polis, ekip, yetkili, sözcü, bakanlık, kurul, heyet, örgüt,
				açıklama, rapor, haber, yazı, karar, dilekçe, bildiri, makale, mektup, konuşma, görüntü, araştırma, konu, toplantı, tören, görüşme, ziyaret,
				tasarı, teklif, düzenleme, anlaşma, ihale, proje, program, kampanya, uygulama, sistem, şirket, firma, banka, ülke, kent, bölge, maç, karşılaşma`),
			pointers: newPhrases(`bu, bunu, bunun, buna, bunda, bundan, bununla, bunlar, bunları, bunların, bunlara, bunlardan,
				burada, buradaki, buradan, böyle, söz konusu, sözkonusu, anılan, adı geçen, aynı, ise, ayrıca`),
			exempt: newPhrases(`bu yıl, bu yılın, bu yılki, bu sene, bu ay, bu ayın, bu hafta, bu sabah, bu akşam, bu gece, bu sezon, bu yana, bu kez, geçtiğimiz, bulunduğumuz,
				aynı dönemine, aynı ayına`),
			heralds: newPhrases(`şöyle, şunları, şunlar, şu şekilde, şu ifadeleri, şu ifadelere, şu bilgileri, şu açıklamayı, şu değerlendirmeyi, şu ifadeler, şu yanıtı, şu cevabı`),
			debris:  newPhrases(`tıklayın, tıklayınız, foto galeri, fotoğraf galerisi, haberin devamı, ilgili haberler`),
			speech: newPhrases(`dedi, söyledi, belirtti, kaydetti, etti, konuştu, vurguladı, anlattı, kullandı, bildirdi, savundu, getirdi, aktardı,
				ekledi, bulundu, sürdü, sürdürdü, çekti, açıkladı, hatırlattı, verdi, istedi, demişti, söylemişti, diyor, söylüyor, belirtiyor, anlatıyor, denildi, yazdı`),
			personal:        newPhrases(`ben, benim, bana, beni, bence, biz, bizim, bize, bizi, bizde, bizden, bizler, sen, senin, sana, siz, sizin, size, sayın, inşallah`),
			personalEndings: strings.Fields(`ğımız ğimiz ğumuz ğümüz larımız lerimiz`),
			personalVerbEndings: strings.Fields(`yorum ğız ğiz ğım ğim rız riz ruz rüz rım rim yız yiz yuz yım yim alım elim
				dık dik duk dük tık tik tuk tük dım dim dum düm tım tim tum tüm nız niz nuz nüz`),
		},
		lang.English: {
			openers: newPhrases(`he, she, they, it, his, her, their, this, that, these, those, such, but, and, however, also, so, then, yet, meanwhile, instead, moreover`),
			heralds: newPhrases(`as follows`),
			debris:  newPhrases(`click here, scroll down`),
		},
	}
})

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

// beginInflected reports whether a Turkish word is one of the phrases' first words, bare or with a plural or a case ending.
func (p phrases) beginInflected(word string) bool {
	for _, ending := range caseEndings {
		if bare, found := strings.CutSuffix(word, ending); found && (p[bare] != nil || hasEnding(bare, "lar", "ler") && p[bare[:len(bare)-3]] != nil) {
			return true
		}
	}
	return false
}

var caseEndings = strings.Split(" a e ya ye ı i u ü yı yi yu yü da de ta te dan den tan ten daki deki ın in un ün nın nin nun nün la le yla yle sında sinde", " ")

func hasEnding(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}
