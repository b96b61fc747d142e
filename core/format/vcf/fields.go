package vcf

import "bytes"

// cut is bytes.Cut for one byte.
func cut(text []byte, separator byte) (before, after []byte, found bool) {
	at := bytes.IndexByte(text, separator)
	if at < 0 {
		return text, nil, false
	}
	return text[:at], text[at+1:], true
}

// ends fills a list with where the first items of a text end, and returns as much of it as there are items.
func ends(list []int, text []byte, separator byte) []int {
	count := 0
	for i := 0; i <= len(text) && count < len(list); i++ {
		if i == len(text) || text[i] == separator {
			list[count] = i
			count++
		}
	}
	return list[:count]
}

// item returns one of the items whose ends are known, or nil.
func item(text []byte, ends []int, n int) []byte {
	switch {
	case uint(n) >= uint(len(ends)):
		return nil
	case n == 0:
		return text[:ends[0]]
	}
	return text[ends[n-1]+1 : ends[n]]
}

// nth returns an item of a list, or nil when the list is shorter or n is negative.
func nth(list []byte, separator byte, n int) []byte {
	if n < 0 {
		return nil
	}
	found, _, _ := cut(from(list, separator, n), separator)
	return found
}

// from returns a list without its first n items.
func from(list []byte, separator byte, n int) []byte {
	for ; n > 0 && list != nil; n-- {
		_, list, _ = cut(list, separator)
	}
	return list
}
