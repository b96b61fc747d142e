package differential

import (
	"strconv"
	"strings"

	"phenoweave/core/api"
)

// Header names the cells of Cells.
var Header = []string{"rank", "ids", "name", "score", "genes", "inheritance", "genotype", "remarks"}

// Cells has a row for each ranked disease.
func Cells(d api.Differential) [][]string {
	rows := make([][]string, len(d.Rows))
	for i, row := range d.Rows {
		var remarks []string
		if row.Known {
			remarks = append(remarks, "Already linked")
		}
		if row.Reason != "" {
			remarks = append(remarks, row.Reason)
		}
		if row.Curation != "" {
			remarks = append(remarks, row.Curation)
		}
		if row.Cause != "" {
			remarks = append(remarks, row.Cause)
		}
		if len(row.Conflicts) > 0 {
			remarks = append(remarks, "Usually has, and the patient lacks: "+strings.Join(row.Conflicts, ", "))
		}
		rows[i] = []string{
			strconv.Itoa(row.Rank), strings.Join(row.IDs, ";"), row.Name, strconv.FormatFloat(row.Score, 'g', 4, 64), strings.Join(row.Genes, ";"),
			strings.Join(row.Inheritance, ";"), row.Genotype, strings.Join(remarks, ". "),
		}
	}
	return rows
}
