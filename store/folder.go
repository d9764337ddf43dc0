package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"ozet/internal/checksum"

	"github.com/gofrs/flock"
)

// Folder is a run's folder, held by one process. It keeps a ledger of the files that it wrote
// there, and never replaces or removes any other.
type Folder struct {
	dir      string
	lock     *flock.Flock
	ledger   ledger
	messages io.Writer

	mu     sync.Mutex
	drafts map[string]string // checksums by name
	kept   []string
}

type ledger struct {
	// Files holds the checksums that each file may have: two while it is being replaced.
	Files map[string][]string `json:"files"`
	// Stamp identifies what the files show, once they are all in place; Text was printed with them.
	Stamp string `json:"stamp"`
	Text  string `json:"text"`
}

// Output is a file for people.
type Output struct {
	Name  string
	Write func(io.Writer) error
}

// Hold makes the folder if need be, and waits until no other process holds it.
func Hold(ctx context.Context, dir string, messages io.Writer) (*Folder, error) {
	f := &Folder{dir: dir, messages: messages, drafts: map[string]string{}}
	if err := os.MkdirAll(f.private(), 0o777); err != nil {
		return nil, err
	}
	// NFS gives an exclusive lock only on a file that is open for writing.
	f.lock = flock.New(f.private("lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	held, err := f.lock.TryLock()
	if err == nil && !held {
		fmt.Fprintf(messages, "waiting for another run in %s to end\n", dir)
		_, err = f.lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		return nil, fmt.Errorf("locking %s: %w", dir, err)
	}
	// Without a readable ledger no file counts as ours, which errs on the safe side.
	data, _ := os.ReadFile(f.private("written.json"))
	if json.Unmarshal(data, &f.ledger) != nil || f.ledger.Files == nil {
		f.ledger = ledger{Files: map[string][]string{}}
	}
	maps.DeleteFunc(f.ledger.Files, func(name string, _ []string) bool { return !filepath.IsLocal(name) })
	return f, nil
}

// Release lets other processes have the folder.
func (f *Folder) Release() error { return f.lock.Unlock() }

func (f *Folder) private(elem ...string) string {
	return filepath.Join(append([]string{f.dir, privateDir}, elem...)...)
}

// Claim refuses names that are taken by files which are not ours.
func (f *Folder) Claim(names ...string) error {
	for _, name := range names {
		path := filepath.Join(f.dir, name)
		if _, err := os.Lstat(path); err == nil && f.ledger.Files[name] == nil {
			if _, err := ReadManifest(f.dir); err == nil && len(f.ledger.Files) == 0 {
				return f.errLostRecords()
			}
			return fmt.Errorf("%s was not written by ozet and would be replaced; move it, or choose another folder with --out", path)
		}
	}
	return nil
}

func (f *Folder) errLostRecords() error {
	return fmt.Errorf("%s has the files of an earlier run, but its hidden folder %s, with the stored results, was deleted or not copied along; restore that, or run the spec into a new folder with --out, or delete %[1]s and run it again", f.dir, privateDir)
}

// Manifest returns the content of manifest.json, and refuses one that is not as it was written:
// it says which stored numbers go under which names.
func (f *Folder) Manifest() ([]byte, error) {
	path := filepath.Join(f.dir, ManifestName)
	switch {
	case len(f.ledger.Files) == 0:
		return nil, f.errLostRecords()
	case !f.isOurs(ManifestName):
		return nil, fmt.Errorf("%s has been edited, so the stored scores cannot be trusted to match it; change the spec instead, and run it into this folder again", path)
	}
	return os.ReadFile(path)
}

// Shows returns the text that was printed with the folder's files, if they are whole and show stamp.
func (f *Folder) Shows(stamp string) (text string, current bool) {
	if f.ledger.Stamp != stamp {
		return "", false
	}
	for name := range f.ledger.Files {
		if !f.isOurs(name) {
			return "", false
		}
	}
	return f.ledger.Text, true
}

// Draft writes an output beside the folder's files. Calls may overlap.
func (f *Folder) Draft(ctx context.Context, output Output) error {
	if err := cmp.Or(f.Claim(output.Name), os.MkdirAll(filepath.Dir(f.private("drafts", output.Name)), 0o777)); err != nil {
		return err
	}
	sum, err := writeFile(ctx, f.private("drafts", output.Name), output.Write)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.drafts[output.Name] = sum
	return err
}

// Keep lets a file stand in place of a draft, and reports whether it can: it must be as the last Publish left it.
func (f *Folder) Keep(name string) bool {
	whole := len(f.ledger.Files[name]) == 1 && f.isOurs(name)
	if whole {
		f.kept = append(f.kept, name)
	}
	return whole
}

// Discard removes the drafts that were not published.
func (f *Folder) Discard() error { return os.RemoveAll(f.private("drafts")) }

// Publish puts the drafts in place of all that we wrote before and do not keep.
func (f *Folder) Publish(stamp, text string) error {
	f.ledger.Stamp = ""
	for name, sum := range f.drafts {
		f.ledger.Files[name] = append(f.ledger.Files[name], sum)
	}
	if err := f.saveLedger(); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(f.ledger.Files)) {
		if slices.Contains(f.kept, name) {
			continue
		}
		path := filepath.Join(f.dir, name)
		ours := f.isOurs(name)
		var err error
		if sum, drafted := f.drafts[name]; drafted {
			if !ours {
				err = f.setAside(path)
			}
			if err == nil {
				err = cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.Rename(f.private("drafts", name), path))
			}
			f.ledger.Files[name] = []string{sum}
		} else {
			if ours {
				err = os.Remove(path)
			}
			delete(f.ledger.Files, name)
		}
		if err != nil {
			return err
		}
	}
	f.ledger.Stamp, f.ledger.Text = stamp, text
	return f.saveLedger()
}

func (f *Folder) isOurs(name string) bool {
	sum, err := checksum.File(filepath.Join(f.dir, name))
	return err == nil && slices.Contains(f.ledger.Files[name], sum)
}

// setAside keeps a file of ours that someone has edited, if there is one, under a free name.
func (f *Folder) setAside(path string) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s.edited-%d", path, n)
		if _, err := os.Lstat(kept); err != nil {
			fmt.Fprintf(f.messages, "%s had been edited; it is kept as %s\n", path, kept)
			return os.Rename(path, kept)
		}
	}
}

func (f *Folder) saveLedger() error {
	data, err := json.Marshal(f.ledger)
	if err != nil {
		return err
	}
	return writeAtomically(f.private("written.json"), data)
}
