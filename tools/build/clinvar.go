package build

import (
	"cmp"
	"context"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
	"phenoweave/tools/sources"
)

// readClinVar gives each allele to one gene, and counts alleles for genes, diseases and links.
func (j *joined) readClinVar(ctx context.Context) error {
	c := j.catalog
	places, byMondo, linked := genome.NewMap(c, genome.GRCh38), j.diseasesByMondo(), c.DiseasesByGene()
	var rows []sources.ClinVarAllele
	err := stream(ctx, j.paths[sources.ClinVarFile], sources.ReadClinVar, func(row sources.ClinVarAllele) {
		for _, id := range row.Mondo {
			for _, disease := range byMondo[id] {
				row.Diseases = append(append(row.Diseases, disease), c.Diseases[disease].Twins...)
			}
		}
		row.Diseases = sources.SortedSet(row.Diseases)
		row.Gene = geneOfAllele(row.Allele, places, linked)
		row.Position37 = j.lift.position(row.Chromosome, row.Position)
		rows = append(rows, row)
	})
	if err != nil || rows == nil {
		return err
	}
	slices.SortFunc(rows, func(a, b sources.ClinVarAllele) int { return dataset.CompareAlleles(a.Allele, b.Allele) })
	alleles, byGene := make([]dataset.Allele, len(rows)), make([][]sources.ClinVarAllele, len(c.Genes))
	for i, row := range rows {
		if alleles[i] = row.Allele; row.Gene != noGene {
			byGene[row.Gene] = append(byGene[row.Gene], row)
		}
	}
	j.alleles = make([]float32, len(c.Genes))
	for gene, own := range byGene {
		j.alleles[gene] = float32(len(own))
		for _, row := range own {
			switch row.Consequence {
			case sources.Truncating:
				c.Genes[gene].Truncating++
			case sources.Altering:
				c.Genes[gene].Altering++
			}
		}
		byCatalogue := map[string][]int32{}
		for _, disease := range linked[gene] {
			prefix := catalogueOfID(c.Diseases[disease].ID)
			byCatalogue[prefix] = append(byCatalogue[prefix], disease)
		}
		for _, diseases := range byCatalogue {
			j.countAlleles(int32(gene), diseases, own)
		}
	}
	j.countUnlinked(rows)
	dataset.ClinVar.Put(j.contents, alleles)
	return nil
}

// countUnlinked gives a disease with no gene its twin's count, or else that of its subtypes or of the alleles which name it.
func (j *joined) countUnlinked(rows []sources.ClinVarAllele) {
	diseases, genes := j.catalog.Diseases, j.catalog.GenesByDisease()
	for _, row := range rows {
		for _, disease := range row.Diseases {
			if len(genes[disease]) == 0 {
				diseases[disease].Alleles++
			}
		}
	}
	for d := range diseases {
		if len(genes[d]) > 0 {
			continue
		}
		var ofSubtypes int32
		for _, subtype := range diseases[d].Subtypes {
			ofSubtypes += diseases[subtype].Alleles
		}
		diseases[d].Alleles = max(diseases[d].Alleles, ofSubtypes)
		for _, twin := range diseases[d].Twins {
			if len(genes[twin]) > 0 {
				diseases[d].Alleles = diseases[twin].Alleles
			}
		}
	}
}

// promoterReach takes in the alleles just outside a gene, such as those in its promoter.
const promoterReach = 1000

// geneOfAllele prefers a gene that is linked to one of the allele's diseases, then one that holds the
// allele, then one that is linked to any disease, and then the shortest.
func geneOfAllele(allele dataset.Allele, places *genome.Map, linked [][]int32) int32 {
	at := catalog.Locus{Chromosome: allele.Chromosome, Start: int(allele.Position), End: int(allele.Position) + len(allele.Ref) - 1}
	holding := places.GenesAt(at)
	if at.Chromosome != "MT" || len(holding) == 0 {
		at.Start, at.End = at.Start-promoterReach, at.End+promoterReach
	}
	near := places.GenesAt(at)
	if len(near) == 0 {
		return noGene
	}
	explains := func(gene int32) bool {
		return slices.ContainsFunc(allele.Diseases, func(disease int32) bool { return slices.Contains(linked[gene], disease) })
	}
	length := func(gene int32) int { return places.Loci(gene)[0].End - places.Loci(gene)[0].Start }
	return slices.MinFunc(near, func(a, b int32) int {
		return cmp.Or(trueFirst(explains(a), explains(b)), trueFirst(slices.Contains(holding, a), slices.Contains(holding, b)),
			trueFirst(len(linked[a]) > 0, len(linked[b]) > 0), length(a)-length(b))
	})
}

func (j *joined) alleleCount(gene int) float64 {
	if j.alleles == nil {
		return unknown
	}
	return float64(j.alleles[gene])
}
