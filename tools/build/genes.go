package build

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/sparse"
	"phenoweave/tools/sources"
)

// knownGene is a gene of gene_info, with what HPO adds.
type knownGene struct {
	sources.GeneInfo
	hpoSymbols []string
	linked     bool
}

// approved is HGNC's symbol, if some source gives it.
func (g *knownGene) approved() string {
	if g.Approved == "" && len(g.hpoSymbols) > 0 {
		return slices.Min(g.hpoSymbols)
	}
	return g.Approved
}

func (g *knownGene) usualSymbol() string { return cmp.Or(g.approved(), g.Symbol) }

func (g *knownGene) entry(symbol string) catalog.Gene {
	aliases := sources.SortedSet(slices.Concat(g.Synonyms, g.hpoSymbols, []string{g.Symbol, g.usualSymbol()}))
	return catalog.Gene{
		Entrez: g.Entrez, Symbol: symbol, Name: g.Name, Bands: g.Bands, Ensembl: sources.SortedSet(g.Ensembl),
		Aliases: slices.DeleteFunc(aliases, func(alias string) bool { return alias == symbol }),
	}
}

func (j *joined) readGenes(ctx context.Context) error {
	j.known = map[int]*knownGene{}
	path, repeated := j.paths[sources.GeneInfoFile], 0
	err := stream(ctx, path, sources.ReadGeneInfo, func(gene sources.GeneInfo) {
		if j.known[gene.Entrez] != nil {
			repeated = gene.Entrez
		}
		j.known[gene.Entrez] = &knownGene{GeneInfo: gene}
	})
	if err == nil && repeated != 0 {
		return api.Errorf(api.BadInput, "%s lists gene %d twice", path, repeated)
	}
	return err
}

// chooseGenes keeps every coding gene, and every other gene with a disease link.
func (j *joined) chooseGenes(context.Context) error {
	var kept []*knownGene
	for _, entrez := range slices.Sorted(maps.Keys(j.known)) {
		if gene := j.known[entrez]; gene.Coding || gene.linked {
			kept = append(kept, gene)
		}
	}
	if len(kept) == 0 || len(kept) > sparse.MaxSize {
		return api.Errorf(api.BadInput, "%s has %d coding or disease genes of humans, and a bundle holds from 1 to %d",
			j.paths[sources.GeneInfoFile], len(kept), sparse.MaxSize)
	}
	owners := symbolOwners(kept)
	j.byEntrez, j.bySymbol = map[int]int32{}, map[string]int32{}
	for i, gene := range kept {
		symbol := gene.usualSymbol()
		if owners[strings.ToUpper(symbol)] != gene {
			j.report.miss("Symbols that several genes share (one keeps it, and the others go by LOC and their id)", symbol)
			symbol = "LOC" + strconv.Itoa(gene.Entrez)
		}
		j.catalog.Genes = append(j.catalog.Genes, gene.entry(symbol))
		j.byEntrez[gene.Entrez], j.bySymbol[symbol] = int32(i), int32(i)
	}
	for i, gene := range kept {
		if _, taken := j.bySymbol[gene.Symbol]; !taken {
			j.bySymbol[gene.Symbol] = int32(i)
		}
	}
	return nil
}

// symbolOwners gives each symbol to one gene, because results and links name genes by symbol:
// to the gene that it is approved for, or else the first.
func symbolOwners(genes []*knownGene) map[string]*knownGene {
	owners := map[string]*knownGene{}
	for _, gene := range genes {
		symbol := strings.ToUpper(gene.usualSymbol())
		if owner := owners[symbol]; owner == nil || owner.approved() == "" && gene.approved() != "" {
			owners[symbol] = gene
		}
	}
	return owners
}

func (j *joined) readPositions(ctx context.Context) error {
	genes := j.catalog.Genes
	err := stream(ctx, j.paths[sources.PositionsFile], sources.ReadRefGene, func(transcript sources.Transcript) {
		gene, found := j.bySymbol[transcript.Symbol]
		if transcript.Entrez != 0 {
			gene, found = j.gene(transcript.Entrez, "refGene")
		}
		if found {
			genes[gene].Loci = append(genes[gene].Loci, transcript.Locus)
		}
	})
	for i := range genes {
		if genes[i].Loci = mergeLoci(genes[i].Loci, genes[i].Bands); len(genes[i].Loci) == 0 {
			j.report.miss("Genes with no position", genes[i].Symbol)
		}
	}
	return err
}

// mergeLoci joins overlapping transcripts. The first locus is the one to show: the longest on the
// chromosome that the gene's band names.
func mergeLoci(transcripts []catalog.Locus, bands []string) []catalog.Locus {
	slices.SortFunc(transcripts, func(a, b catalog.Locus) int {
		return cmp.Or(cmp.Compare(a.Chromosome, b.Chromosome), a.Start-b.Start)
	})
	var loci []catalog.Locus
	for _, next := range transcripts {
		if last := len(loci) - 1; last >= 0 && loci[last].Chromosome == next.Chromosome && next.Start <= loci[last].End {
			loci[last].End = max(loci[last].End, next.End)
		} else {
			loci = append(loci, next)
		}
	}
	elsewhere := func(locus catalog.Locus) int {
		if len(bands) > 0 && (strings.HasPrefix(bands[0], locus.Chromosome+"p") || strings.HasPrefix(bands[0], locus.Chromosome+"q")) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(loci, func(a, b catalog.Locus) int {
		return cmp.Or(elsewhere(a)-elsewhere(b), (b.End-b.Start)-(a.End-a.Start))
	})
	return loci
}
