package ozet_test

import (
	"context"
	"fmt"
	"log"

	"ozet"
)

func ExampleSummarize() {
	news := []ozet.Document{
		{Name: "sabah", Text: "Yoğun kar yağışı dağ yolunu ulaşıma kapattı. Sürücüler geceyi köy okulunda geçirdi."},
		{Name: "akşam", Text: "Dün başlayan yoğun kar yağışı dağ yolunu kapattı. Vali bölgede inceleme yaptı."},
		{Name: "gece", Text: "Yoğun kar yağışı dağ yolunu ulaşıma kapattı. Ekipler sabaha kadar çalıştı."},
	}
	summary, err := ozet.Summarize(context.Background(), news, ozet.Options{Words: 7})
	if err != nil {
		log.Fatal(err)
	}
	for _, sentence := range summary.Sentences {
		fmt.Println(sentence.Text)
	}
	// Output: Yoğun kar yağışı dağ yolunu ulaşıma kapattı.
}

func ExampleSummarize_method() {
	review := ozet.Document{Text: "The room was small. The staff were kind and the room was clean. The staff spoke French."}
	options := ozet.Options{Sentences: 1, Language: "en", Method: "lexrank", Params: map[string]string{"stemming": "snowball"}}
	summary, err := ozet.Summarize(context.Background(), []ozet.Document{review}, options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Sentences[0].Number, summary.Sentences[0].Text)
	// Output: 2 The staff were kind and the room was clean.
}
