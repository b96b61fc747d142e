package sources

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ConstraintMetrics are the columns of gnomAD's constraint table that ReadConstraint keeps, in lower case.
var ConstraintMetrics = []string{"pli", "prec", "oe_lof_upper", "mis_z", "exp_lof", "obs_lof", "exp_mis", "obs_mis"}

// Measures are a gene's row of a table of numbers. A missing value is NaN.
type Measures struct {
	// Ensembl may be empty.
	Ensembl, Symbol string
	Values          []float32
}

// ReadConstraint visits the ConstraintMetrics of each canonical transcript of gnomAD 2.
func ReadConstraint(f File, visit func(Measures)) error {
	return f.records(append([]string{"gene", "canonical"}, ConstraintMetrics...), func(row record) error {
		if row.get("canonical") != "true" {
			return nil
		}
		return visitMeasures(row, ConstraintMetrics, visit)
	})
}

// Rates are the columns that ReadRates keeps.
var Rates = []string{"mu_syn", "mu_mis", "mu_lof"}

// ReadRates visits the Rates of each gene of ExAC's or gnomAD 2's table by gene.
func ReadRates(f File, visit func(Measures)) error {
	return f.records(append([]string{"gene"}, Rates...), func(row record) error { return visitMeasures(row, Rates, visit) })
}

func visitMeasures(row record, columns []string, visit func(Measures)) error {
	gene := Measures{Ensembl: row.get("gene_id"), Symbol: row.get("gene")}
	for _, column := range columns {
		value, err := measure(row.get(column))
		if err != nil {
			return err
		}
		gene.Values = append(gene.Values, value)
	}
	visit(gene)
	return nil
}

// Expression is a gene's median TPM in each of GTEx's tissues.
type Expression struct {
	Measures
	Tissues []string
}

// ReadExpression visits the genes of a GCT file.
func ReadExpression(f File, visit func(Expression)) error {
	const id, symbol, first = 0, 1, 2
	var tissues []string
	return f.rows(first, func(cells []string) error {
		if tissues == nil {
			// The line before the header has only the counts of rows and columns.
			if len(cells) > first {
				tissues = slices.Clone(cells[first:])
			}
			return nil
		}
		if err := requireColumns(cells, first+len(tissues)); err != nil {
			return err
		}
		gene := Measures{Ensembl: unversioned(cells[id]), Symbol: cells[symbol], Values: make([]float32, len(tissues))}
		for i := range tissues {
			value, err := measure(cells[first+i])
			if err != nil || !(value >= 0) {
				return notA(cells[first+i], "a level of expression")
			}
			gene.Values[i] = value
		}
		visit(Expression{gene, tissues})
		return nil
	})
}

func measure(text string) (float32, error) {
	if text == "NA" {
		return float32(math.NaN()), nil
	}
	value, err := strconv.ParseFloat(text, 32)
	if err != nil || math.IsInf(value, 0) {
		return 0, notA(text, "a number")
	}
	return float32(value), nil
}

// Orthologue is a row of MGI's table of human genes, with the classes of their mouse orthologues' phenotypes.
type Orthologue struct {
	Entrez  int
	Classes []string
}

var mouseTerm = regexp.MustCompile(`MP:[0-9]+`)

// ReadMouse visits the rows of HMD_HumanPhenotype.rpt, whose later columns have changed over the years.
func ReadMouse(f File, visit func(Orthologue)) error {
	const geneID = 1
	return f.rows(geneID+2, func(cells []string) error {
		id := strings.TrimSpace(cells[geneID])
		if id == "" {
			return nil
		}
		entrez, err := entrezID(id)
		if err == nil {
			visit(Orthologue{entrez, mouseTerm.FindAllString(strings.Join(cells, " "), -1)})
		}
		return err
	})
}
