// Package parallel spreads numbered pieces of work over goroutines.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each calls work for 0 to n-1 on up to jobs goroutines, and stops at the first error.
func Each(ctx context.Context, jobs, n int, work func(i int) error) error {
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

// Map returns the values for 0 to n-1 in order, computed on all cores.
func Map[T any](n int, value func(i int) T) []T {
	values := make([]T, n)
	_ = Each(context.Background(), runtime.GOMAXPROCS(0), n, func(i int) error { // nothing here can fail
		values[i] = value(i)
		return nil
	})
	return values
}
