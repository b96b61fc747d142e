package extract

import (
	"slices"
	"strings"

	"phenoweave/core/ontology"
	"phenoweave/core/phenotype/extract/prose"
)

// phenotypicAbnormality is the branch of HPO that holds signs, as against onsets or modes of inheritance.
const phenotypicAbnormality = "HP:0000118"

// A standing says how surely a label means its term. The lower wins.
type standing uint8

const (
	ownName standing = iota
	synonym
	// shortened is a name less its implied words, or one side of its slash.
	shortened
	guessed
)

type label struct {
	text     string
	key      key
	term     int32
	standing standing
	// next is another label with the same key, or 0.
	next int32
	// Its concepts are dictionary.concepts[from:to].
	from, to int32
}

// dictionary finds a term by the concepts of any of its names.
type dictionary struct {
	*vocabulary
	terms ontology.Ontology
	// labels starts with an unused one, so that 0 can mean none.
	labels   []label
	concepts []concept
	byKey    map[key]int32
	// mayBeKey has a bit for each key's hash, which spares most look-ups.
	mayBeKey [1 << 14]uint64
	// firstLabel is by term, whose labels stand together.
	firstLabel  []int32
	hasChildren []bool
	// The labels that have a concept are users[firstUser[c]:firstUser[c+1]].
	users, firstUser []int32
	// signatures is by label, and has a bit for each of its concepts: most labels are ruled out without being read.
	signatures []uint64
	anatomy    map[key]string
	// acronyms match only in capitals, or when they could be no word.
	acronyms map[string][]int32
	// verbatims are by their first two tokens.
	verbatims map[[2]string][]verbatim
}

func newDictionary(terms ontology.Ontology) *dictionary {
	labels := 3 * len(terms)
	d := &dictionary{
		vocabulary: newVocabulary(), terms: terms, labels: make([]label, 1, labels+1), concepts: make([]concept, 0, 4*labels),
		hasChildren: make([]bool, len(terms)), firstLabel: make([]int32, len(terms)), byKey: make(map[key]int32, labels),
		anatomy: map[key]string{}, acronyms: map[string][]int32{},
		verbatims: map[[2]string][]verbatim{},
	}
	var tokens []prose.Token
	add := func(text string, term int, s standing) {
		tokens = prose.Tokens(tokens[:0], text)
		d.addName(label{text: text, term: int32(term), standing: s}, tokens)
		if s == ownName {
			d.addVerbatim(int32(term), tokens)
		}
	}
	for i, isSign := range signs(terms) {
		if !isSign {
			continue
		}
		for _, parent := range terms[i].IsA {
			d.hasChildren[parent] = true
		}
		d.firstLabel[i] = int32(len(d.labels))
		add(terms[i].Name, i, ownName)
		for _, text := range terms[i].Synonyms {
			// HPO gives each fracture the name of its bone as a synonym.
			if !strings.HasPrefix(text, "bone ") || !strings.HasPrefix(terms[i].Name, "Fractured") {
				add(text, i, synonym)
			}
		}
		for _, text := range plainNames(terms[i].Name) {
			add(text, i, shortened)
		}
		if names := shorthand[terms[i].ID]; names != "" {
			for _, text := range strings.Split(names, "|") {
				add(text, i, synonym)
			}
		}
	}
	for _, name := range anatomy {
		d.anatomy[d.addAll(strings.Fields(name))] = name
	}
	d.indexUsers()
	return d
}

func (d *dictionary) indexUsers() {
	d.firstUser, d.signatures = make([]int32, len(d.traits)+2), make([]uint64, len(d.labels))
	for i := range d.labels {
		for _, c := range d.conceptsOf(&d.labels[i]) {
			d.firstUser[c+2]++
			d.signatures[i] |= 1 << (c & 63)
		}
	}
	for c := 1; c < len(d.firstUser); c++ {
		d.firstUser[c] += d.firstUser[c-1]
	}
	d.users = make([]int32, d.firstUser[len(d.firstUser)-1])
	for i := range d.labels {
		for _, c := range d.conceptsOf(&d.labels[i]) {
			d.users[d.firstUser[c+1]] = int32(i)
			d.firstUser[c+1]++
		}
	}
}

func (d *dictionary) conceptsOf(l *label) []concept { return d.concepts[l.from:l.to] }

func (d *dictionary) labelsUsing(c concept) []int32 { return d.users[d.firstUser[c]:d.firstUser[c+1]] }

// signs says which terms are phenotypic abnormalities. In an ontology without that branch, all are.
func signs(terms ontology.Ontology) []bool {
	root := int32(slices.IndexFunc(terms, func(t ontology.Term) bool { return t.ID == phenotypicAbnormality }))
	isSign, seen := make([]bool, len(terms)), make([]bool, len(terms))
	var visit func(term int32) bool
	visit = func(term int32) bool {
		if !seen[term] {
			seen[term] = true
			isSign[term] = root < 0 && !terms[term].Obsolete || slices.Contains(terms[term].IsA, root) ||
				slices.ContainsFunc(terms[term].IsA, visit)
		}
		return isSign[term]
	}
	for term := range terms {
		visit(int32(term))
	}
	return isSign
}

func (d *dictionary) addName(l label, tokens []prose.Token) {
	if len(tokens) == 1 && isAcronym(l.text) {
		if word := tokens[0].Text; !slices.Contains(d.acronyms[word], l.term) && !otherAcronyms[word] {
			d.acronyms[word] = append(d.acronyms[word], l.term)
		}
		return
	}
	from, slash, traits := len(d.concepts), 0, trait(0)
	for i, token := range tokens {
		if token.Text == "/" && len(d.concepts) > from {
			slash = len(d.concepts) - from
		}
		if token.Text == "both" {
			d.concepts = append(d.concepts, d.add("bilateral"))
		}
		if token.IsWord && !isJoining(l.text, tokens, i) {
			c := d.add(token.Text)
			d.concepts, traits = append(d.concepts, c), traits|d.traits[c]
		}
	}
	d.addLabel(l, from)
	whole := d.concepts[from:]
	if len(whole) == 0 {
		return
	}
	l.standing = shortened
	if traits&empty != 0 {
		d.addWithout(l, whole, func(i int) bool { return d.has(whole[i], empty) })
	}
	// "High blood ammonia levels" is written "high ammonia".
	isAmount := slices.Contains(whole, d.level) || whole[0] == d.increased || whole[0] == d.decreased
	if slices.Contains(whole, d.blood) && isAmount && !slices.Contains(whole, d.find("pressure")) {
		d.addWithout(l, whole, func(i int) bool { return d.has(whole[i], empty) || whole[i] == d.blood })
	}
	if traits&implied != 0 {
		d.addWithout(l, whole, func(i int) bool { return d.has(whole[i], empty|implied) })
	}
	if len(whole) > 1 && d.has(whole[0], assumed) && l.text == d.terms[l.term].Name && d.anyHas(whole[1:], lesion|telling) {
		from, guess := len(d.concepts), l
		guess.standing, d.concepts = guessed, append(d.concepts, whole[1:]...)
		d.addLabel(guess, from)
	}
	if slash > 0 && slash < len(whole) {
		d.addWithout(l, whole, func(i int) bool { return i == slash })
		d.addWithout(l, whole, func(i int) bool { return i == slash-1 })
	}
}

func (d *dictionary) addWithout(l label, whole []concept, isLeftOut func(i int) bool) {
	from := len(d.concepts)
	for i, c := range whole {
		if !isLeftOut(i) {
			d.concepts = append(d.concepts, c)
		}
	}
	kept := d.concepts[from:]
	lacksOnlyOnset := len(kept) == len(whole)-1 && isLeftOut(0) && whole[0] == d.congenital
	if len(kept) > 1 && !slices.Contains(kept, d.with) && (d.anyHas(kept, lesion|telling) || lacksOnlyOnset) {
		d.addLabel(l, from)
	}
}

// addLabel files a label under the concepts that were appended since from.
func (d *dictionary) addLabel(l label, from int) {
	var k key
	for _, c := range d.concepts[from:] {
		k += d.keys[c]
	}
	l.key, l.from, l.to, l.next = k, int32(from), int32(len(d.concepts)), d.labelWith(k)
	d.mayBeKey[k>>50] |= 1 << (k & 63)
	d.byKey[k], d.labels = int32(len(d.labels)), append(d.labels, l)
}

// labelWith gives the first of the labels with a key, or 0.
func (d *dictionary) labelWith(k key) int32 {
	if d.mayBeKey[k>>50]>>(k&63)&1 == 0 {
		return 0
	}
	return d.byKey[k]
}

func isAcronym(word string) bool {
	word = strings.TrimSuffix(word, "s")
	return len(word) > 1 && len(word) <= 6 && word == strings.ToUpper(word)
}

// isJoining tells the article from the A of "vitamin A".
func isJoining(text string, tokens []prose.Token, i int) bool {
	if len(tokens[i].Text) > len("appeared") {
		return false
	}
	return joiningWords[tokens[i].Text] && (i == 0 || !tokens[i-1].IsWord || text[tokens[i].Start:tokens[i].End] != "A")
}
