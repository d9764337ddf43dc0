package methods

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"ozet/methods/param"
)

// Resource is a value that comes from outside the topic, such as a trained classifier or a list of
// concepts. It is loaded once a run for each distinct setting, and then read by many topics at once.
type Resource[T any] struct {
	Name   string // distinct among all steps
	Params []*param.Def
	// Open finds the data and returns a digest of its content, so that no stored result outlives it.
	// Load is called only if there is work to do; it may be nil where the cell has no use for a value.
	Open func(context.Context, *Env, param.Values) (digest string, load func() (T, error), err error)
}

type resource interface {
	open(context.Context, *Env, param.Values) (*opened, error)
}

type opened struct {
	digest string
	load   func() (any, error) // does its work once
}

func (r *Resource[T]) describe() (string, Needs) { return r.Name, Needs{Params: r.Params} }

func (r *Resource[T]) open(ctx context.Context, env *Env, v param.Values) (*opened, error) {
	digest, load, err := r.Open(ctx, env, v)
	if load == nil {
		load = func() (none T, _ error) { return }
	}
	return &opened{digest, sync.OnceValues(func() (any, error) { return load() })}, err
}

// open opens a resource unless a cell with the same setting already has.
func (e *Env) open(ctx context.Context, r resource, b *binding) (*opened, error) {
	if found := e.resources[b.key]; found != nil {
		return found, nil
	}
	found, err := r.open(ctx, e, b.values)
	if err != nil {
		return nil, err
	}
	if e.resources == nil {
		e.resources = map[string]*opened{}
	}
	e.resources[b.key] = found
	return found, nil
}

// Share is Open for use by another resource's: it opens once in a run for each distinct setting.
func (r *Resource[T]) Share(ctx context.Context, env *Env, v param.Values) (digest string, load func() (T, error), err error) {
	found, err := env.open(ctx, r, bind(r.Name, Needs{Params: r.Params}, v, nil))
	if err != nil {
		return "", nil, err
	}
	return found.digest, func() (T, error) {
		value, err := found.load()
		return value.(T), err
	}, nil
}

// Get returns the resource's value for the cell of c.
func (r *Resource[T]) Get(c Context) T {
	_, b := c.enter(r)
	value, _ := c.cell.env.resources[b.key].load() // Cell.Load has reported any error
	return value.(T)
}

// Open ties the cell to a run and finds its resources. Cells of one Env are opened one at a time.
// A copy of a cell may be opened for another run.
func (cell *Cell) Open(ctx context.Context, env *Env) error {
	if err := cell.CheckLanguage(env.Corpus.Language); err != nil {
		return err
	}
	cell.env, cell.Digests = env, map[string]string{}
	for _, step := range cell.resources() {
		b := cell.root.steps[step]
		found, err := env.open(ctx, step.(resource), b)
		if err != nil {
			return err
		}
		if found.digest != "" {
			cell.Digests[b.name] = found.digest
		}
	}
	var err error
	if cell.Saved != nil {
		cell.Digests["model"], err = cell.checkSaved()
	}
	return err
}

// Load makes an opened cell ready for work.
func (cell *Cell) Load() error {
	for _, step := range cell.resources() {
		if _, err := cell.env.resources[cell.root.steps[step].key].load(); err != nil {
			return err
		}
	}
	return nil
}

func (cell *Cell) resources() []Step {
	steps := slices.DeleteFunc(slices.Collect(maps.Keys(cell.root.steps)), func(step Step) bool {
		_, is := step.(resource)
		return !is
	})
	slices.SortFunc(steps, func(a, b Step) int { return strings.Compare(cell.root.steps[a].key, cell.root.steps[b].key) })
	return steps
}
