package fetch

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/engine"
	"phenoweave/core/evaluate"
	"phenoweave/core/method"
	"phenoweave/core/rank"
)

// What a new bundle must keep of the last one's counts.
const (
	// keptShare allows for the genes, diseases and links that each release withdraws.
	keptShare = 0.95
	// looseShare is for what depends on which release of a source was taken, such as the interactions.
	looseShare = 0.6
	// hiddenLinks is how many links are hidden in turn.
	hiddenLinks = 1000
)

// measure is a count in the last bundle and in the new one.
type measure struct {
	name        string
	last, fresh int
	least       float64
}

func (m measure) isLoss() bool { return float64(m.fresh) < m.least*float64(m.last) }

func (m measure) String() string { return fmt.Sprintf("%s: %d, from %d", m.name, m.fresh, m.last) }

func compare(ctx context.Context, last, fresh *dataset.Contents, sample int) ([]measure, error) {
	var measures []measure
	add := func(name string, least float64, count func(*dataset.Contents) int) {
		measures = append(measures, measure{name, count(last), count(fresh), least})
	}
	add("Genes", keptShare, func(b *dataset.Contents) int { return len(b.Catalog.Genes) })
	add("Genes with a position", keptShare, func(b *dataset.Contents) int {
		return sum(b.Catalog.Genes, func(g catalog.Gene) int { return min(1, len(g.Loci)) })
	})
	add("Papers of genes", keptShare, func(b *dataset.Contents) int {
		return sum(b.Catalog.Genes, func(g catalog.Gene) int { return g.Papers })
	})
	add("Diseases", keptShare, func(b *dataset.Contents) int { return len(b.Catalog.Diseases) })
	add("Phenotype terms", keptShare, func(b *dataset.Contents) int { return len(b.Catalog.Terms) })
	add("Signs of diseases", keptShare, func(b *dataset.Contents) int {
		return sum(b.Catalog.Diseases, func(d catalog.Disease) int { return len(d.Features) })
	})
	add("Gene edges", keptShare, func(b *dataset.Contents) int { return len(b.GeneNetwork.Cols) / 2 })
	for _, name := range slices.Sorted(maps.Keys(last.Layers)) {
		add("Genes in the "+name+" layer", looseShare, func(b *dataset.Contents) (genes int) {
			if layer := b.Layers[name]; layer != nil {
				genes, _ = layer.Nearest.Counts()
			}
			return genes
		})
	}
	for _, column := range last.Catalog.Columns {
		add("Genes with a value for "+column.Name, looseShare, func(b *dataset.Contents) int {
			isUnknown := func(value float32) bool { return math.IsNaN(float64(value)) }
			return len(slices.DeleteFunc(slices.Clone(b.Catalog.Column(column.Name)), isUnknown))
		})
	}
	add("ClinVar alleles", keptShare, func(b *dataset.Contents) int {
		alleles, _ := dataset.ClinVar.Load(ctx, b.Source())
		return len(alleles)
	})
	inBoth := linkIDs(last.Catalog)
	inFresh := linkIDs(fresh.Catalog)
	maps.DeleteFunc(inBoth, func(id linkID, _ bool) bool { return !inFresh[id] })
	measures = append(measures, measure{"Links of the last bundle", len(last.Catalog.Links), len(inBoth), keptShare})
	found := measure{name: "Hidden links found in the first 0.5% of genes", least: keptShare}
	var err error
	if found.last, err = recovered(ctx, last, inBoth, sample); err == nil {
		found.fresh, err = recovered(ctx, fresh, inBoth, sample)
	}
	return append(measures, found), err
}

func sum[T any](list []T, count func(T) int) (total int) {
	for _, item := range list {
		total += count(item)
	}
	return total
}

// linkID names a link in any bundle.
type linkID struct {
	disease string
	entrez  int
}

func idOf(c *catalog.Catalog, link catalog.Link) linkID {
	return linkID{c.Diseases[link.Disease].ID, c.Genes[link.Gene].Entrez}
}

func linkIDs(c *catalog.Catalog) map[linkID]bool {
	ids := make(map[linkID]bool, len(c.Links))
	for _, link := range c.Links {
		ids[idOf(c, link)] = true
	}
	return ids
}

// recovered hides a sample of some OMIM links in turn, and counts those whose gene then ranks high. Links are
// in the order of their ids, so two bundles draw the same sample.
func recovered(ctx context.Context, contents *dataset.Contents, among map[linkID]bool, sample int) (int, error) {
	e, err := engine.Open(ctx, contents.Source())
	if err != nil {
		return 0, err
	}
	scorer, _, err := e.Scorer(ctx, api.Settings{})
	if err != nil {
		return 0, err
	}
	omim, err := evaluate.OneCatalogue(ctx, scorer.Knowledge, "OMIM")
	if err != nil {
		return 0, err
	}
	links := slices.DeleteFunc(slices.Clone(omim.Catalog.Links), func(link catalog.Link) bool {
		return !among[idOf(omim.Catalog, link)]
	})
	scorer = method.NewScorer(omim, scorer.Network, scorer.Settings)
	found, cut := 0, max(1, float64(len(omim.Catalog.Genes))/200)
	for _, link := range evaluate.Sample(links, sample, 1) {
		question := omim.Ask(link.Disease).Without(link.Gene, []int32{link.Disease})
		scores, err := scorer.Score(ctx, question)
		if err != nil {
			return 0, err
		}
		if rank.MeanRank(scores.Genes, link.Gene, omim.Unseeded(question)) <= cut {
			found++
		}
	}
	return found, nil
}
