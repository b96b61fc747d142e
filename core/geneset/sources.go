package geneset

import (
	"context"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/ontology"
)

// GONamespaces are the parts of GO, by the ids that layers and sources of terms have.
var GONamespaces = map[string]string{"bp": "biological_process", "mf": "molecular_function", "cc": "cellular_component"}

// Library holds the sources of terms, and builds each when it is first used. It is safe for concurrent use.
type Library struct {
	Data dataset.Source
	// Genes counts the catalog's.
	Genes int
	// Evidence and Catalog load what the library shares with its caller. The catalog is the whole one.
	Evidence func(context.Context) (*dataset.Evidence, error)
	Catalog  func(context.Context) (*catalog.Catalog, error)

	// byKind is in the order of kinds.
	byKind [5]lazy.Value[*Collection]
	allGO  lazy.Value[[]Term]
}

// Source is a collection of terms, with its names.
type Source struct {
	*Kind
	*Collection
}

// Kind describes a source of terms.
type Kind struct {
	ID, Label string
	// Holds is what the bundle's credits say of it, and prefix starts its terms' ids.
	Holds, prefix string
	load          func(l *Library, ctx context.Context, id string) ([]Term, error)
}

var kinds = [...]Kind{
	{"bp", "GO biological process", "GO terms", "GO:", (*Library).goTerms},
	{"cc", "GO cellular component", "GO terms", "GO:", (*Library).goTerms},
	{"mf", "GO molecular function", "GO terms", "GO:", (*Library).goTerms},
	{"reactome", "Reactome pathway", "pathways", "R-", (*Library).pathways},
	{"hpo", "HPO phenotype", "phenotype terms", "HP:", (*Library).hpoTerms},
}

// goesBy takes its id in any letter case, and "go" for each part of GO.
func (k Kind) goesBy(name string) bool {
	name = strings.TrimSpace(name)
	return strings.EqualFold(name, k.ID) || strings.EqualFold(name+":", k.prefix)
}

func (l *Library) goTerms(ctx context.Context, aspect string) ([]Term, error) {
	evidence, err := l.Evidence(ctx)
	if err != nil {
		return nil, err
	}
	// Without parents a term would lack the genes of those below it, and its p would be wrong.
	if !slices.ContainsFunc(evidence.GO, func(term ontology.Term) bool { return len(term.IsA) > 0 }) {
		return nil, nil
	}
	all, err := l.allGO.Get(ctx, func() ([]Term, error) { return Propagate(evidence.GO, evidence.GOTerms), nil })
	var terms []Term
	for i, term := range all {
		if evidence.GO[i].Namespace == GONamespaces[aspect] && len(term.Genes) > 0 {
			terms = append(terms, term)
		}
	}
	return terms, err
}

func (l *Library) pathways(ctx context.Context, _ string) ([]Term, error) {
	sets, err := dataset.Pathways.Load(ctx, l.Data)
	return Flat(sets), err
}

func (l *Library) hpoTerms(ctx context.Context, _ string) ([]Term, error) {
	c, err := l.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	return Phenotypes(c), nil
}

// collection is empty when the bundle lacks the source.
func (l *Library) collection(ctx context.Context, kind int) (*Collection, error) {
	return l.byKind[kind].Get(ctx, func() (*Collection, error) {
		terms, err := kinds[kind].load(l, ctx, kinds[kind].ID)
		if err != nil && api.AsError(err).Code != api.NotIncluded {
			return nil, err
		}
		return NewCollection(terms, l.Genes), nil
	})
}

// Sources loads those with the ids, or all. The note names any that the bundle lacks.
func (l *Library) Sources(ctx context.Context, ids []string) (sources []Source, notes []string, err error) {
	for _, id := range ids {
		if !slices.ContainsFunc(kinds[:], func(kind Kind) bool { return kind.goesBy(id) }) {
			return nil, nil, api.Errorf(api.BadInput, "there is no source of terms %q: use go, bp, cc, mf, reactome or hpo", id)
		}
	}
	var missing []string
	for i, kind := range kinds {
		if len(ids) > 0 && !slices.ContainsFunc(ids, kind.goesBy) {
			continue
		}
		collection, err := l.collection(ctx, i)
		switch {
		case err != nil:
			return nil, nil, err
		case len(collection.Terms) == 0:
			missing = append(missing, kind.Label)
		default:
			sources = append(sources, Source{&kinds[i], collection})
		}
	}
	if len(sources) == 0 {
		return nil, nil, api.Errorf(api.NotIncluded, "these data have no terms to test: %s", strings.Join(missing, ", "))
	}
	if len(missing) > 0 {
		notes = append(notes, "Not tested, since these data lack them: "+strings.Join(missing, ", ")+".")
	}
	return sources, notes, nil
}

// Find is nil for an id that no source has.
func (l *Library) Find(ctx context.Context, id string) (*Term, error) {
	for i, kind := range kinds {
		if !strings.HasPrefix(id, kind.prefix) {
			continue
		}
		collection, err := l.collection(ctx, i)
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(collection.Terms, func(term Term) bool { return term.ID == id }); at >= 0 {
			return &collection.Terms[at], nil
		}
	}
	return nil, nil
}
