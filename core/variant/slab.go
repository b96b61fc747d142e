package variant

// A slab hands out short lists from long ones. A raw trio keeps 40,000 variants, and allocating
// each one's parts took half of the time to change a filter.
type slab[T any] struct{ used []T }

// clone returns a list that appending cannot grow into its neighbours.
func (s *slab[T]) clone(items ...T) []T {
	const length = 256
	if len(s.used)+len(items) > cap(s.used) {
		s.used = make([]T, 0, max(length, 2*len(items)))
	}
	start := len(s.used)
	s.used = append(s.used, items...)
	return s.used[start:len(s.used):len(s.used)]
}

// extend adds an item to a list, in place if the list is the latest.
func (s *slab[T]) extend(list []T, item *T) []T {
	if len(list) == 0 {
		return s.clone(*item)
	} else if len(s.used) == cap(s.used) || &list[len(list)-1] != &s.used[len(s.used)-1] {
		return append(list, *item)
	}
	s.used = append(s.used, *item)
	return s.used[len(s.used)-len(list)-1 : len(s.used) : len(s.used)]
}
