package links

import (
	"maps"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/phenotype"
	"phenoweave/core/scoring"
	"phenoweave/core/sparse"
)

// joiner adds claims to a copy of the bundle's catalog.
type joiner struct {
	*catalog.Catalog
	bundle *catalog.Catalog
	// added numbers the new diseases by id.
	added map[string]int32
	// conflicts has the links whose rows disagree on the mechanism.
	conflicts map[catalog.Link]bool
}

// Join returns the knowledge of a whole catalog and some tables that were resolved against it. The tables
// only add: no link of the bundle is lost or weighs less. Genes, terms and diseases keep their numbers.
func Join(whole *catalog.Catalog, before *scoring.Knowledge, tables []*Table) (*scoring.Knowledge, error) {
	j := &joiner{Catalog: new(*whole), bundle: whole, added: map[string]int32{}, conflicts: map[catalog.Link]bool{}}
	claims := 0
	for _, t := range tables {
		claims += len(t.claims)
	}
	j.Diseases, j.Links = slices.Clone(whole.Diseases), slices.Grow(slices.Clone(whole.Links), claims)
	j.Support = make(map[catalog.Link]catalog.LinkSupport, len(whole.Support)+claims)
	maps.Copy(j.Support, whole.Support)
	for _, t := range tables {
		for _, c := range t.claims {
			j.add(c, t.Name)
		}
	}
	if len(j.Diseases) > sparse.MaxSize {
		return nil, api.Errorf(api.TooLarge,
			"with these links there are %d diseases; the limit is %d", len(j.Diseases), sparse.MaxSize)
	}
	slices.SortFunc(j.Links, catalog.CompareLinks)
	var described []int32
	for d := range int32(len(j.Diseases)) {
		if j.isUndescribed(d) && len(j.Diseases[d].Features) > 0 {
			described = append(described, d)
		}
	}
	k := scoring.NewKnowledge(j.Catalog, before.DiseaseNetwork())
	k.SetDiseaseNetwork(phenotype.ExtendNetwork(before.DiseaseNetwork(), j.Catalog, k.Profiles, described))
	k.Regression = before.Regression
	return k, nil
}

// isUndescribed says that the bundle has no signs for a disease, so that a table's count.
func (j *joiner) isUndescribed(disease int32) bool {
	return int(disease) >= len(j.bundle.Diseases) || len(j.bundle.Diseases[disease].Features) == 0
}

func (j *joiner) add(c claim, source string) {
	link := catalog.Link{Disease: j.number(c.disease), Gene: c.gene}
	disease := &j.Diseases[link.Disease]
	if j.isUndescribed(link.Disease) {
		disease.Features = withTerms(slices.Clip(disease.Features), c.terms)
	}
	if disease.IsAdded || len(j.bundle.Diseases[link.Disease].Inheritance) == 0 {
		disease.Inheritance = union(disease.Inheritance, c.Inheritance)
	}
	j.curate(link, c.remarks, source)
	for _, twin := range disease.Twins {
		if _, has := j.bundle.FindLink(catalog.Link{Disease: twin, Gene: c.gene}); has {
			j.curate(catalog.Link{Disease: twin, Gene: c.gene}, c.remarks, source)
		}
	}
}

func (j *joiner) number(s *subject) int32 {
	if s.number != absent {
		return s.number
	}
	key := strings.ToUpper(s.id)
	number, seen := j.added[key]
	if !seen {
		number = int32(len(j.Diseases))
		j.added[key], j.Diseases = number, append(j.Diseases, catalog.Disease{ID: s.id, Name: s.name, IsAdded: true})
	}
	return number
}

func withTerms(features []catalog.Feature, terms []int32) []catalog.Feature {
	for _, term := range terms {
		at, has := slices.BinarySearchFunc(features, term, func(f catalog.Feature, term int32) int { return int(f.Term - term) })
		if !has {
			features = slices.Insert(features, at, catalog.Feature{Term: term})
		}
	}
	return features
}

// curate keeps the surest of a link's grades. A limited row's mode and mechanism count only where nothing surer is known.
func (j *joiner) curate(link catalog.Link, said *remarks, source string) {
	support := j.Support[link]
	if support.Curation == nil {
		_, has := j.bundle.FindLink(link)
		if support.Curation = (&catalog.Curation{IsNew: !has}); !has {
			j.Links = append(j.Links, link)
		}
		if !has && said.isRisk {
			support.Type = catalog.PolygenicLink
		}
	} else if support.Curation.IsNew && !said.isRisk {
		support.Type = catalog.UnknownLink
	}
	j.Support[link] = support
	curation := support.Curation
	if !slices.Contains(curation.Sources, source) {
		curation.Sources = append(curation.Sources, source)
	}
	wasLimited := curation.IsNew && curation.Validity <= catalog.Limited
	curation.Validity = max(curation.Validity, said.Validity)
	if said.Validity == catalog.Limited && !wasLimited {
		return
	}
	if said.Validity > catalog.Limited && wasLimited {
		curation.Inheritance, curation.Mechanism = nil, catalog.UnstatedMechanism
	}
	if !j.isVaguer(said.Inheritance, link.Disease) {
		curation.Inheritance = union(curation.Inheritance, said.Inheritance)
	}
	curation.ActiveCopy = max(curation.ActiveCopy, said.ActiveCopy)
	switch {
	case said.Mechanism == catalog.UnstatedMechanism || j.conflicts[link]:
	case curation.Mechanism == catalog.UnstatedMechanism || curation.Mechanism == said.Mechanism:
		curation.Mechanism = said.Mechanism
	default:
		curation.Mechanism, j.conflicts[link] = catalog.UnstatedMechanism, true
	}
}

// isVaguer spares a disease that is X-linked recessive or dominant a row that says only X-linked.
func (j *joiner) isVaguer(modes []int32, disease int32) bool {
	isExact := func(term int32) bool { return j.Terms[term].ID == xRecessive || j.Terms[term].ID == xDominant }
	return len(modes) == 1 && j.Terms[modes[0]].ID == xLinked && slices.ContainsFunc(j.Diseases[disease].Inheritance, isExact)
}
