// Package lists has what package slices lacks.
package lists

// At gives the zero value past either end. A list from a saved file may be short.
func At[T any](list []T, i int) (item T) {
	if i >= 0 && i < len(list) {
		item = list[i]
	}
	return item
}

// Set marks the items.
func Set[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}
