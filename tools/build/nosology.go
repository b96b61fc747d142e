package build

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"phenoweave/core/catalog"
	"phenoweave/tools/sources"
)

// Orphanet's words for inheritance and onset, as HPO terms.
var (
	inheritanceTerms = map[string]string{
		"Autosomal dominant": "HP:0000006", "Autosomal recessive": "HP:0000007", "X-linked recessive": "HP:0001419",
		"X-linked dominant": "HP:0001423", "Y-linked": "HP:0001450", "Mitochondrial inheritance": "HP:0001427",
		"Semi-dominant": "HP:0032113", "Oligogenic": "HP:0010983", "Multigenic/multifactorial": "HP:0001426",
	}
	onsetTerms = map[string]string{
		"Antenatal": "HP:0030674", "Neonatal": "HP:0003623", "Infancy": "HP:0003593", "Childhood": "HP:0011463",
		"Adolescent": "HP:0003621", "Adult": "HP:0003581", "Elderly": "HP:0003584",
	}
)

// Mondo's classes of disease that tell a cause.
const chromosomalClass, hereditaryClass = "MONDO:0019040", "MONDO:0003847"

var acquiredClasses = []string{
	"MONDO:0005550", // infectious
	"MONDO:0021669", // post-infectious
	"MONDO:0029000", // poisoning
	"MONDO:0016677", // toxic or drug-related embryofetopathy
	"MONDO:0043459", // radiation-induced
	"MONDO:0043543", // iatrogenic
	"MONDO:0700220", // related to transplantation
	"MONDO:0100366", // occupational
	"MONDO:0021178", // injury
	"MONDO:0007179", // autoimmune
}

// readNosology adds what Orphanet and Mondo say of the diseases: other names, equivalents and causes.
func (j *joined) readNosology(ctx context.Context) error {
	exact := map[int32][]int32{}
	for _, file := range []string{sources.OrphanetFile, sources.OrphanetAgesFile} {
		err := stream(ctx, j.paths[file], sources.ReadOrphanet, func(disorder sources.Disorder) {
			if number, kept := j.disease("ORPHA:" + disorder.Code); kept {
				j.addDisorder(&j.catalog.Diseases[number], disorder)
				exact[number] = append(exact[number], j.diseases(disorder.Mapped("OMIM", sources.ExactMapping))...)
			}
		})
		if err != nil {
			return err
		}
	}
	if err := j.readMondo(ctx); err != nil {
		return err
	}
	j.pairTwins(exact)
	for i := range j.catalog.Diseases {
		disease := &j.catalog.Diseases[i]
		if disease.Name == disease.ID && len(disease.Synonyms) > 0 {
			disease.Name = disease.Synonyms[0]
		}
		disease.Synonyms = distinctNames(disease.Synonyms, disease.Name)
		if strings.HasPrefix(disease.ID, "DECIPHER:") {
			disease.Cause = catalog.Chromosomal
		}
	}
	return nil
}

func (j *joined) addDisorder(disease *catalog.Disease, disorder sources.Disorder) {
	// An entry that Orphanet has withdrawn says so in its name.
	name := strings.TrimPrefix(strings.TrimPrefix(disorder.Name, "OBSOLETE: "), "NON RARE IN EUROPE: ")
	disease.Synonyms = append(append(disease.Synonyms, name), disorder.Synonyms...)
	disease.Subtypes = sources.SortedSet(append(disease.Subtypes, j.diseases(disorder.Mapped("OMIM", sources.BroaderMapping))...))
	if ids := disorder.Mapped("MONDO", sources.ExactMapping); len(ids) == 1 {
		const digits = 7
		number := strings.TrimPrefix(ids[0], "MONDO:")
		disease.MONDO = "MONDO:" + strings.Repeat("0", max(digits-len(number), 0)) + number
	}
	add := func(terms []int32, words []string, ids map[string]string) []int32 {
		for _, word := range words {
			if term, found := j.hpo.index[ids[word]]; found {
				terms = append(terms, term)
			}
		}
		return sources.SortedSet(terms)
	}
	disease.Inheritance = add(disease.Inheritance, disorder.Inheritance, inheritanceTerms)
	disease.Onset = add(disease.Onset, disorder.Onset, onsetTerms)
}

func (j *joined) readMondo(ctx context.Context) error {
	if j.paths[sources.MondoFile] == "" {
		return nil
	}
	mondo, err := readOBO(ctx, j.paths[sources.MondoFile])
	if err != nil {
		return err
	}
	for term, exact := range mondo.Exact {
		var ids []string
		for _, id := range exact.IDs {
			ids = append(ids, strings.Replace(id, "Orphanet:", "ORPHA:", 1))
		}
		for _, number := range j.diseases(ids) {
			// Orphanet's own mapping comes first.
			if disease := &j.catalog.Diseases[number]; !mondo.Terms[term].Obsolete {
				disease.MONDO = cmp.Or(disease.MONDO, mondo.Terms[term].ID)
			}
		}
	}
	index, ancestors, genes := mondo.Terms.Index(), mondo.Terms.Ancestors(), j.catalog.GenesByDisease()
	for i := range j.catalog.Diseases {
		disease := &j.catalog.Diseases[i]
		term, found := index[disease.MONDO]
		if !found {
			continue
		}
		disease.Synonyms = append(append(disease.Synonyms, mondo.Terms[term].Name), mondo.Exact[term].Synonyms...)
		var classes []string
		for _, above := range ancestors[term] {
			classes = append(classes, mondo.Terms[above].ID)
		}
		j.mondoClasses[int32(i)] = classes
		isA := func(class string) bool { return slices.Contains(classes, class) }
		switch {
		case isA(chromosomalClass):
			disease.Cause = catalog.Chromosomal
		case slices.ContainsFunc(acquiredClasses, isA) && !isA(hereditaryClass) && len(disease.Inheritance)+len(genes[i]) == 0 &&
			strings.HasPrefix(disease.ID, "ORPHA:"):
			disease.Cause = catalog.NonGenetic
		}
	}
	return nil
}

// pairTwins takes Orphanet's exact mappings to OMIM that are one to one, and then the remaining entries
// that are alone in their catalogues in having one Mondo id.
func (j *joined) pairTwins(exact map[int32][]int32) {
	diseases := j.catalog.Diseases
	pair := func(a, b int32) {
		if len(diseases[a].Twins)+len(diseases[b].Twins) > 0 {
			return
		}
		for _, twins := range [][2]int32{{a, b}, {b, a}} {
			disease, twin := &diseases[twins[0]], &diseases[twins[1]]
			disease.Twins = []int32{twins[1]}
			disease.Subtypes = slices.DeleteFunc(disease.Subtypes, func(subtype int32) bool { return subtype == twins[1] })
			if len(disease.Inheritance) == 0 {
				disease.Inheritance = twin.Inheritance
			}
		}
	}
	claims := map[int32]int{}
	for _, entries := range exact {
		for _, entry := range entries {
			claims[entry]++
		}
	}
	for disorder, entries := range exact {
		if len(entries) == 1 && claims[entries[0]] == 1 {
			pair(disorder, entries[0])
		}
	}
	for _, same := range j.diseasesByMondo() {
		if len(same) == 2 && catalogueOfID(diseases[same[0]].ID) != catalogueOfID(diseases[same[1]].ID) {
			pair(same[0], same[1])
		}
	}
}

func (j *joined) diseasesByMondo() map[string][]int32 {
	byMondo := map[string][]int32{}
	for i, disease := range j.catalog.Diseases {
		if disease.MONDO != "" {
			byMondo[disease.MONDO] = append(byMondo[disease.MONDO], int32(i))
		}
	}
	return byMondo
}

// distinctNames keeps one of the names that differ only in case and punctuation, and none that so repeats the main one.
func distinctNames(synonyms []string, name string) []string {
	key := func(text string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" ,-/", r) }), " ")
	}
	seen := map[string]bool{"": true, key(name): true}
	var distinct []string
	for _, synonym := range sources.SortedSet(synonyms) {
		if !seen[key(synonym)] {
			seen[key(synonym)], distinct = true, append(distinct, strings.Join(strings.Fields(synonym), " "))
		}
	}
	return distinct
}
