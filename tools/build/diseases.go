package build

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/sparse"
	"phenoweave/tools/sources"
)

// diseaseRows gathers what phenotype.hpoa says of one disease.
type diseaseRows struct {
	name, curated string
	observations  map[int32][]observation
	inheritance   []int32
}

func (j *joined) readDiseases(ctx context.Context) error {
	finder, err := j.readOntology(ctx, "HPO", j.paths[sources.HPOFile])
	if err != nil {
		return err
	}
	byID := map[string]*diseaseRows{}
	err = stream(ctx, j.paths[sources.PhenotypesFile], sources.ReadPhenotypes, func(row sources.Phenotype) {
		if !j.options.keepsDisease(row.Disease) {
			return
		}
		if byID[row.Disease] == nil {
			byID[row.Disease] = &diseaseRows{observations: map[int32][]observation{}}
		}
		byID[row.Disease].add(row, finder)
	})
	if err != nil {
		return err
	}
	// Such a disease stays, so that its genes still count as known disease genes.
	for _, link := range j.links {
		if byID[link.disease] == nil {
			j.report.miss("Linked diseases that phenotype.hpoa lacks (kept, with no name or phenotypes)", link.disease)
			byID[link.disease] = &diseaseRows{name: link.disease}
		}
	}
	if len(byID) > sparse.MaxSize {
		return api.Errorf(api.TooLarge, "the sources have %d diseases, and a bundle holds at most %d", len(byID), sparse.MaxSize)
	}
	ids := slices.Sorted(maps.Keys(byID))
	for _, id := range ids {
		j.catalog.Diseases = append(j.catalog.Diseases, byID[id].entry(id))
	}
	for _, link := range j.links {
		disease, _ := slices.BinarySearch(ids, link.disease)
		j.catalog.Links = append(j.catalog.Links, catalog.Link{Disease: int32(disease), Gene: j.byEntrez[link.entrez]})
	}
	j.catalog.Links, j.catalog.Terms = sortedLinks(j.catalog.Links), finder.terms
	return nil
}

func sortedLinks(links []catalog.Link) []catalog.Link {
	slices.SortFunc(links, func(a, b catalog.Link) int { return int(cmp.Or(a.Disease-b.Disease, a.Gene-b.Gene)) })
	return slices.Compact(links)
}

func (d *diseaseRows) add(row sources.Phenotype, finder *termFinder) {
	// A disease that was renamed keeps its old name on old rows.
	if cmp.Or(cmp.Compare(row.Curated, d.curated), cmp.Compare(row.DiseaseName, d.name)) > 0 {
		d.name, d.curated = row.DiseaseName, row.Curated
	}
	if row.Negated || row.Aspect != sources.Abnormality && row.Aspect != sources.Inheritance {
		return
	}
	term, found := finder.find(row.Term)
	if !found {
		return
	}
	if row.Aspect == sources.Inheritance {
		d.inheritance = append(d.inheritance, term)
	} else if seen := (observation{row.Cohort, row.Frequency}); !slices.Contains(d.observations[term], seen) {
		d.observations[term] = append(d.observations[term], seen)
	}
}

func (d *diseaseRows) entry(id string) catalog.Disease {
	disease := catalog.Disease{ID: id, Name: d.name, Inheritance: sources.SortedSet(d.inheritance)}
	for _, term := range slices.Sorted(maps.Keys(d.observations)) {
		if feature, present := pool(term, d.observations[term]); present {
			disease.Features = append(disease.Features, feature)
		}
	}
	return disease
}
