package engine

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/format/linktable"
	"phenoweave/core/intake"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/links"
	"phenoweave/core/names"
)

func lostLinks() error {
	return api.Errorf(api.NeedsLinks, "this analysis uses a table of your own links, which it does not carry: add that file again")
}

// linkState holds the user's tables of links by digest, and the engine of the last that were chosen.
type linkState struct {
	tables sync.Map
	joined lazy.Recent[*Engine]
}

// AddLinks reads a table of gene-disease links, and holds it under its digest. It changes no answer until
// WithLinks chooses it.
func (e *Engine) AddLinks(ctx context.Context, request api.LinksRequest, file io.Reader) (api.LinkTable, error) {
	// A second core loads the names while this one reads the file.
	awaitNames := meanwhile(func() (*names.Index, error) { return e.base.Names(ctx) })
	rows, notes, err := intake.FromSheet(request.Name, file, func(name string, text io.Reader) (*linktable.Table, error) {
		return linktable.Read(ctx, name, text)
	})
	if err != nil {
		return api.LinkTable{}, err
	}
	x, err := awaitNames()
	if err != nil {
		return api.LinkTable{}, err
	}
	table, err := links.Resolve(x, request.Name, rows)
	if err != nil {
		return api.LinkTable{}, err
	}
	table.Notes = append(table.Notes, notes...)
	e.links.tables.Store(table.Digest, table)
	return table.LinkTable, nil
}

// LinkTables lists the tables that are held, in no order.
func (e *Engine) LinkTables(context.Context, struct{}) (tables []api.LinkTable, _ error) {
	for _, held := range e.links.tables.Range {
		tables = append(tables, held.(*links.Table).LinkTable)
	}
	return tables, nil
}

// WithLinks returns the engine that answers queries with these Links: one that knows the bundle's links and
// those tables'. It shares this engine's networks, uploaded layer and variants. With no digest it is the bundle's own.
func (e *Engine) WithLinks(ctx context.Context, digests []string) (*Engine, error) {
	if len(digests) > api.MaxLinkTables {
		return nil, api.Errorf(api.TooLarge, "%d tables of links are too many; the limit is %d", len(digests), api.MaxLinkTables)
	}
	if digests = sortedDigests(digests); len(digests) == 0 {
		return e.base, nil
	}
	var tables []*links.Table
	key := strings.Join(digests, " ")
	for _, digest := range digests {
		held, _ := e.links.tables.Load(digest)
		table, isHeld := held.(*links.Table)
		if !isHeld {
			return nil, lostLinks()
		}
		tables, key = append(tables, table), key+"\n"+table.Name
	}
	return e.links.joined.Get(ctx, key, func() (*Engine, error) { return e.base.join(ctx, digests, tables) })
}

func sortedDigests(digests []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(digests)))
}

func (e *Engine) join(ctx context.Context, digests []string, tables []*links.Table) (*Engine, error) {
	x, err := e.Names(ctx)
	if err != nil {
		return nil, err
	}
	knowledge, err := links.Join(x.Catalog(), e.knowledge, tables)
	if err != nil {
		return nil, err
	}
	joined := newEngine(e.shared, wholeSource{e.source}, knowledge)
	joined.digests, joined.tables = digests, tables
	return joined, nil
}

// wholeSource serves an engine whose catalog is whole from the start.
type wholeSource struct{ dataset.Source }

func (wholeSource) CompleteCatalog(_ context.Context, c *catalog.Catalog) (*catalog.Catalog, error) {
	return c, nil
}

// checkLinks refuses a query that is meant for another engine, and says whose links this one has.
func (r *resolved) checkLinks(e *Engine, digests []string) {
	if len(digests) > 0 && !slices.Equal(sortedDigests(digests), e.digests) {
		r.fail(lostLinks())
	}
	for _, table := range e.tables {
		r.note("Your links in %s count beside those of the data: %s.", table.Name, table.Summary)
	}
}

// curationOf says what the user's tables say of a link, or is empty.
func (e *Engine) curationOf(link catalog.Link) string {
	curation := e.Catalog().Support[link].Curation
	if curation == nil {
		return ""
	}
	text := "also in your links, "
	if curation.IsNew {
		text = "from your links, "
	}
	if text += strings.Join(curation.Sources, ", "); curation.Validity != catalog.Ungraded {
		text += " (" + curation.Validity.String() + ")"
	}
	return text
}

func (e *Engine) linkEvidence(link catalog.Link) api.LinkEvidence {
	disease, support := &e.Catalog().Diseases[link.Disease], e.Catalog().Support[link]
	evidence := api.LinkEvidence{Source: e.linkSource(link), Type: support.Type.String(), Alleles: int(support.Alleles)}
	if support.Curation == nil || !support.Curation.IsNew {
		catalogue, _, _ := strings.Cut(disease.ID, ":")
		evidence.Catalogue = strings.Replace(catalogue, "ORPHA", "Orphanet", 1)
	}
	return evidence
}

// linkSource names where a link was read from.
func (e *Engine) linkSource(link catalog.Link) string {
	if curation := e.Catalog().Support[link].Curation; curation != nil && curation.IsNew {
		return "your " + strings.Join(curation.Sources, ", ")
	}
	return e.linkReleases()
}

// linkReleases names the bundle's sources of links.
func (e *Engine) linkReleases() string {
	var releases []string
	for _, source := range e.info.Sources {
		if source.HoldsLinks() {
			releases = append(releases, source.Name+" "+source.Release)
		}
	}
	return strings.Join(releases, " and ")
}
