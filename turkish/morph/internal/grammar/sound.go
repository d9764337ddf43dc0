package grammar

import (
	"strings"
	"unicode/utf8"
)

// A setting is all that decides how a suffix is spelt: the last vowel before it and the last letter.
type setting uint8

const (
	front setting = 1 << iota
	round
	afterVowel
	afterVoiceless

	harmony  = front | round
	settings = afterVoiceless + harmony + 1
)

func isVowel(r rune) bool {
	switch r {
	case 'a', 'e', 'ı', 'i', 'o', 'ö', 'u', 'ü':
		return true
	}
	return false
}

// then returns the setting after one more letter.
func (s setting) then(r rune) setting {
	switch r {
	case 'a', 'ı':
		return afterVowel
	case 'e', 'i':
		return afterVowel | front
	case 'o', 'u':
		return afterVowel | round
	case 'ö', 'ü':
		return afterVowel | front | round
	case 'f', 's', 't', 'k', 'ç', 'ş', 'h', 'p', 'x', 'q':
		return s&harmony | afterVoiceless
	}
	return s & harmony
}

func (s setting) after(text string) setting {
	for _, r := range text {
		s = s.then(r)
	}
	return s
}

// spell realises a template. A is a or e, I is ı, i, u or ü, D is d or t and C is c or ç.
// A consonant in brackets appears only after a vowel, and a vowel in brackets only after a consonant.
func (s setting) spell(template string) string {
	if template != "" && template[0] == '(' {
		buffer, rest, _ := strings.Cut(template[1:], ")")
		if template = rest; (buffer == "I") != (s&afterVowel != 0) {
			template = buffer + rest
		}
	}
	var text []byte
	for _, r := range template {
		switch r {
		case 'A':
			r = [...]rune{'a', 'e'}[s&front]
		case 'I':
			r = [...]rune{'ı', 'i', 'u', 'ü'}[s&harmony]
		case 'D':
			r = [...]rune{'d', 't'}[s/afterVoiceless]
		case 'C':
			r = [...]rune{'c', 'ç'}[s/afterVoiceless]
		}
		text, s = utf8.AppendRune(text, r), s.then(r)
	}
	return string(text)
}

// habits say which of several suffixes with one meaning a stem takes, and what must follow it.
type habits uint16

const (
	aoristAr habits = 1 << iota
	aoristIr
	passiveIl
	passiveIn
	causativeDIr
	causativeT
	causativeIr
	causativeAr
	causativeIt
	takesIyor // any stem but one in a or e, which is clipped first

	wantsVowel     // kitab-, gid-
	wantsConsonant // kitap, git; the word may also end
	wantsY         // di-, yi-
	wantsIyor      // bekl-
	wantsSuffix    // after a derivation that has no letters of its own

	wantsMore = wantsVowel | wantsY | wantsIyor | wantsSuffix
)

// regularHabits are those of a stem of several syllables that ends in the letter last.
func regularHabits(last rune) habits {
	switch {
	case last == 'a' || last == 'e':
		return aoristIr | passiveIn | causativeT
	case isVowel(last) || last == 'l':
		return aoristIr | passiveIn | causativeT | takesIyor
	case last == 'r':
		return aoristIr | passiveIl | causativeT | takesIyor
	}
	return aoristIr | passiveIl | causativeDIr | takesIyor
}

// verbHabits adds what is peculiar to short verbs and to the compounds of etmek.
func verbHabits(root string, entry Entry) habits {
	last := lastLetter(root)
	h := regularHabits(last)
	short := Syllables(root) == 1
	if short {
		h = h&^causativeT | causativeDIr
	}
	switch root {
	case "al", "bil", "bul", "dur", "gel", "gör", "kal", "ol", "öl", "san", "var", "ver", "vur":
		return h
	case "yen", "den", "kon": // also the passives of ye, de and ko(y)
		return h | aoristAr
	case "aş", "art", "bat", "bit", "doğ", "doy", "duy", "düş", "geç", "göç", "iç", "kaç", "piş", "şiş", "taş", "uç", "yat", "yit":
		h |= causativeIr
	case "çık", "kop", "on":
		h |= causativeAr
	case "ak", "kok", "kork", "sap", "sark", "ürk":
		h |= causativeIt
	}
	if !isVowel(last) && (short || entry.Is(SoftVerb) && last == 't') {
		h = h&^aoristIr | aoristAr
	}
	return h
}

// Syllables counts the vowels of a folded word.
func Syllables(word string) int {
	n := 0
	for _, r := range word {
		if isVowel(r) {
			n++
		}
	}
	return n
}

func lastLetter(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

func firstLetter(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

// cutLast parts a string from its last letter.
func cutLast(s string) (string, rune) {
	r, size := utf8.DecodeLastRuneInString(s)
	return s[:len(s)-size], r
}

// soften returns the stem as it is before a vowel: kitab, ağac, ocağ, reng.
func soften(stem string) string {
	head, last := cutLast(stem)
	switch {
	case last == 'p':
		return head + "b"
	case last == 'ç':
		return head + "c"
	case last == 't':
		return head + "d"
	case last == 'k' && lastLetter(head) == 'n':
		return head + "g"
	case last == 'k' || last == 'g':
		return head + "ğ"
	}
	return stem
}

// hardLetters returns the letters that soften to r.
func hardLetters(r rune) []string {
	switch r {
	case 'b':
		return []string{"p"}
	case 'c':
		return []string{"ç"}
	case 'd':
		return []string{"t"}
	case 'g':
		return []string{"k"}
	case 'ğ':
		return []string{"k", "g"}
	}
	return nil
}
