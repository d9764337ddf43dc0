package grammar

import "strings"

// closedRow lists words with the same tags and the same suffixes after them. A word whose
// stem is not its root is written stem=root.
type closedRow struct {
	words, tags string
	next        state
}

var cardinals = []string{
	"bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz", "on", "yirmi", "otuz", "kırk", "elli",
	"altmış", "yetmiş", "seksen", "doksan", "yüz", "bin", "milyon", "milyar", "trilyon", "katrilyon",
}

// closedRows holds the closed classes and the irregular stems.
var closedRows = []closedRow{
	{"ve veya veyahut ya yahut yada ama fakat lakin ancak yalnız çünkü zira ki de da ile hem ne oysa oysaki " +
		"halbuki hatta yani eğer şayet meğer meğerse madem mademki gerek gerekse ister kah yoksa değil örneğin " +
		"mesela nitekim üstelik ila", "Conj", end},
	{"bir bu şu o her bazı birkaç birçok hiçbir tüm bütün kimi çoğu çok herhangi birtakım hangi", "Det", end},
	{"için gibi ile diye üzere kadar boyunca takdirde kala aşkın", "Postp PCNom", predicate},
	{"göre kadar karşı doğru dek değin rağmen karşın ait dair ilişkin yönelik nazaran istinaden oranla kıyasla",
		"Postp PCDat", predicate},
	{"önce sonra evvel", "Postp PCAbl", participle},
	{"beri dolayı ötürü itibaren başka yana fazla az çok öte", "Postp PCAbl", predicate},
	{"kadar gibi", "Postp PCNom ^ Noun Zero", number},
	{"birlikte beraber", "Postp PCIns", predicate},
	{"yanısıra", "Postp PCGen", end},
	{"mi mı mu mü", "Ques", copula},
	{"değil", "Verb", copula},
	{"i", "Verb Pos", auxiliary},

	{"ben", "Pron Pers A1sg Pnon", plainCase},
	{"bana=ben", "Pron Pers A1sg Pnon Dat", predicate},
	{"benim=ben", "Pron Pers A1sg Pnon Gen", genitive},
	{"benimle=ben", "Pron Pers A1sg Pnon Ins", predicate},
	{"sen", "Pron Pers A2sg Pnon", plainCase},
	{"sana=sen", "Pron Pers A2sg Pnon Dat", predicate},
	{"seninle=sen", "Pron Pers A2sg Pnon Ins", predicate},
	{"biz bizler=biz", "Pron Pers A1pl Pnon", plainCase},
	{"bizim=biz", "Pron Pers A1pl Pnon Gen", genitive},
	{"bizimle=biz", "Pron Pers A1pl Pnon Ins", predicate},
	{"siz sizler=siz", "Pron Pers A2pl Pnon", plainCase},
	{"sizinle=siz", "Pron Pers A2pl Pnon Ins", predicate},
	{"o", "Pron Pers A3sg Pnon", pronominalCase},
	{"onunla=o onla=o", "Pron Pers A3sg Pnon Ins", predicate},
	{"onlar=o", "Pron Pers A3pl Pnon", plainCase},
	{"onsuz=o bunsuz=bu", "Pron Demons A3sg Pnon Nom ^ Adj Without", predicate},
	{"bensiz=ben sensiz=sen bizsiz=biz sizsiz=siz", "Pron Pers ^ Adj Without", participle},
	{"bu şu o", "Pron Demons A3sg Pnon", pronominalCase},
	{"bununla=bu şununla=şu onunla=o bunla=bu", "Pron Demons A3sg Pnon Ins", predicate},
	{"bunlar=bu şunlar=şu onlar=o", "Pron Demons A3pl Pnon", plainCase},
	{"kendi kendisi=kendi", "Pron Reflex A3sg P3sg", pronominalCase},
	{"kendim=kendi", "Pron Reflex A1sg P1sg", plainCase},
	{"kendin=kendi", "Pron Reflex A2sg P2sg", plainCase},
	{"kendimiz=kendi", "Pron Reflex A1pl P1pl", plainCase},
	{"kendiniz=kendi", "Pron Reflex A2pl P2pl", plainCase},
	{"kendileri=kendi", "Pron Reflex A3pl P3pl", pronominalCase},
	{"biri birisi=biri birbiri hiçbiri hiçbirisi=hiçbiri kimi kimisi=kimi bazısı=bazı çoğu birçoğu birkaçı tümü herbiri",
		"Pron Quant A3sg P3sg", pronominalCase},
	{"hepsi birileri=biri birbirleri=birbiri kimileri=kimi bazıları=bazı çokları=çoğu birçokları=birçoğu",
		"Pron Quant A3pl P3pl", pronominalCase},
	{"hepimiz=hep birimiz=biri birbirimiz=birbiri hiçbirimiz=hiçbiri kimimiz=kimi bazılarımız=bazı çoğumuz=çoğu " +
		"birçoğumuz=birçoğu tümümüz=tümü", "Pron Quant A1pl P1pl", plainCase},
	{"hepiniz=hep biriniz=biri birbiriniz=birbiri hiçbiriniz=hiçbiri kiminiz=kimi bazılarınız=bazı çoğunuz=çoğu " +
		"birçoğunuz=birçoğu tümünüz=tümü", "Pron Quant A2pl P2pl", plainCase},
	{"kim ne nere hangi", "Pron Ques", number},
	{"kiminle=kim", "Pron Ques A3sg Pnon Ins", predicate},
	{"neyin=ne", "Pron Ques A3sg Pnon Gen", genitive},
	{"neyim=ne", "Pron Ques A3sg P1sg", plainCase},
	{"neyimiz=ne", "Pron Ques A3sg P1pl", plainCase},
	{"neyiniz=ne", "Pron Ques A3sg P2pl", plainCase},
	{"nerde=nere", "Pron Ques A3sg Pnon Loc", locative},
	{"nerden=nere", "Pron Ques A3sg Pnon Abl", predicate},
	{"prof=profesör doç=doçent dr=doktor", "Noun A3sg Pnon Nom", end},
	{"camii=cami sanayii=sanayi bayii=bayi mevkii=mevki mevzuu=mevzu içersi=içeri", "Noun A3sg P3sg", pronominalCase},
	{"buyrun=buyur", "Verb Pos Imp A2pl", end},
	{"bura şura ora herkes kimse", "Noun", number},
	{"burda=bura şurda=şura orda=ora içerde=içeri dışarda=dışarı yukarda=yukarı ilerde=ileri", "Noun A3sg Pnon Loc", locative},
	{"burdan=bura şurdan=şura ordan=ora içerden=içeri dışardan=dışarı yukardan=yukarı", "Noun A3sg Pnon Abl", predicate},

	{"sıfır dörd=dört " + strings.Join(cardinals, " "), "Num Card", numeral},
	{"birinci ikinci üçüncü dördüncü beşinci altıncı yedinci sekizinci dokuzuncu onuncu yirminci otuzuncu kırkıncı " +
		"ellinci altmışıncı yetmişinci sekseninci doksanıncı yüzüncü bininci milyonuncu", "Num Ord", numeral},
	{"birer=bir ikişer=iki üçer=üç dörder=dört beşer=beş altışar=altı yedişer=yedi sekizer=sekiz dokuzar=dokuz onar=on " +
		"yirmişer=yirmi otuzar=otuz kırkar=kırk ellişer=elli yüzer=yüz biner=bin",
		"Num Dist", numeral},
}

// numeralLength measures the numerals that are run together at the start of text: ikiyüzon.
func numeralLength(text string) int {
	for _, word := range cardinals {
		if len(text) >= len(word) && text[0] == word[0] && text[:len(word)] == word {
			return len(word) + numeralLength(text[len(word):])
		}
	}
	return 0
}
