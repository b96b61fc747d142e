package sources

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"phenoweave/core/api"
)

// The files of a sources folder. Each but the last may also end in .gz.
const (
	GOFile            = "go-basic.obo"
	GeneInfoFile      = "gene_info"
	AnnotationsFile   = "gene2go"
	PapersFile        = "gene2pubmed"
	SequencesFile     = "uniprot.fasta"
	ProteinsFile      = "uniprot.tsv"
	HitsFile          = "sequence-hits.tsv"
	HGNCFile          = "hgnc_complete_set.txt"
	Genes38File       = "genes-grch38.gtf"
	Genes37File       = "genes-grch37.gtf"
	RefGeneFile       = "refGene.txt"
	Bands38File       = "cytoBand-grch38.txt"
	Bands37File       = "cytoBand-grch37.txt"
	DomainNamesFile   = "Pfam-A.clans.tsv"
	MondoFile         = "mondo.obo"
	OrphanetFile      = "en_product1.xml"
	OrphanetAgesFile  = "en_product9_ages.xml"
	ClinVarFile       = "clinvar.vcf"
	ConstraintFile    = "gnomad-constraint.txt"
	RatesFile         = "mutation-rates.txt"
	ExpressionFile    = "gtex-median-tpm.gct"
	MouseFile         = "HMD_HumanPhenotype.rpt"
	MouseTermsFile    = "VOC_MammalianPhenotype.rpt"
	StringFile        = "string-links.txt"
	StringNamesFile   = "string-info.txt"
	PathwaysFile      = "ReactomePathways.gmt"
	HPOFile           = "hp.obo"
	PhenotypesFile    = "phenotype.hpoa"
	GenePhenotypeFile = "genes_to_phenotype.txt"
	GeneDiseaseFile   = "genes_to_disease.txt"
	MIM2GeneFile      = "mim2gene_medgen"
	InteractomeFile   = "interactome.txt"
	ProteinInfoFile   = "protein.info.txt"
	ReleasesFile      = "releases.json"
)

// HoldsInteractions marks the entry of ReleasesFile that credits InteractomeFile.
const HoldsInteractions = "protein interactions"

// Find returns the path of a file in a sources folder, or "" when it is not there.
func Find(dir, name string) (string, error) {
	found := ""
	for _, path := range Spellings(dir, name) {
		if _, err := os.Stat(path); os.IsNotExist(err) {
			continue
		}
		if found != "" {
			return "", api.Errorf(api.BadInput, "both %s and %s exist: remove the one that should not be used", found, path)
		}
		found = path
	}
	return found, nil
}

// Spellings lists the paths that a file of a sources folder may have.
func Spellings(dir, name string) []string {
	path := filepath.Join(dir, name)
	return []string{path, path + ".gz"}
}

// HowToAlign tells a user how to make the one source that cannot be downloaded.
func HowToAlign(dir string) string {
	fasta, _ := Find(dir, SequencesFile)
	return fmt.Sprintf(`Align the proteins with DIAMOND (about four minutes):

  diamond makedb --in %[1]q --db %[2]q
  diamond blastp --query %[1]q --db %[2]q --sensitive -e 1e-6 -k 0 --masking 0 --out %[3]q

or build with --without seq`,
		cmp.Or(fasta, filepath.Join(dir, SequencesFile)), filepath.Join(dir, "proteins.dmnd"), filepath.Join(dir, HitsFile))
}
