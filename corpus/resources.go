package corpus

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
)

// Class is a category and the texts that belong to it.
type Class struct {
	Name  string
	Texts []string // in the natural order of their files' names
}

// OpenClasses returns the classes of "1150haber", "sample" or a folder of class folders, sorted
// by name, and a digest of their content. The encoding is that of a user's files.
func OpenClasses(ctx context.Context, nameOrPath, encoding string) (classes []Class, digest string, err error) {
	e, registered, err := resolve(KindClasses, nameOrPath)
	switch {
	case err != nil:
	case !registered:
		classes, err = readClassFolders(nameOrPath, encoding)
	case e.Embedded():
		classes, err = readSampleClasses()
	default:
		classes, err = read1150Haber(ctx, e)
	}
	if err != nil {
		return nil, "", err
	}
	slices.SortFunc(classes, func(a, b Class) int { return cmp.Compare(a.Name, b.Name) })
	d := newDigest()
	for _, c := range classes {
		d.strings(c.Name)
		d.strings(c.Texts...)
	}
	return classes, d.sum(), nil
}

func read1150Haber(ctx context.Context, e Entry) ([]Class, error) {
	files, err := e.load(ctx, os.Stderr)
	if err != nil {
		return nil, err
	}
	files, repair := files[:len(files)-1], files[len(files)-1]
	var classes []Class
	for _, f := range files {
		text, err := f.text("windows-1254")
		if strings.HasSuffix(f.path, "/ekonomi/1.txt") { // damaged in the mirror
			text, err = repair.text("")
		}
		if err != nil {
			return nil, err
		}
		if len(classes) == 0 || classes[len(classes)-1].Name != f.parent() {
			classes = append(classes, Class{Name: f.parent()})
		}
		last := &classes[len(classes)-1]
		last.Texts = append(last.Texts, strings.TrimSpace(text))
	}
	return classes, nil
}

// OpenTitles returns the concepts of "trwiki-titles" or "sample", sorted and distinct, and a
// digest of them. Pages outside the articles' namespace are dropped, as is a title's trailing " (...)".
func OpenTitles(ctx context.Context, name string) (titles []string, digest string, err error) {
	e, registered, err := resolve(KindTitles, name)
	if err != nil {
		return nil, "", err
	} else if !registered {
		return nil, "", fmt.Errorf("%s is not a registered list of titles", name)
	}
	var files []file
	if e.Embedded() {
		files, err = sampleFiles("titles.txt")
	} else {
		files, err = e.load(ctx, os.Stderr)
	}
	if err != nil {
		return nil, "", err
	}
	for _, f := range files {
		for line := range strings.Lines(string(f.data)) {
			title, _, _ := strings.Cut(line, "\t") // the title in another language follows
			if f.stem() == "final_results" {
				title = pageRankTitle.Replace(line[:max(0, strings.LastIndex(line, ", "))]) // a score follows
			}
			if title = articleTitle(cleanText(title)); title != "" {
				titles = append(titles, title)
			}
		}
	}
	slices.Sort(titles)
	titles = slices.Compact(titles)
	d := newDigest()
	d.strings(titles...)
	return titles, d.sum(), nil
}

var (
	pageRankTitle = strings.NewReplacer("_", " ", `\'`, "'")
	namespaces    = []string{"Dosya", "Kategori", "Kullanıcı", "MediaWiki", "Modül", "Portal", "Şablon", "Vikipedi", "Vikiproje", "Yardım"}
)

// articleTitle cuts a trailing " (...)" from an article's title, and is empty for any other page.
func articleTitle(title string) string {
	if prefix, _, ok := strings.Cut(title, ":"); ok && slices.Contains(namespaces, prefix) {
		return ""
	}
	if i := strings.LastIndex(title, " ("); i > 0 && strings.HasSuffix(title, ")") {
		return title[:i]
	}
	return title
}
