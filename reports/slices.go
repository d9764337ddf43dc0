package reports

import (
	"context"
	"slices"

	"ozet/internal/parallel"
)

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func setOf[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

func inParallel[T any](jobs int, items []T, work func(T)) {
	_ = parallel.Each(context.Background(), jobs, len(items), func(i int) error { work(items[i]); return nil }) // nothing can fail
}
