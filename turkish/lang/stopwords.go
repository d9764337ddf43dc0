package lang

import "strings"

// IsStopWord reports whether a folded, unstemmed word is a function word.
// Languages other than Turkish and English have none.
func (l Language) IsStopWord(word string) bool { return stopWords[l][word] }

var stopWords = map[Language]map[string]bool{
	Turkish: wordSet(`
		ve veya veyahut ya yahut ile ila ama fakat ancak lakin oysa oysaki halbuki çünkü zira ki de da dahi bile
		hem ne ise eğer şayet yani hatta ayrıca üstelik madem meğer yoksa sanki
		için gibi kadar göre karşı doğru rağmen beri dolayı ötürü üzere dek değin diye itibaren önce sonra dair
		ben sen o biz siz onlar beni seni onu bizi sizi onları bana sana ona bize size onlara
		bende sende onda bizde sizde onlarda benden senden ondan bizden sizden onlardan
		benim senin onun bizim sizin onların kendi kendisi kendine kendini kendisine kendisini kendileri
		bu şu bunlar şunlar bunu şunu buna şuna bunda şunda bundan şundan bunun şunun bununla
		bunları bunlara bunlardan bunların böyle şöyle öyle böylece burada şurada orada buraya oraya buradan oradan
		bir biri birisi birkaç birçok bazı bazıları her herkes herhangi hiç hiçbir hep hepsi tüm bütün kimi kimse
		başka diğer öteki aynı şey şeyi şeyler
		kim kime kimin neyi neden niye niçin nasıl nerede nereye nereden hangi kaç mi mı mu mü midir mıdır mudur müdür
		çok az daha en pek gayet oldukça biraz sadece yalnız yalnızca artık henüz hâlâ hala yine gene zaten işte belki acaba
		değil var yok idi imiş iken olan olarak olup olsa olduğu olduğunu olmak olması eden edilen ederek etmek tarafından`),
	English: wordSet(`
		a an the this that these those some any each every all both either neither no not nor such other another same own
		i me my mine myself we us our ours you your yours he him his she her hers it its itself they them their theirs
		who whom whose which what when where why how there here
		am is are was were be been being have has had having do does did doing will would shall should can could may might must
		i'm i've it's that's there's we're you're they're isn't aren't wasn't weren't don't doesn't didn't can't won't
		and or but if because as while although though so than then
		of at by for with about against between into through during before after above below to from up down in out on off over under
		again once more most few only very too just also`),
}

func wordSet(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
