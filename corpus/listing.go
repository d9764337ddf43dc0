package corpus

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ozet/text/clean"
)

// survey lists folders, and adds up the size of the text files in them.
type survey struct {
	bytes     int64
	unlimited bool // the files may not be read
}

// listing is what a folder holds, as paths in natural order, hidden files aside.
type listing struct{ texts, folders, others []string }

func (s *survey) list(dir string) (listing, error) {
	var l listing
	entries, err := os.ReadDir(dir)
	if err != nil {
		return l, err
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return naturalOrder(clean.NFC(a.Name()), clean.NFC(b.Name())) })
	for _, entry := range entries {
		if hidden(entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		if entry.IsDir() {
			l.folders = append(l.folders, path)
			continue
		}
		info, err := os.Stat(path) // follows links
		switch {
		case err != nil:
			return l, err
		case info.IsDir():
			l.folders = append(l.folders, path)
		case isText(path), info.Mode().IsRegular() && isDOC(path):
			l.texts = append(l.texts, path)
			if err := s.add(path, info.Size()); err != nil {
				return l, err
			}
		default:
			l.others = append(l.others, path)
		}
	}
	return l, nil
}

func isText(path string) bool { return strings.EqualFold(filepath.Ext(path), ".txt") }

// isDOC reports whether a file is one of DUC's or TAC's, which have names such as APW19981016.0240.
func isDOC(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := bufio.NewReader(f).Peek(64)
	start = bytes.TrimLeft(start, "\uFEFF \t\r\n")
	return bytes.HasPrefix(start, []byte("<DOC>")) || bytes.HasPrefix(start, []byte("<DOC "))
}

// hidden reports whether a name is one that systems and editors leave behind.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

func (s *survey) add(path string, size int64) error {
	if size > MaxTopicBytes && !s.unlimited {
		return fmt.Errorf("%s: %w", path, ErrLargeTopic)
	}
	s.bytes += size
	return nil
}

// onlyTexts returns the text files, of which there must be some. Anything else in the folder may
// be a text that would go unread, and is refused.
func (l listing) onlyTexts(dir, what string) ([]string, error) {
	if strays := slices.Concat(l.others, l.folders); len(strays) > 0 {
		return nil, fmt.Errorf("%s: not a .txt file, as every %s must be; rename it or move it away", strays[0], what)
	}
	if len(l.texts) == 0 {
		return nil, fmt.Errorf("%s: no %s (*.txt)", dir, what)
	}
	return l.texts, nil
}

func (s *survey) texts(dir, what string) ([]string, error) {
	l, err := s.list(dir)
	if err != nil {
		return nil, err
	}
	return l.onlyTexts(dir, what)
}

// topicFiles lists <dir>/*.txt and <dir>/references/*.txt.
func (s *survey) topicFiles(dir string) (documents, references []string, err error) {
	l, err := s.list(dir)
	if err != nil {
		return nil, nil, err
	}
	if s.bytes > MaxTopicBytes {
		return nil, nil, fmt.Errorf("%s: %w", dir, ErrLargeTopic)
	}
	i := slices.IndexFunc(l.folders, isReferences)
	if i < 0 {
		return nil, nil, fmt.Errorf("%s: no reference summary; a corpus holds <topic>/*.txt and <topic>/references/*.txt", dir)
	}
	if references, err = s.texts(l.folders[i], "reference summary"); err != nil {
		return nil, nil, err
	}
	l.folders = slices.Delete(l.folders, i, i+1)
	documents, err = l.onlyTexts(dir, "document")
	return documents, references, err
}

// naturalOrder compares names with each run of digits taken as a number: 2.txt before 10.txt.
func naturalOrder(a, b string) int {
	for x, y := a, b; x != "" || y != ""; {
		m, n := leadingDigits(x), leadingDigits(y)
		if m == "" || n == "" {
			if x == "" || y == "" || x[0] != y[0] {
				return cmp.Compare(x, y)
			}
			x, y = x[1:], y[1:]
			continue
		}
		x, y = x[len(m):], y[len(n):]
		m, n = strings.TrimLeft(m, "0"), strings.TrimLeft(n, "0")
		if c := cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n)); c != 0 {
			return c
		}
	}
	return cmp.Compare(a, b)
}

func leadingDigits(s string) string {
	n := 0
	for n < len(s) && '0' <= s[n] && s[n] <= '9' {
		n++
	}
	return s[:n]
}
