// Package catalog holds the genes, diseases and phenotype terms that a network's rows stand for.
package catalog

import (
	"hash/fnv"
	"slices"

	"phenoweave/core/ontology"
)

// Catalog numbers genes and diseases by their place in its lists. A brief catalog has only what a
// first ranking needs, and leaves empty the fields that are marked "whole only".
type Catalog struct {
	// Genes are sorted by Entrez id, then symbol; Diseases by id; Links by disease, then gene.
	// The diseases that a user's links add come after the bundle's.
	Genes    []Gene
	Diseases []Disease
	Links    []Link
	// Terms is HPO. It is empty when no disease has features.
	Terms ontology.Ontology
	// Assembly is that of the genes' loci, such as GRCh38.
	Assembly string
	// Cytobands are by assembly, each chromosome's from pter to qter. Whole only, but for Assembly's.
	Cytobands map[string][]Cytoband
	// Columns are numbers by gene. Those that no ranking by phenotype uses are whole only.
	Columns []Column
	// Support has the links of which more is known than that they exist.
	Support map[Link]LinkSupport
}

// Gene is a gene with every name that it goes by.
type Gene struct {
	// Entrez is 0 for a gene that only a user's network knows.
	Entrez int
	Symbol string
	Name   string
	// HGNC is the number of its HGNC id, or 0. It is whole only, as are Aliases, Ensembl and UniProt.
	HGNC    int
	Aliases []string
	Ensembl []string
	UniProt []string
	// Bands label its Loci, as 15q21.1, 6p22.1-p21.33 or MT. A gene with no locus has NCBI's labels.
	Bands []string
	// Loci has one entry for each place on the primary assembly; a gene shared by X and Y has two.
	Loci []Locus
	// Loci37 are its places on GRCh37. Whole only.
	Loci37 []Locus
	// NonCoding marks an RNA gene or other locus that makes no protein.
	NonCoding bool
	// Papers counts the publications that NCBI links to the gene.
	Papers int
	// Truncating and Altering are as in LinkSupport, for all of its alleles. Whole only.
	Truncating, Altering int32
}

// SurveyGenes is the most genes that a paper names without being a survey.
const SurveyGenes = 20

// Locus is a span that counts from 1 and includes both ends.
type Locus struct {
	// Chromosome is 1 to 22, X, Y or MT.
	Chromosome string
	Start, End int
}

// Cytoband is one band of a chromosome.
type Cytoband struct {
	Locus
	// Name is like q21.1.
	Name string
}

// Disease is an entry of OMIM, Orphanet or DECIPHER, or of a user's own files.
type Disease struct {
	// ID is like OMIM:154700 or ORPHA:84.
	ID   string
	Name string
	// Features are its phenotypic abnormalities, sorted by term, without those that it is known to lack.
	Features []Feature
	// Inheritance and Onset are HPO terms in ascending order, from HPO's descriptions and from Orphanet.
	Inheritance, Onset []int32
	// Twins are the other catalogue's entries for exactly the same disease, in ascending order.
	Twins []int32
	// Subtypes are the OMIM entries that an Orphanet entry is broader than, in ascending order.
	Subtypes []int32
	// Alleles counts ClinVar's pathogenic alleles for it, which tell how often it is diagnosed.
	Alleles int32
	Cause   Cause
	// IsAdded marks one that only the user's own links have.
	IsAdded bool
	// MONDO is like MONDO:0007947, or empty. It is whole only, as are Synonyms.
	MONDO    string
	Synonyms []string
}

// Cause is what a source says of a disease's cause. A disease with no link may have any.
type Cause uint8

// The values are part of the bundle format.
const (
	UnstatedCause Cause = iota
	// Chromosomal is an aneuploidy, or a deletion or duplication of many genes.
	Chromosomal
	// NonGenetic is an infection, a poisoning or another acquired disease.
	NonGenetic
)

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

// LinkSupport says how far a link can be trusted. Its catalogue shows in the disease's id.
type LinkSupport struct {
	Type LinkType
	// Alleles counts ClinVar's pathogenic alleles of the gene for the disease.
	Alleles int32
	// Truncating and Altering count ClinVar's alleles that cut the protein short, and those that change
	// some residues. Whole only.
	Truncating, Altering int32
	// Curation is nil unless the user's own table has the link.
	Curation *Curation
}

// LinkType is how a gene bears on a disease, where the source of the links says so.
type LinkType uint8

// The values are part of the bundle format.
const (
	UnknownLink LinkType = iota
	MendelianLink
	// PolygenicLink is a gene that makes a disease more likely, or modifies it.
	PolygenicLink
)

// String gives the type in lower case, as exports spell it.
func (t LinkType) String() string { return [...]string{"unknown", "mendelian", "polygenic"}[t] }

// CompareLinks orders by disease, and then gene.
func CompareLinks(a, b Link) int {
	if a.Disease != b.Disease {
		return int(a.Disease - b.Disease)
	}
	return int(a.Gene - b.Gene)
}

// FindLink returns a link's place in Links.
func (c *Catalog) FindLink(link Link) (int, bool) {
	return slices.BinarySearchFunc(c.Links, link, CompareLinks)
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
