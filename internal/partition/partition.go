// Package partition divides a list by a key.
package partition

// By returns the items that share each key, in the order in which the keys first appear.
func By[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	position := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := position[k]; !seen {
			position[k], groups = len(groups), append(groups, nil)
		}
		groups[position[k]] = append(groups[position[k]], item)
	}
	return groups
}
