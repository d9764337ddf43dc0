package corpus

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

var (
	stallLimit = time.Minute // how long a download may go without receiving a byte
	firstPause = time.Second // before asking a busy server again; it doubles each time
)

const (
	maxTries = 4
	maxPause = 2 * time.Minute
)

// address is where GitHub, or the mirror that $OZET_MIRROR names, serves the part.
func (p part) address() (string, error) {
	mirror := os.Getenv("OZET_MIRROR")
	if p.download == "" {
		return url.JoinPath(cmp.Or(mirror, "https://codeload.github.com"), p.repository, "tar.gz", p.commit)
	}
	return url.JoinPath(cmp.Or(mirror, "https://raw.githubusercontent.com"), p.repository, p.commit, p.download)
}

// download fetches the entry into memory and, only if it matches the digest, into the cache.
func (e Entry) download(ctx context.Context, progress io.Writer) ([]file, error) {
	dir, err := e.cacheFolder()
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = io.Discard
	}
	var files []file
	for _, p := range e.parts {
		address, err := p.address()
		if err != nil {
			return nil, fmt.Errorf("$OZET_MIRROR: %w", err)
		}
		fmt.Fprintf(progress, "downloading %s from %s\n", e.Name, address)
		u := unpacker{part: p, room: maxRegisteredBytes}
		if err := getPatiently(ctx, address, progress, u.unpack); err != nil {
			return nil, fmt.Errorf("%s: %w", address, err)
		}
		files = append(files, u.files...)
	}
	if err := e.check(files); err != nil {
		return nil, err
	}
	return files, install(dir, files)
}

// busyError is an answer of 429 or 5xx, which may not last.
type busyError struct{ status, retryAfter string }

func (e busyError) Error() string { return e.status }

// pause returns what Retry-After asks for, in seconds or as a date, or else the usual pause.
func (e busyError) pause(usual time.Duration) time.Duration {
	if seconds, err := strconv.ParseUint(e.retryAfter, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(e.retryAfter); err == nil {
		return max(0, time.Until(date))
	}
	return usual
}

// getPatiently is get, tried again while the server is busy.
func getPatiently(ctx context.Context, address string, progress io.Writer, read func(io.Reader) error) error {
	for try := 1; ; try++ {
		err := get(ctx, address, progress, read)
		busy, ok := errors.AsType[busyError](err)
		if !ok || try == maxTries {
			return err
		}
		pause := busy.pause(firstPause << (try - 1))
		if pause > maxPause {
			return fmt.Errorf("%w; the server asks to try again in %v", err, pause.Round(time.Second))
		}
		fmt.Fprintf(progress, "%v; trying again in %v\n", err, pause.Round(time.Second))
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// get passes the body at address to read, with a progress bar if progress is a terminal.
func get(ctx context.Context, address string, progress io.Writer, read func(io.Reader) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := time.AfterFunc(stallLimit, func() { cancel(fmt.Errorf("nothing received for %v", stallLimit)) })
	defer stall.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return errors.Unwrap(err) // a *url.Error, which repeats the address
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= 500 {
		return busyError{response.Status, response.Header.Get("Retry-After")}
	}
	if response.StatusCode != http.StatusOK {
		return errors.New(response.Status)
	}
	body := io.TeeReader(response.Body, watchdog{stall})
	if f, ok := progress.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		bar := progressbar.NewOptions64(response.ContentLength, progressbar.OptionSetWriter(f), progressbar.OptionShowBytes(true),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		defer bar.Close()
		body = io.TeeReader(body, bar)
	}
	return read(body)
}

// watchdog restarts its timer whenever it is written to.
type watchdog struct{ timer *time.Timer }

func (w watchdog) Write(b []byte) (int, error) {
	w.timer.Reset(stallLimit)
	return len(b), nil
}

// unpacker gathers a part's files from its download.
type unpacker struct {
	part
	room  int64
	files []file
}

func (u *unpacker) unpack(body io.Reader) error {
	switch {
	case u.download == "":
		return u.unpackTar(body)
	case path.Ext(u.download) == ".zip":
		return u.unpackZip(body)
	}
	return u.keep(path.Join(u.to, path.Base(u.download)), body)
}

func (u *unpacker) unpackTar(body io.Reader) error {
	unzipped, err := gzip.NewReader(body)
	if err != nil {
		return err
	}
	for archive := tar.NewReader(unzipped); ; {
		member, err := archive.Next()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		_, name, _ := strings.Cut(member.Name, "/") // all is inside one folder, named after the commit
		if local, ok := u.local(name); ok && member.Typeflag == tar.TypeReg {
			if err := u.keep(local, archive); err != nil {
				return err
			}
		}
	}
}

func (u *unpacker) unpackZip(body io.Reader) error {
	data, err := u.read(body)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	// All the wanted files lie at one depth: the top, unless the archive has a folder around everything.
	for depth := 0; depth <= 1 && len(u.files) == 0; depth++ {
		for _, member := range archive.File {
			segments := strings.SplitN(member.Name, "/", depth+1)
			local, ok := u.local(segments[len(segments)-1])
			if !ok || !member.Mode().IsRegular() {
				continue
			}
			r, err := member.Open()
			if err != nil {
				return err
			}
			if err := errors.Join(u.keep(local, r), r.Close()); err != nil {
				return err
			}
		}
	}
	return nil
}

// local returns the path under which an archive's member is kept, if it is wanted.
func (p part) local(member string) (string, bool) {
	for _, pattern := range p.patterns {
		if ok, _ := path.Match(path.Join(p.from, pattern), member); ok {
			segments := strings.Split(member, "/")
			return path.Join(p.to, path.Join(segments[len(segments)-1-strings.Count(pattern, "/"):]...)), true
		}
	}
	return "", false
}

func (u *unpacker) keep(local string, r io.Reader) error {
	data, err := u.read(r)
	u.files = append(u.files, file{local, data})
	return err
}

func (u *unpacker) read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, u.room+1))
	if u.room -= int64(len(data)); u.room < 0 {
		return nil, errOversize
	}
	return data, err
}

// install makes dir appear with all of files or not at all. Their paths are covered by the
// digest, so no archive has a say in where anything is written.
func install(dir string, files []file) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(filepath.Dir(dir), ".download-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	staged := filepath.Join(staging, "files") // unlike staging, made with the user's usual permissions
	for _, f := range files {
		name := filepath.Join(staged, f.path)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(name, f.data, 0o666); err != nil {
			return err
		}
	}
	err = os.Rename(staged, dir)
	if _, missing := os.Stat(dir); missing == nil {
		return nil // ours, or that of another process that got there first
	}
	return err
}
