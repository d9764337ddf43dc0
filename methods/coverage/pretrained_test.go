package coverage

import (
	"testing"

	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/param"
)

func TestPretrainedPicksWhatDocumentsShareInAnyOrder(t *testing.T) {
	documents := [][]string{
		{"Vali köy okulunu gezdi.", "Baraj dün akşam doldu."},
		{"Çiftçiler ekime erken başladı.", "Baraj dün akşam doldu."},
		{"Belediye yeni otobüs aldı."},
	}
	for range documents {
		documents = append(documents[1:], documents[0])
		got := methodtest.Summarize(t, Method, param.Values{"weighting": "pretrained"}, methods.Length{Words: 4}, methodtest.Topic(documents...))
		expect(t, got, "Baraj dün akşam doldu.")
	}
}
