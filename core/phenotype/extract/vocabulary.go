package extract

import (
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// A concept numbers a meaning: the words that share a stem, and those that can stand for them.
type concept int32

// unknown is a word that no name has.
const unknown concept = 0

// A key identifies a set of concepts, in any order: it is the sum of their hashes.
type key uint64

// hash is SplitMix64's finaliser. Without the offset, twice one concept's key is often another's.
func (c concept) hash() key {
	z := uint64(c)*0x9e3779b97f4a7c15 + 0x2545f4914f6cdd1d
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return key(z ^ z>>31)
}

type trait uint16

const (
	empty trait = 1 << iota
	implied
	assumed
	lesion
	vague
	passing
	exact
	replaceable
	closing
	grade
	hollow
	course
	ordinal
	reversing
	// telling marks a word that is built as the names of diseases are.
	telling
)

// A fallback can replace a word where a name matches nothing. The lower rank is tried first.
type fallback struct {
	// meaning is that of its last word.
	meaning concept
	key     key
	rank    int
	isWider bool
}

type vocabulary struct {
	byWord, byStem map[string]concept
	// traits and keys are by concept.
	traits []trait
	keys   []key
	// parts are what a word of wholes is made of.
	parts map[concept][]concept
	// words are in the order in which they were added.
	words []string
	// byOpening has the longer words by their first two letters.
	byOpening                              map[[2]byte][]string
	fallbacks                              map[concept][]fallback
	abnormal, with, congenital, long, bone concept
	blood, level, increased, decreased     concept
}

func newVocabulary() *vocabulary {
	const expected = 12_000
	v := &vocabulary{byWord: make(map[string]concept, expected), byStem: make(map[string]concept, expected)}
	v.byOpening, v.parts = map[[2]byte][]string{}, map[concept][]concept{}
	v.newConcept()
	for _, word := range strings.Fields(apartWords) {
		v.byWord[word] = v.newConcept()
	}
	for _, line := range strings.Split(strings.TrimSpace(sameMeaning), "\n") {
		words := strings.Fields(line)
		meaning := v.add(words[0])
		for _, word := range words[1:] {
			v.byStem[prose.Stem(word)] = meaning
		}
	}
	for line := range strings.Lines(strings.TrimSpace(wholes)) {
		words := strings.Fields(line)
		whole, sum := v.add(words[0]), v.addAll(words[1:])
		v.keys[whole], v.parts[whole] = sum, []concept{v.add(words[1]), v.add(words[2])}
	}
	for _, list := range []struct {
		trait trait
		words string
	}{
		{empty, emptyWords}, {implied, impliedWords}, {assumed, assumedWords}, {vague, vagueWords}, {passing, passingWords},
		{lesion, lesionWords + " " + abnormalWords + " " + siteLesions}, {exact, exactWords}, {closing, closingWords},
		{grade, severityWords}, {hollow, hollowWords}, {course, courseWords}, {ordinal, ordinalWords}, {reversing, reversingWords},
	} {
		for _, word := range strings.Fields(list.words) {
			c := v.add(word)
			v.traits[c] |= list.trait
		}
	}
	v.abnormal, v.with, v.congenital, v.fallbacks = v.add("abnormal"), v.add("with"), v.add("congenital"), map[concept][]fallback{}
	v.blood, v.level, v.increased, v.decreased = v.add("blood"), v.add("level"), v.add("increased"), v.add("decreased")
	v.long, v.bone = v.add("long"), v.add("bone")
	v.addFallbacks()
	return v
}

func (v *vocabulary) addFallbacks() {
	rank := 0
	add := func(word string, f fallback) {
		c := v.add(word)
		f.rank, rank = rank, rank+1
		v.traits[c], v.fallbacks[c] = v.traits[c]|replaceable, append(v.fallbacks[c], f)
	}
	for line := range strings.Lines(strings.TrimSpace(fallbacks)) {
		words := strings.Fields(line)
		for _, others := range words[1:] {
			parts := strings.Split(others, "+")
			add(words[0], fallback{key: v.addAll(parts), meaning: v.add(parts[len(parts)-1])})
		}
	}
	for _, word := range strings.Fields(abnormalWords + " " + closingWords) {
		add(word, fallback{key: v.keys[v.abnormal], meaning: v.abnormal})
	}
	for _, word := range strings.Fields(siteLesions) {
		add(word, fallback{key: v.keys[v.abnormal], isWider: true})
	}
}

func (v *vocabulary) newConcept() concept {
	c := concept(len(v.traits))
	v.traits, v.keys = append(v.traits, 0), append(v.keys, c.hash())
	return c
}

func (v *vocabulary) add(word string) concept {
	c, known := v.byWord[word]
	if known {
		return c
	}
	stem := prose.Stem(word)
	if c, known = v.byStem[stem]; !known {
		c = v.newConcept()
		v.byStem[stem] = c
		// "Toenail" has the key of "toe nail", and so of "nail of the toe".
		if first, rest := cutCompound(word); first != "" {
			sum := v.addAll([]string{first, rest})
			v.keys[c] = sum
		}
	}
	v.words = append(v.words, word)
	if len(word) >= shortestMisspelt-1 {
		opening := [2]byte{word[0], word[1]}
		v.byOpening[opening] = append(v.byOpening[opening], word)
	}
	if v.byWord[word] = c; looksLikeSign(word) {
		v.traits[c] |= telling
	}
	return c
}

func (v *vocabulary) addAll(words []string) (sum key) {
	for _, word := range words {
		c := v.add(word)
		sum += v.keys[c]
	}
	return sum
}

func (v *vocabulary) find(word string) concept {
	if c, known := v.byWord[word]; known {
		return c
	}
	return v.byStem[prose.Stem(word)]
}

func (v *vocabulary) has(c concept, t trait) bool { return c != mark && v.traits[c]&t != 0 }

func (v *vocabulary) isLesion(c concept) bool { return v.has(c, lesion|telling) }

func (v *vocabulary) anyHas(concepts []concept, t trait) bool {
	for _, c := range concepts {
		if v.has(c, t) {
			return true
		}
	}
	return false
}
