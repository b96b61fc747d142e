package catalog

import (
	"slices"
	"strings"
)

// Parent says whose copy of a gene is active.
type Parent uint8

// EitherParent is for a gene that is not imprinted.
const (
	EitherParent Parent = iota
	Mother
	Father
)

func (p Parent) String() string { return [...]string{"either parent", "mother", "father"}[p] }

// imprinted has the genes in which a single variant causes disease only on one parent's copy. The numbers
// are PubMed's, for the report of each. HPO marks too few diseases to go by.
var imprinted = map[string]Parent{
	"CDKN1C": Mother, // 8841187
	"DLK1":   Father, // 28324015
	"H19":    Mother, // 15314640
	"IGF2":   Father, // 26154720
	"KCNK9":  Mother, // 18678320
	"MAGEL2": Father, // 24076603
	"MEG3":   Mother, // 18176563
	"MKRN3":  Father, // 23738509
	"NDN":    Father, // 9354807
	"PLAGL1": Father, // 10655556
	"SDHAF2": Father, // 19628817
	"SDHD":   Father, // 10657297
	"SGCE":   Father, // 11528394
	"SNRPN":  Father, // 7512861
	"UBE3A":  Mother, // 8988171
}

// imprintedByDisease is for GNAS and its control regions, where each parent's copy gives other diseases (11784876).
var imprintedByDisease = map[string]Parent{
	"OMIM:103580": Mother, // Pseudohypoparathyroidism 1A
	"OMIM:603233": Mother, // Pseudohypoparathyroidism 1B
	"OMIM:612462": Mother, // Pseudohypoparathyroidism 1C
	"OMIM:612463": Father, // Pseudopseudohypoparathyroidism
	"OMIM:166350": Father, // Progressive osseous heteroplasia
}

// imprintingDisorders are mostly caused by a deletion, by disomy or by a fault of methylation.
var imprintingDisorders = []string{
	"OMIM:105830", // Angelman syndrome
	"OMIM:130650", // Beckwith-Wiedemann syndrome
	"OMIM:176270", // Prader-Willi syndrome
	"OMIM:180860", // Silver-Russell syndrome
	"OMIM:601410", // Transient neonatal diabetes 1
	"OMIM:603233", // Pseudohypoparathyroidism 1B
	"OMIM:608149", // Kagami-Ogata syndrome
	"OMIM:616222", // Temple syndrome
}

// IsImprintingDisorder also knows Orphanet's subtypes, whose names give their cause.
func (d *Disease) IsImprintingDisorder() bool {
	inName := func(word string) bool { return strings.Contains(d.Name, word) }
	return slices.Contains(imprintingDisorders, d.ID) ||
		slices.ContainsFunc([]string{"imprinting", "hypomethylation", "hypermethylation", "uniparental disomy"}, inName)
}

// sparingMales has the X-linked genes whose disease needs two kinds of cell, as a heterozygous female has.
var sparingMales = map[string]bool{
	"EFNB1":  true, // 15124102
	"PCDH19": true, // 18469813
}

const autosomalRecessive = "HP:0000007"

// ActiveCopy says whose copy a single variant must be on to cause a link's disease. With a disease
// under 0, it speaks of the gene in general.
func (c *Catalog) ActiveCopy(link Link) Parent {
	ofGene := imprinted[c.Genes[link.Gene].Symbol]
	if link.Disease < 0 {
		return ofGene
	}
	if curation := c.Support[link].Curation; curation != nil && curation.ActiveCopy != EitherParent {
		return curation.ActiveCopy
	}
	for _, entry := range append([]int32{link.Disease}, c.Diseases[link.Disease].Twins...) {
		if parent, listed := imprintedByDisease[c.Diseases[entry].ID]; listed {
			return parent
		}
	}
	if ofGene == EitherParent {
		return ofGene
	}
	isOther := func(term int32) bool { return c.Terms[term].ID != autosomalRecessive }
	if modes := c.Inheritance(link); len(modes) > 0 && !slices.ContainsFunc(modes, isOther) {
		return EitherParent
	}
	return ofGene
}

// SparesMales says that a gene's disease affects heterozygous females, and hardly their hemizygous fathers and brothers.
func (c *Catalog) SparesMales(gene int32) bool { return sparingMales[c.Genes[gene].Symbol] }
