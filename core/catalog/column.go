package catalog

// Column is a number for each gene, with the words that describe it.
type Column struct {
	Name, Label string
	// Source is the name of the data set that it comes from.
	Source string
	// Late marks a column that only the whole catalog has.
	Late bool
	// Values is by gene, and NaN where the source does not have the gene.
	Values []float32
}

// The columns that code refers to. A bundle may lack any of them, and have others.
const (
	// Residues is the length of a gene's longest protein.
	Residues = "residues"
	// Paralogues counts the other genes whose proteins align with its own.
	Paralogues = "paralogues"
	// Surveys counts its papers that name more than SurveyGenes genes. Only format 1 has it.
	Surveys = "surveys"

	// PLI is gnomAD's probability that the loss of one copy is not tolerated.
	PLI = "pli"
	// PRec is its probability that only the loss of both copies is not.
	PRec = "prec"
	// LOEUF is the upper bound of observed over expected loss-of-function variants.
	LOEUF = "loeuf"
	// MissenseZ is high where gnomAD has fewer missense variants than expected.
	MissenseZ = "missense-z"

	// Expression is log2(1 + TPM), averaged over tissues.
	Expression = "expression"
	// TissueSpecificity is tau: 0 for a gene that all tissues express alike, and 1 for one tissue only.
	TissueSpecificity = "tissue-specificity"
	// MouseClasses counts the classes of phenotype that mice show when their orthologue is mutated.
	MouseClasses = "mouse-classes"
	// PathogenicAlleles counts ClinVar's pathogenic and likely pathogenic alleles.
	PathogenicAlleles = "pathogenic-alleles"

	// The distinct variants that gnomAD expected and saw in its 125,748 exomes. Whole catalog only.
	ExpectedLoF      = "expected-lof"
	ObservedLoF      = "observed-lof"
	ExpectedMissense = "expected-missense"
	ObservedMissense = "observed-missense"

	// The chance of a new mutation, for each chromosome and generation. LoFRate has no frameshifts. Whole catalog only.
	SilentRate   = "mu-syn"
	MissenseRate = "mu-mis"
	LoFRate      = "mu-lof"
)

// Column returns a column's values, or nil when the catalog lacks it.
func (c *Catalog) Column(name string) []float32 {
	for _, column := range c.Columns {
		if column.Name == name {
			return column.Values
		}
	}
	return nil
}
