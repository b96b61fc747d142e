// Package catalog holds the genes, diseases and phenotype terms that a network's rows stand for.
package catalog

import (
	"hash/fnv"

	"phenoweave/core/ontology"
)

// Catalog numbers genes and diseases by their place in its lists.
type Catalog struct {
	// Genes are sorted by Entrez id, then symbol; Diseases by id; Links by disease, then gene.
	Genes    []Gene
	Diseases []Disease
	Links    []Link
	// Terms is HPO. It is empty when no disease has features.
	Terms ontology.Ontology
	// Assembly is that of the genes' loci, such as GRCh38.
	Assembly string
}

// Gene is a gene with every name that it goes by.
type Gene struct {
	// Entrez is 0 for a gene that only a user's network knows.
	Entrez  int
	Symbol  string
	Name    string
	Aliases []string
	Ensembl []string
	UniProt []string
	// Bands are cytoband labels as NCBI gives them, such as 15q21.1 or 6p22.1-p21.33.
	Bands []string
	// Loci has one entry for each place on the primary assembly; a gene shared by X and Y has two.
	Loci []Locus
	// Papers counts the publications that NCBI links to the gene.
	Papers int
	Traits Traits
}

// Traits bear on how likely a gene is to cause any disease. Each is 0 where a bundle does not know it.
type Traits struct {
	// Residues is the length of its longest protein.
	Residues int32
	// Paralogues counts the other genes whose proteins align with its own.
	Paralogues int32
	// Surveys counts its papers that name more than SurveyGenes genes. Widely expressed genes have most.
	Surveys int32
}

// SurveyGenes is the most genes that a paper names without being a survey.
const SurveyGenes = 20

// Locus is a span that counts from 1 and includes both ends.
type Locus struct {
	// Chromosome is 1 to 22, X, Y or MT.
	Chromosome string
	Start, End int
}

// Disease is an entry of OMIM, Orphanet or DECIPHER, or of a user's own files.
type Disease struct {
	// ID is like OMIM:154700 or ORPHA:84.
	ID   string
	Name string
	// Features are its phenotypic abnormalities, sorted by term, without those that it is known to lack.
	Features []Feature
	// Inheritance has its mode-of-inheritance terms.
	Inheritance []int32
}

// Feature is a phenotype of a disease.
type Feature struct {
	Term int32
	// Percent of patients have it, from 1 to 100; 0 means not stated.
	Percent uint8
	// Patients is how many were counted for Percent (at most 255); 0 when it came with no count.
	Patients uint8
}

// Link says that a gene is behind a disease.
type Link struct {
	Disease, Gene int32
}

// GenesByDisease lists each disease's genes in ascending order.
func (c *Catalog) GenesByDisease() [][]int32 {
	genes := make([][]int32, len(c.Diseases))
	for _, link := range c.Links {
		genes[link.Disease] = append(genes[link.Disease], link.Gene)
	}
	return genes
}

// DiseasesByGene lists each gene's diseases in ascending order.
func (c *Catalog) DiseasesByGene() [][]int32 {
	diseases := make([][]int32, len(c.Genes))
	for _, link := range c.Links {
		diseases[link.Gene] = append(diseases[link.Gene], link.Disease)
	}
	return diseases
}

// GeneKeys returns a number for each gene that depends on its id alone, for breaking ties.
func (c *Catalog) GeneKeys() []uint32 {
	keys := make([]uint32, len(c.Genes))
	for i, gene := range c.Genes {
		if keys[i] = uint32(gene.Entrez); gene.Entrez == 0 {
			keys[i] = key(gene.Symbol)
		}
	}
	return keys
}

// DiseaseKeys is GeneKeys for diseases.
func (c *Catalog) DiseaseKeys() []uint32 {
	keys := make([]uint32, len(c.Diseases))
	for i, disease := range c.Diseases {
		keys[i] = key(disease.ID)
	}
	return keys
}

func key(name string) uint32 {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(name))
	return hash.Sum32()
}
