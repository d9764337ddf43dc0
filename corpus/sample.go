package corpus

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
)

// sample/README.md gives the formats.
//
//go:embed sample/topics sample/classes sample/titles.txt
var sample embed.FS

// sampleFiles returns the embedded files that match pattern.
func sampleFiles(pattern string) ([]file, error) {
	paths, err := fs.Glob(sample, "sample/"+pattern)
	files := make([]file, len(paths))
	for i, path := range paths {
		files[i].path = path
		if files[i].data, err = sample.ReadFile(path); err != nil {
			break
		}
	}
	return files, err
}

func readSample(files []file) ([]Topic, error) {
	var topics []Topic
	for _, f := range files {
		t := Topic{ID: f.stem()}
		picks := map[string][]int{}
		n := 0
		for _, line := range lines(string(f.data)) {
			switch marks, text, _ := strings.Cut(line, " "); marks {
			case "#":
				t.Documents = append(t.Documents, Document{ID: strconv.Itoa(len(t.Documents) + 1), Title: text})
			case ">":
				name := assessor(len(t.References))
				t.References = append(t.References, Reference{name, Document{Text: text}, picks[name]})
			default:
				d := &t.Documents[len(t.Documents)-1]
				d.Lines = append(d.Lines, text)
				for _, mark := range marks {
					picks[string(mark)] = append(picks[string(mark)], n)
				}
				n++
			}
		}
		topics = append(topics, t)
	}
	return topics, nil
}

func readSampleClasses() ([]Class, error) {
	files, err := sampleFiles("classes/*")
	var classes []Class
	for _, f := range files {
		classes = append(classes, Class{f.stem(), lines(string(f.data))})
	}
	return classes, err
}
