package phenotype

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"phenoweave/core/catalog"
	"phenoweave/core/internal/kernel"
)

// titles has each disease's name as a vector of length 1, in which rare words weigh most. Names
// hold what terms often miss: that two entries are numbered forms of one disease.
type titles struct {
	byDisease [][]*word
}

type word struct {
	diseases []uint16
	entries  []float32
	count    int
	rarity   float64
}

func newTitles(diseases []catalog.Disease) *titles {
	t, words := &titles{byDisease: make([][]*word, len(diseases))}, make(map[string]*word, len(diseases))
	all := make([]*word, 0, 6*len(diseases))
	for d := range diseases {
		first := len(all)
		all = appendWords(all, words, diseases[d].Name)
		t.byDisease[d] = all[first:]
	}
	for _, w := range words {
		w.rarity = math.Log(float64(len(diseases)+1) / float64(w.count))
		w.diseases, w.entries = make([]uint16, 0, w.count), make([]float32, 0, w.count)
	}
	for d, own := range t.byDisease {
		enter(uint16(d), own)
	}
	return t
}

// appendWords counts and appends the different words of a name.
func appendWords(all []*word, words map[string]*word, name string) []*word {
	first, text := len(all), make([]byte, 0, 64)
	for name != "" {
		// A lone letter numbers a subtype.
		if text, name = cutWord(text[:0], name); len(text) < 2 {
			continue
		}
		w := words[string(text)]
		if w == nil {
			w = new(word)
			words[string(text)] = w
		}
		if !slices.Contains(all[first:], w) {
			all = append(all, w)
			w.count++
		}
	}
	return all
}

// cutWord appends the letters that start a name, in lower case, and returns what follows the next character.
func cutWord(text []byte, name string) (word []byte, rest string) {
	for at, r := range name {
		switch lower := r | ' '; {
		case 'a' <= lower && lower <= 'z':
			text = append(text, byte(lower))
		case r >= utf8.RuneSelf && unicode.IsLetter(r):
			text = utf8.AppendRune(text, unicode.ToLower(r))
		default:
			return text, name[min(len(name), at+utf8.RuneLen(r)):]
		}
	}
	return text, ""
}

// NamedAfter lists the diseases that have a sign, and every word of its name in their own.
func (p *Profiles) NamedAfter(term int32) (diseases []uint16) {
	words, names := strings.FieldsFunc(strings.ToLower(p.terms[term].Name), isNoLetter), p.lowerNames()
	pairs := letterPairs(words...)
	for _, d := range p.byTerm[term] {
		if name := &names[d]; len(words) > 0 && pairs&^name.pairs == 0 &&
			!slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name.text, word) }) {
			diseases = append(diseases, d)
		}
	}
	return diseases
}

type lowerName struct {
	text  string
	pairs uint64
}

// letterPairs sets a bit for each two neighbouring bytes. A name that lacks one of a word's need not be searched,
// which saves a tenth of a patient's ranking.
func letterPairs(texts ...string) (pairs uint64) {
	for _, text := range texts {
		for i := 1; i < len(text); i++ {
			pairs |= 1 << ((7*text[i-1] + text[i]) % 64)
		}
	}
	return pairs
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

func lowerNames(diseases []catalog.Disease) []lowerName {
	names := make([]lowerName, len(diseases))
	for d := range diseases {
		text := strings.ToLower(diseases[d].Name)
		names[d] = lowerName{text, letterPairs(text)}
	}
	return names
}

func enter(disease uint16, own []*word) {
	var square float64
	for _, w := range own {
		square += float64(w.rarity * w.rarity)
	}
	for _, w := range own {
		w.diseases, w.entries = append(w.diseases, disease), append(w.entries, float32(w.rarity/math.Sqrt(square)))
	}
}

func (t *titles) addCosines(sums *kernel.Vector, disease int32, weight float32) {
	for _, w := range t.byDisease[disease] {
		at, _ := slices.BinarySearch(w.diseases, uint16(disease))
		kernel.Add(sums, w.diseases, w.entries, weight*w.entries[at])
	}
}
