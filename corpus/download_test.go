package corpus

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"ozet/internal/testenv"
)

// mirror serves downloads from loopback into an empty cache, and returns the folder above the cache.
func mirror(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	t.Setenv("OZET_DATA", "")
	t.Setenv("OZET_MIRROR", server.URL)
	return home
}

func serve(bodies map[string][]byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if body, ok := bodies[r.URL.Path]; ok {
			w.Write(body)
		} else {
			http.NotFound(w, r)
		}
	}
}

func tarball(files ...file) []byte {
	var b bytes.Buffer
	z, _ := gzip.NewWriterLevel(&b, gzip.NoCompression)
	w := tar.NewWriter(z)
	for _, f := range files {
		w.WriteHeader(&tar.Header{Name: "repository-commit/" + f.path, Size: int64(len(f.data))})
		w.Write(f.data)
	}
	w.Close()
	z.Close()
	return b.Bytes()
}

func zipped(files ...file) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, f := range files {
		member, _ := w.Create(f.path)
		member.Write(f.data)
	}
	w.Close()
	return b.Bytes()
}

func namesOfFilesIn(dir string) (names []string) {
	filepath.WalkDir(dir, func(_ string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			names = append(names, d.Name())
		}
		return err
	})
	return names
}

const tinyAddress = "/o/r/tar.gz/c"

var (
	tinyFile = file{"texts/1.txt", []byte("Baraj doldu.")}
	tiny     = Entry{
		Name: "tiny", folder: "tiny", digest: digestFiles([]file{tinyFile}),
		parts: []part{{repository: "o/r", commit: "c", patterns: []string{"*/*.txt"}}},
	}
)

func TestFetchThenVerify(t *testing.T) {
	bodies := map[string][]byte{tinyAddress: tarball(tinyFile, file{"README", nil})}
	home := mirror(t, serve(bodies))
	if err := tiny.Verify(); err == nil || !strings.Contains(err.Error(), "ozet data fetch tiny") {
		t.Errorf("before fetching: %v", err)
	}
	var racers errgroup.Group
	for range 4 {
		racers.Go(func() error { return tiny.Fetch(t.Context(), nil) })
	}
	if err := racers.Wait(); err != nil || !slices.Equal(namesOfFilesIn(home), []string{"1.txt"}) {
		t.Fatalf("%v; wrote %v", err, namesOfFilesIn(home))
	}
	t.Setenv("OZET_MIRROR", "offline://none")
	if err := tiny.Fetch(t.Context(), nil); err != nil {
		t.Errorf("the cache was not used: %v", err)
	}

	// $OZET_DATA comes first, and a copy there that differs is refused, not passed over.
	for _, files := range []map[string]string{
		{"tiny/texts/1.txt": "Baraj dolmadı."},
		{"tiny/texts/2.txt": "Baraj doldu."},
		{"tiny/texts/1.txt": "Baraj doldu.", "tiny/texts/2.txt": ""},
	} {
		t.Setenv("OZET_DATA", write(t, files))
		if err := tiny.Fetch(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "not the pinned content") {
			t.Errorf("%v: %v", files, err)
		}
	}
}

func TestFailedDownloadLeavesNothing(t *testing.T) {
	whole := tarball(tinyFile)
	for name, c := range map[string]struct {
		body []byte
		want string
	}{
		"changed":   {tarball(file{tinyFile.path, []byte("x")}), "not the pinned content"},
		"escaping":  {tarball(tinyFile, file{"../1.txt", nil}), "not the pinned content"},
		"cut short": {whole[:530], "unexpected EOF"},
		"a page":    {[]byte("<html>Sign in</html>"), "invalid header"},
		"missing":   {nil, "404"},
	} {
		t.Run(name, func(t *testing.T) {
			bodies := map[string][]byte{}
			if c.body != nil {
				bodies[tinyAddress] = c.body
			}
			home := mirror(t, serve(bodies))
			if err := tiny.Fetch(t.Context(), nil); err == nil || !strings.Contains(err.Error(), c.want) || namesOfFilesIn(home) != nil {
				t.Errorf("got %v, want %s; wrote %v", err, c.want, namesOfFilesIn(home))
			}
		})
	}
}

func TestBusyServerIsAskedAgain(t *testing.T) {
	defer func(pause time.Duration) { firstPause = pause }(firstPause)
	past := time.Now().Add(-time.Hour).UTC().Format(http.TimeFormat)
	for _, c := range []struct {
		status, refusals int
		retryAfter       string
		usual            time.Duration
		requests         int32
		want             string
	}{
		{503, 3, "", time.Millisecond, 4, "<nil>"},
		{429, 1, "0", time.Hour, 2, "<nil>"},
		{429, 1, past, time.Hour, 2, "<nil>"},
		{500, 9, "", time.Millisecond, 4, "500 Internal Server Error"},
		{429, 1, "3600", time.Millisecond, 1, "try again in 1h0m0s"},
		{403, 1, "0", time.Millisecond, 1, "403 Forbidden"},
	} {
		var requests atomic.Int32
		mirror(t, func(w http.ResponseWriter, _ *http.Request) {
			if int(requests.Add(1)) <= c.refusals {
				w.Header().Set("Retry-After", c.retryAfter)
				w.WriteHeader(c.status)
			}
			w.Write(tarball(tinyFile))
		})
		firstPause = c.usual
		if err := tiny.Fetch(t.Context(), nil); !strings.HasSuffix(fmt.Sprint(err), c.want) || requests.Load() != c.requests {
			t.Errorf("%+v: got %v after %d requests", c, err, requests.Load())
		}
	}
}

func TestStalledDownloadEnds(t *testing.T) {
	mirror(t, func(w http.ResponseWriter, r *http.Request) {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	defer func(limit time.Duration) { stallLimit = limit }(stallLimit)
	stallLimit = 20 * time.Millisecond
	if err := tiny.Fetch(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "nothing received") {
		t.Error(err)
	}
}

// Each entry is packed again as its upstream holds it, and must come back with the pinned digest.
func TestEveryEntryDownloads(t *testing.T) {
	data := testenv.Shared(t, "data")
	for _, e := range registry[1:] {
		if e.builtFrom != nil {
			continue
		}
		t.Run(e.Name, func(t *testing.T) {
			dir := filepath.Join(data, e.folder)
			files, err := e.readFolder(dir)
			if err != nil {
				t.Fatal(err)
			}
			bodies := map[string][]byte{}
			for _, p := range e.parts {
				address := path.Join("/", p.repository, p.commit, p.download)
				switch {
				case p.download == "":
					var members []file
					for _, f := range files {
						members = append(members, file{path.Join(p.from, strings.TrimPrefix(f.path, p.to+"/")), f.data})
					}
					bodies[path.Join("/", p.repository, "tar.gz", p.commit)] = tarball(members...)
				case path.Ext(p.download) == ".zip":
					members := []file{{"set/names.xlsx", nil}, {"set/YeniSet20/Numaras\x8dz/1.txt", nil},
						{"examples/prepare4rouge/input/summaries-gold/a/a.1.gold", nil}, {"examples/topics/a.txt.data", nil}}
					for _, f := range files { // an old zip has names in code page 857
						members = append(members, file{strings.ReplaceAll(strings.TrimPrefix(f.path, "unzipped/"), "ı", "\x8d"), f.data})
					}
					bodies[address] = zipped(members...)
				default:
					if bodies[address], err = os.ReadFile(filepath.Join(dir, p.to, path.Base(p.download))); err != nil {
						t.Fatal(err)
					}
				}
			}
			home := mirror(t, serve(bodies))
			var progress strings.Builder
			if err := e.Fetch(t.Context(), &progress); err != nil {
				t.Fatal(err)
			}
			if err := e.Verify(); err != nil || len(namesOfFilesIn(home)) != len(files) || !strings.Contains(progress.String(), "downloading "+e.Name) {
				t.Errorf("%v; %d files for %d; progress %q", err, len(namesOfFilesIn(home)), len(files), progress.String())
			}
		})
	}
}
