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

// knownGene is a gene of gene_info, with what HGNC and HPO add.
type knownGene struct {
	sources.GeneInfo
	hgnc       sources.Nomenclature
	hpoSymbols []string
	linked     bool
	// promising marks a gene that may soon have a disease.
	promising bool
}

// approved is the newest of HGNC's symbols that some source gives. HPO's is the newer unless HGNC has heard of it.
func (g *knownGene) approved() string {
	if g.Approved != "" {
		return g.Approved
	}
	former := slices.Concat(g.hgnc.Previous, g.hgnc.Aliases)
	for _, symbol := range slices.Sorted(slices.Values(g.hpoSymbols)) {
		if g.hgnc.ID == 0 || symbol != g.Symbol && !slices.Contains(former, symbol) {
			return symbol
		}
	}
	return g.hgnc.Symbol
}

func (g *knownGene) usualSymbol() string { return cmp.Or(g.approved(), g.Symbol) }

func (g *knownGene) coding() bool { return g.Coding || g.hgnc.Coding }

// formerSymbols were once its main name, so that older data files go by them.
func (g *knownGene) formerSymbols() []string {
	return slices.Concat(g.hgnc.Previous, g.hpoSymbols, []string{g.Symbol, g.hgnc.Symbol, g.usualSymbol()})
}

func (g *knownGene) entry(symbol string) catalog.Gene {
	without := func(names []string, unwanted string) []string {
		return slices.DeleteFunc(sources.SortedSet(names), func(name string) bool { return name == "" || name == unwanted })
	}
	name := cmp.Or(g.hgnc.Name, g.Name)
	// A gene that was renamed after this release of HGNC has its new name in gene_info.
	if g.Approved != "" && g.Approved != g.hgnc.Symbol {
		name = cmp.Or(g.Name, name)
	}
	return catalog.Gene{
		Entrez: g.Entrez, HGNC: g.hgnc.ID, Symbol: symbol, Name: name, Bands: g.Bands, NonCoding: !g.coding(),
		Aliases: without(slices.Concat(g.Synonyms, g.hgnc.Aliases, g.formerSymbols()), symbol),
		Ensembl: without(append([]string{g.hgnc.Ensembl}, g.Ensembl...), ""),
		UniProt: without(slices.Clone(g.hgnc.UniProt), ""),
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
	if err != nil {
		return err
	}
	if repeated != 0 {
		return api.Errorf(api.BadInput, "%s lists gene %d twice", path, repeated)
	}
	return stream(ctx, j.paths[sources.HGNCFile], sources.ReadHGNC, func(named sources.Nomenclature) {
		if j.known[named.Entrez] == nil && named.Coding && named.Entrez != 0 {
			j.known[named.Entrez] = &knownGene{GeneInfo: sources.GeneInfo{Entrez: named.Entrez, Symbol: named.Symbol}}
		}
		if gene := j.known[named.Entrez]; gene != nil && (gene.hgnc.ID == 0 || named.ID < gene.hgnc.ID) {
			gene.hgnc = named
		}
	})
}

// chooseGenes keeps every coding gene, and every other gene that has a disease or may soon have one.
func (j *joined) chooseGenes(context.Context) error {
	var kept []*knownGene
	for _, entrez := range slices.Sorted(maps.Keys(j.known)) {
		if gene := j.known[entrez]; gene.coding() || gene.linked || gene.promising {
			kept = append(kept, gene)
		}
	}
	if len(kept) == 0 || len(kept) > sparse.MaxSize {
		return api.Errorf(api.BadInput, "%s has %d coding or disease genes of humans, and a bundle holds from 1 to %d",
			j.paths[sources.GeneInfoFile], len(kept), sparse.MaxSize)
	}
	owners := symbolOwners(kept)
	j.byEntrez = map[int]int32{}
	for i, gene := range kept {
		symbol := gene.usualSymbol()
		if owners[strings.ToUpper(symbol)] != gene {
			j.report.miss("Symbols that several genes share (one keeps it, and the others go by LOC and their id)", symbol)
			symbol = "LOC" + strconv.Itoa(gene.Entrez)
		}
		j.catalog.Genes = append(j.catalog.Genes, gene.entry(symbol))
		j.byEntrez[gene.Entrez] = int32(i)
	}
	j.indexGenes(kept)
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

// noGene stands in an index for a name that several genes have had, or that a gene outside the catalog has.
const noGene = -1

func (j *joined) indexGenes(kept []*knownGene) {
	j.bySymbol, j.byEnsembl = map[string]int32{}, map[string][]int32{}
	// Without HGNC, nothing tells a gene's former symbols from its other aliases.
	hasHGNC := j.paths[sources.HGNCFile] != ""
	for i, gene := range kept {
		former := gene.formerSymbols()
		if !hasHGNC {
			former = append(former, gene.Synonyms...)
		}
		for _, symbol := range former {
			if earlier, taken := j.bySymbol[strings.ToUpper(symbol)]; taken && earlier != int32(i) {
				j.bySymbol[strings.ToUpper(symbol)] = noGene
			} else {
				j.bySymbol[strings.ToUpper(symbol)] = int32(i)
			}
		}
		for _, id := range j.catalog.Genes[i].Ensembl {
			j.byEnsembl[id] = append(j.byEnsembl[id], int32(i))
		}
	}
	for _, gene := range j.known {
		switch _, isKept := j.byEntrez[gene.Entrez]; {
		case isKept:
		case hasHGNC:
			j.bySymbol[strings.ToUpper(gene.hgnc.Symbol)] = noGene
		default:
			j.bySymbol[strings.ToUpper(gene.Symbol)] = noGene
		}
	}
	for i, gene := range j.catalog.Genes {
		j.bySymbol[strings.ToUpper(gene.Symbol)] = int32(i)
	}
	delete(j.bySymbol, "")
}

// geneNamed knows current symbols, and former ones that only one gene has had.
func (j *joined) geneNamed(symbol string) (int32, bool) {
	gene, found := j.bySymbol[strings.ToUpper(symbol)]
	return gene, found && gene != noGene
}

// match says how surely a source's row is about a gene.
type match int

const (
	byFormerSymbol match = iota + 1
	bySymbol
	byID
	byIDAndSymbol
)

// matchGenes finds the genes of a row that has an Ensembl id, a symbol or both. NCBI gives some ids to
// several genes, such as a gene and its readthrough.
func (j *joined) matchGenes(ensembl, symbol string) map[int32]match {
	matches := map[int32]match{}
	for _, gene := range j.byEnsembl[ensembl] {
		matches[gene] = byID
	}
	switch gene, found := j.geneNamed(symbol); {
	case !found:
	case matches[gene] == byID:
		matches[gene] = byIDAndSymbol
	case strings.EqualFold(j.catalog.Genes[gene].Symbol, symbol):
		matches[gene] = bySymbol
	case len(matches) == 0:
		matches[gene] = byFormerSymbol
	}
	return matches
}

// surest keeps, for each gene, the rows that match it best.
type surest[Row any] struct {
	matches []match
	rows    [][]Row
}

func newSurest[Row any](genes int) *surest[Row] {
	return &surest[Row]{make([]match, genes), make([][]Row, genes)}
}

func (s *surest[Row]) add(matches map[int32]match, row Row) {
	for gene, how := range matches {
		if how > s.matches[gene] {
			s.matches[gene], s.rows[gene] = how, nil
		}
		if how == s.matches[gene] {
			s.rows[gene] = append(s.rows[gene], row)
		}
	}
}
