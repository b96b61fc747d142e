package handover

import (
	"strconv"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

// object is JSON whose shape another tool's schema sets.
type object = map[string]any

// phEval has the three tables that PhEval's generate_*_result functions take, under their columns' names.
func (d Document) phEval() (string, error) {
	genes, variants, diseases := []object{}, []object{}, []object{}
	for _, row := range rowsOf(d.Ranking) {
		score := row.Score
		if row.Rank == 0 && len(d.Ranking.Rows) > 0 {
			// A known gene of the query stands above the candidates.
			score = max(score, 2*d.Ranking.Rows[0].Score)
		}
		identifier := d.Ensembl[row.Symbol]
		if identifier == "" {
			identifier = "NCBIGene:" + strconv.Itoa(row.Entrez)
		}
		genes = append(genes, object{"gene_symbol": row.Symbol, "gene_identifier": identifier, "score": float(score)})
		for _, v := range bestVariants(row) {
			variants = append(variants, object{
				"chrom": chromosomeOf(v), "start": v.Position, "end": v.LastBase(), "ref": v.Ref, "alt": v.Alt,
				"score": float(score), "grouping_id": row.Symbol,
			})
		}
	}
	for _, row := range d.Diseases {
		diseases = append(diseases, object{"disease_identifier": row.IDs[0], "score": float(row.Score)})
	}
	return report.IndentedJSON(object{"genes": genes, "variants": variants, "diseases": diseases})
}

func bestVariants(row api.Row) []api.Variant {
	if row.Genotype == nil {
		return nil
	}
	return row.Genotype.Variants
}

// float is written with an exponent, since PhEval refuses a column of scores that reads as whole numbers.
type float float64

func (f float) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(f), 'e', -1, 64), nil
}
