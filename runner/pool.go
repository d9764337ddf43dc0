package runner

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// inParallel calls work for 0 to n-1 on several goroutines, and stops at the first error.
func inParallel(ctx context.Context, jobs, n int, work func(i int) error) error {
	group, running := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(jobs, n) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n && running.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := work(i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// guarded turns a panic into an error, so that a fault in one cell does not cost the others their results.
func guarded(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal fault: %v", fault)
		}
	}()
	return work()
}

// attempt reports whether work on a topic succeeded; if not, the cells have failed.
func (p *plan) attempt(cells []*cell, topic int, work func() error) bool {
	err := guarded(work)
	if err != nil {
		for _, c := range cells {
			p.fail(c, topic, err)
		}
	}
	return err == nil
}
