package sources

import "strings"

// GeneInfo is a row of NCBI's gene_info.
type GeneInfo struct {
	Entrez int
	// Symbol is NCBI's. Approved is HGNC's, when the file gives it.
	Symbol, Approved string
	Name             string
	Synonyms         []string
	Ensembl          []string
	Bands            []string
	Coding           bool
	// Type is like protein-coding, snRNA or biological-region.
	Type string
}

// ReadGeneInfo visits each human gene.
func ReadGeneInfo(f File, visit func(GeneInfo)) error {
	const taxon, geneID, symbol, synonyms, xrefs, location, description, geneType, approved = 0, 1, 2, 4, 5, 7, 8, 9, 10
	return f.rows(approved+1, func(cells []string) error {
		if human, err := isHuman(cells[taxon]); !human {
			return err
		}
		entrez, err := entrezID(cells[geneID])
		if err != nil {
			return err
		}
		gene := GeneInfo{
			Entrez: entrez, Symbol: given(cells[symbol]), Approved: given(cells[approved]), Name: given(cells[description]),
			Synonyms: list(cells[synonyms], "|"), Bands: bands(cells[location]), Coding: cells[geneType] == "protein-coding",
			Type: cells[geneType],
		}
		if gene.Symbol == "" {
			return notA(cells[symbol], "a gene symbol")
		}
		for _, xref := range list(cells[xrefs], "|") {
			if id, found := strings.CutPrefix(xref, "Ensembl:"); found {
				gene.Ensembl = append(gene.Ensembl, id)
			}
		}
		visit(gene)
		return nil
	})
}

// bands keeps the cytoband labels of a map location, without the remarks that some carry.
func bands(location string) []string {
	var labels []string
	for word := range strings.FieldsFuncSeq(location, func(r rune) bool { return strings.ContainsRune("|;, ", r) }) {
		if strings.ContainsRune("123456789XY", rune(word[0])) && strings.ContainsAny(word, "pq") {
			labels = append(labels, word)
		}
	}
	return labels
}

// MIMEntry is a row of mim2gene_medgen that names a gene.
type MIMEntry struct {
	// ID is like OMIM:154700.
	ID     string
	Entrez int
	// IsGene marks the gene's own entry, and IsRisk a phenotype that the gene only makes likelier.
	IsGene, IsRisk bool
}

// ReadMIM2Gene visits the entries that have a gene.
func ReadMIM2Gene(f File, visit func(MIMEntry)) error {
	const mim, geneID, kind, comment = 0, 1, 2, 5
	return f.rows(comment+1, func(cells []string) error {
		if _, err := number(cells[mim], "a MIM number", 100_000); err != nil || given(cells[geneID]) == "" {
			return err
		}
		entrez, err := entrezID(cells[geneID])
		if err == nil {
			visit(MIMEntry{"OMIM:" + cells[mim], entrez, cells[kind] == "gene", strings.Contains(cells[comment], "susceptibility")})
		}
		return err
	})
}

// ReadGene2PubMed visits each pair of a human gene and a paper about it.
func ReadGene2PubMed(f File, visit func(entrez, pubMed int)) error {
	const taxon, geneID, paperID = 0, 1, 2
	return f.rows(paperID+1, func(cells []string) error {
		if human, err := isHuman(cells[taxon]); !human {
			return err
		}
		entrez, err := entrezID(cells[geneID])
		if err != nil {
			return err
		}
		paper, err := number(cells[paperID], "a PubMed id", 1)
		if err == nil {
			visit(entrez, paper)
		}
		return err
	})
}
