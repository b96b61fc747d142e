package batch

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/phenotype/extract/scope"
)

// otherHeadings has the other names of a batch's columns. Each counts only in a table that lacks the column's own.
var otherHeadings = map[string][]string{
	"id":  strings.Fields("patientid patient caseid case probandid proband individualid individual subjectid sampleid"),
	"hpo": strings.Fields("hpoid hpoids hpoterm hpoterms hpos phenotype phenotypes observedhpo observedhpoids presenthpo"),
	"excluded": strings.Fields(`excludedhpo excludedhpoids excludedhpoterms excludedterms excludedphenotypes hpoexcluded
		negatedhpo negatedhpoids absenthpo absent negated`),
	"disease":    strings.Fields("diseases"),
	"genes":      strings.Fields("knowngenes seedgenes"),
	"candidates": strings.Fields("candidate candidategenes"),
	"vcf":        strings.Fields("vcfs vcffile vcfpath"),
	"ped":        strings.Fields("pedigree pedfile"),
	"region":     strings.Fields("regions"),
	"sex":        strings.Fields("gender"),
	"family":     strings.Fields("familyid fid"),

	// These are of a table of de novo mutations, where id may be the variant's.
	"proband":     strings.Fields("probandid sample sampleid patient patientid individual individualid subjectid case caseid child"),
	"chrom":       strings.Fields("chr chromosome"),
	"pos":         strings.Fields("position start"),
	"ref":         strings.Fields("reference refallele"),
	"alt":         strings.Fields("alternate altallele"),
	"symbol":      strings.Fields("gene genesymbol genename generefgene"),
	"consequence": strings.Fields("csq cq effect functionclass exonicfuncrefgene"),
}

func withOtherHeadings(columns []string) []string {
	all := slices.Clone(columns)
	for _, column := range columns {
		all = append(all, otherHeadings[column]...)
	}
	return all
}

// standsFor reports the heading of a column, or of one of a list's several, such as hpo1 and hpo2.
func standsFor(t *table.Table, heading, column string, isList bool) bool {
	key := table.Key
	if isList {
		key = table.Stem
	}
	for _, name := range slices.Concat([]string{table.Key(column)}, otherHeadings[column]) {
		if slices.ContainsFunc(t.Headings, func(other string) bool { return key(other) == name }) {
			return key(heading) == name
		}
	}
	return false
}

var statusHeadings = strings.Fields("status hpostatus present presence observed qualifier")

// checkStatus refuses a row that denies a phenotype in a column that a batch does not read.
func checkStatus(heading, cell string) error {
	if table.IsBlank(cell) || !slices.Contains(statusHeadings, table.Stem(heading)) {
		return nil
	}
	// A negative status is more often that of a test.
	if status, _ := scope.Label(cell); status != api.SignAbsent || table.Key(cell) == "negative" {
		return nil
	}
	return fmt.Errorf("%s in the column %s may deny a phenotype: list absent ones in a column named excluded",
		wording.Quote(cell), wording.Quote(heading))
}
