package lazy

import lru "github.com/hashicorp/golang-lru/v2"

// Memo keeps up to so many results of a pure function. It is safe for concurrent use.
func Memo[K comparable, V any](most int, compute func(K) V) func(K) V {
	kept, _ := lru.New[K, V](max(most, 1)) // It refuses only a size under 1.
	return func(key K) V {
		value, found := kept.Peek(key)
		if !found {
			value = compute(key)
			kept.Add(key, value)
		}
		return value
	}
}
