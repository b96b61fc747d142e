package names

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/catalog"
)

// A family is one disease as the catalogues split it: twins in OMIM and Orphanet, and numbered
// subtypes. No source lists them, so they are found by name.
type family struct {
	name    string
	members []int32
}

type families struct {
	list []family
	// byDisease numbers each disease's family, or is none.
	byDisease []int32
}

func (f *families) of(disease int32) *family {
	if f.byDisease[disease] == none {
		return nil
	}
	return &f.list[f.byDisease[disease]]
}

func groupFamilies(diseases []catalog.Disease) *families {
	stems, keys, byKey := make([]string, len(diseases)), make([]string, len(diseases)), lookup{}
	for i := range diseases {
		stems[i] = stem(diseases[i].Name)
		// OMIM inverts names that Orphanet does not: "Epilepsy, progressive myoclonic".
		keys[i] = strings.Join(slices.Sorted(slices.Values(words(stems[i]))), " ")
		byKey.add(keys[i], i)
	}
	f := &families{byDisease: slices.Repeat([]int32{none}, len(diseases))}
	for i := range diseases {
		members := byKey[keys[i]]
		if len(members) < 2 || f.byDisease[i] != none {
			continue
		}
		subtype := func(d int32) string { return nameKey(diseases[d].Name[len(stems[d]):]) }
		slices.SortStableFunc(members, func(a, b int32) int { return compareNaturally(subtype(a), subtype(b)) })
		inMixedCase := slices.IndexFunc(members, func(d int32) bool { return stems[d] != strings.ToUpper(stems[d]) })
		for _, member := range members {
			f.byDisease[member] = int32(len(f.list))
		}
		f.list = append(f.list, family{name: stems[members[max(inMixedCase, 0)]], members: members})
	}
	return f
}

// compareNaturally puts "2" before "10".
func compareNaturally(a, b string) int {
	for a != "" && b != "" {
		numberA, numberB := len(a)-len(strings.TrimLeft(a, digits)), len(b)-len(strings.TrimLeft(b, digits))
		if numberA > 0 && numberB > 0 && numberA != numberB {
			return cmp.Compare(numberA, numberB)
		}
		step := max(1, min(numberA, numberB))
		if order := cmp.Compare(a[:step], b[:step]); order != 0 {
			return order
		}
		a, b = a[step:], b[step:]
	}
	return cmp.Compare(len(a), len(b))
}

var (
	// subtypeWords stand before a subtype's number or letter.
	subtypeWords = []string{"type", "types", "group", "complementation", "subtype"}
	// countedWords take a number that is part of the name: trisomy 8 is no subtype of trisomy.
	countedWords = []string{"trisomy", "monosomy", "tetrasomy", "disomy", "chromosome", "factor", "component",
		"interleukin", "deletion", "duplication", "microdeletion", "microduplication", "vitamin", "complex"}
	// qualifierStarts may follow a subtype's number.
	qualifierStarts = []string{",", " with", " due ", " and ", " ("}
)

// stem cuts a disease's name before the part that tells it from its sibling subtypes.
func stem(name string) string {
	kept, previous := 0, ""
	for end := 0; end < len(name); {
		start := len(name) - len(strings.TrimLeftFunc(name[end:], isWordBreak))
		end = len(name) - len(strings.TrimLeftFunc(name[start:], func(r rune) bool { return !isWordBreak(r) }))
		word, rest := strings.ToLower(name[start:end]), strings.ToLower(name[end:])
		isLast := rest == "" || slices.ContainsFunc(qualifierStarts, func(q string) bool { return strings.HasPrefix(rest, q) })
		switch {
		case kept == 0:
		case word == "susceptibility" && strings.HasSuffix(name[:start], ", "),
			isLast && isSubtypeNumber(word) && !slices.Contains(countedWords, previous),
			isLast && len(word) <= 3 && slices.Contains(subtypeWords, previous):
			return name[:kept]
		case (word == "syndrome" || word == "disease") && (strings.HasPrefix(rest, ",") || strings.HasPrefix(rest, "-like")):
			return name[:end]
		}
		if !slices.Contains(subtypeWords, word) {
			kept = end
		}
		previous = word
	}
	return name
}

// isSubtypeNumber accepts 3, 73c, 2a1, iv and iib, and not the band 22q11.
func isSubtypeNumber(word string) bool {
	if suffix := strings.TrimLeft(word, digits); suffix != word {
		isBand := len(suffix) > 1 && strings.ContainsAny(suffix[:1], "pq")
		return len(word)-len(suffix) <= 3 && len(suffix) <= 2 && !isBand
	}
	suffix := strings.TrimLeft(word, "ivx")
	return suffix != word && word != "xy" && word != "xx" && (suffix == "" || len(suffix) == 1 && word != "in")
}
