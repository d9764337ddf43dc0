package clean

import (
	"iter"
	"strings"

	"golang.org/x/net/html"
)

// trait has a bit for each list that holds an element's name.
type trait uint8

const (
	block    trait = 1 << iota // ends a sentence, and line breaks in it are only layout
	inline                     // may stand inside a word
	hidden                     // holds nothing that a reader takes for the text
	unclosed                   // is markup even where no end tag follows
	story                      // holds the text of a <DOC> of DUC, TAC or Gigaword
)

var traits = func() map[string]trait {
	traits := map[string]trait{}
	for t, names := range map[trait]string{
		block: `html body main article section header footer aside div p h1 h2 h3 h4 h5 h6 hr blockquote pre address center
			ul ol li dl dt dd table caption tr td th figure figcaption details summary form title doc text lp leadpara s t`,
		inline:   "a abbr b cite code del em font i img ins kbd mark small span strong sub sup time u wbr",
		hidden:   "head script style noscript template svg nav iframe button select textarea annotation docno",
		unclosed: "html body div p br hr li dt dd tr td th img wbr b i em strong span",
		story:    "text lp leadpara",
	} {
		for name := range strings.FieldsSeq(names) {
			traits[name] |= t
		}
	}
	return traits
}()

// singleBreaks joins lines, but not paragraphs.
var singleBreaks = strings.NewReplacer(blankLine, blankLine, "\n", " ")

// stripMarkup returns the text of HTML, XML or SGML, or of prose with a few tags or entities in it.
func stripMarkup(s string) string {
	if !strings.Contains(s, "<") && !strings.Contains(s, "&") {
		return s
	}
	if strings.Contains(s, "<![CDATA[") {
		s = strings.NewReplacer("<![CDATA[", "", "]]>", "").Replace(s)
	}
	closed := closedElements(s)
	if !hasMarkup(s, closed) {
		return s
	}
	var (
		text     = make([]byte, 0, len(s))
		open     = map[string]int{} // by name
		within   [story + 1]int     // open elements, by trait
		previous html.TokenType
	)
	tokens := html.NewTokenizer(strings.NewReader(escapeProse(s, closed)))
	for kind := tokens.Next(); kind != html.ErrorToken; previous, kind = kind, tokens.Next() {
		if kind == html.TextToken {
			switch {
			case within[hidden] > 0, open["doc"] > 0 && closed["text"] && within[story] == 0:
			case within[block] > 0 && open["pre"] == 0:
				text = append(text, singleBreaks.Replace(string(tokens.Text()))...)
			default:
				text = append(text, tokens.Text()...)
			}
			continue
		}
		tag, _ := tokens.TagName()
		name := string(tag)
		if kind == html.SelfClosingTagToken || !closed[name] {
			tokens.NextIsNotRawText()
		}
		step := 0
		if kind == html.StartTagToken && closed[name] {
			step = 1
		} else if kind == html.EndTagToken && open[name] > 0 {
			step = -1
		}
		open[name] += step
		for _, t := range [...]trait{block, hidden, story} {
			if traits[name]&t != 0 {
				within[t] += step
			}
		}
		switch {
		case name == "br":
			text = append(text, '\n')
		case traits[name]&block != 0, traits[name] == 0 && kind == html.StartTagToken && previous == html.EndTagToken:
			text = append(text, blankLine...)
		}
	}
	return NFC(string(text))
}

// closedElements returns the names, in lower case, of the end tags in s.
func closedElements(s string) map[string]bool {
	var closed map[string]bool
	for {
		var found bool
		if _, s, found = strings.Cut(s, "</"); !found {
			return closed
		}
		if name, rest := cutName(s); name != "" && strings.HasPrefix(rest, ">") {
			if closed == nil {
				closed = map[string]bool{}
			}
			closed[strings.ToLower(name)] = true
		}
	}
}

// signs yields the place of each < and & in s, and whether it begins markup. A browser sees more: tags
// in "<unk>" and "a<b and c>d", and an entity in "?a=1&copy=2".
func signs(s string, closed map[string]bool) iter.Seq2[int, bool] {
	return func(yield func(int, bool) bool) {
		lastComment := strings.LastIndex(s, "-->")
		for i := range len(s) {
			if s[i] == '&' && !yield(i, startsEntity(s[i:])) ||
				s[i] == '<' && !yield(i, startsTag(s[i+1:], closed) || i < lastComment && strings.HasPrefix(s[i:], "<!--")) {
				return
			}
		}
	}
}

func hasMarkup(s string, closed map[string]bool) bool {
	for _, isMarkup := range signs(s, closed) {
		if isMarkup {
			return true
		}
	}
	return false
}

// escapeProse escapes each < and & that begins no markup.
func escapeProse(s string, closed map[string]bool) string {
	var escaped strings.Builder
	copied := 0
	for i, isMarkup := range signs(s, closed) {
		if !isMarkup {
			escaped.WriteString(s[copied:i])
			escaped.WriteString(html.EscapeString(s[i : i+1]))
			copied = i + 1
		}
	}
	return escaped.String() + s[copied:]
}

// startsTag reports whether s, which follows a <, is the rest of a tag or a declaration.
func startsTag(s string, closed map[string]bool) bool {
	end := strings.IndexAny(s, "<>")
	if end < 0 {
		return false
	}
	inside, ended := s[:end], s[end] == '>'
	if declaration := strings.ToLower(inside[:min(len(inside), 8)]); declaration == "!doctype" || strings.HasPrefix(declaration, "?xml") {
		return ended
	}
	inside, isEnd := strings.CutPrefix(inside, "/")
	name, rest := cutName(inside)
	if name == "" || rest != "" && !strings.ContainsAny(rest[:1], "/ \t\r\n") {
		return false
	}
	name, rest = strings.ToLower(name), strings.TrimSpace(rest)
	switch {
	case rest == "" || rest == "/":
		return ended && (isEnd || rest == "/" || closed[name] || traits[name]&unclosed != 0)
	case strings.Contains(rest, `="`) || strings.Contains(rest, "='"):
		return ended || closed[name] // a value may hold a <
	}
	return ended && (closed[name] && (len(name) > 1 || strings.Contains(rest, "=")) || name == "img")
}

// cutName cuts s after the name of an element, which begins with a letter.
func cutName(s string) (name, rest string) {
	i := 0
	for ; i < len(s); i++ {
		if c := s[i]; !('a' <= c|0x20 && c|0x20 <= 'z' || i > 0 && ('0' <= c && c <= ':' || c == '-' || c == '_')) {
			break
		}
	}
	return s[:i], s[i:]
}

// startsEntity reports whether s begins with a whole character reference, semicolon and all.
func startsEntity(s string) bool {
	const longest = len("&CounterClockwiseContourIntegral;")
	end := strings.IndexAny(s[1:min(len(s), longest)], "; &")
	if end < 0 || s[1+end] != ';' {
		return false
	}
	plain := html.UnescapeString(s[:end+2])
	return plain == ";" || !strings.HasSuffix(plain, ";")
}
