package bundle

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

// chromosomes are numbered by their place here, which is part of the format.
var chromosomes = []string{
	"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20",
	"21", "22", "X", "Y", "MT",
}

func encodeCatalog(w *writer, c *catalog.Catalog) {
	encodeGenes(w, c.Genes)
	encodeOntology(w, c.Terms)
	encodeDiseases(w, c.Diseases)
	w.sets(c.GenesByDisease())
}

func decodeCatalog(r *reader, info api.BundleInfo) *catalog.Catalog {
	c := &catalog.Catalog{Assembly: info.Assembly}
	c.Genes = decodeGenes(r, info.Genes)
	c.Terms = decodeOntology(r, info.Terms)
	c.Diseases = decodeDiseases(r, info.Diseases, info.Terms)
	for disease, genes := range r.sets(info.Diseases, info.Genes) {
		for _, gene := range genes {
			c.Links = append(c.Links, catalog.Link{Disease: int32(disease), Gene: gene})
		}
	}
	r.require(len(c.Links) == info.Links, "it has another number of links than the manifest gives")
	return c
}

func encodeGenes(w *writer, genes []catalog.Gene) {
	steps := make([]int32, len(genes))
	previous := 0
	for i, gene := range genes {
		steps[i], previous = int32(gene.Entrez-previous), gene.Entrez
	}
	w.numbers(steps)
	w.texts(each(genes, func(g catalog.Gene) string { return g.Symbol }))
	w.texts(each(genes, func(g catalog.Gene) string { return g.Name }))
	w.textLists(each(genes, func(g catalog.Gene) []string { return g.Aliases }))
	w.textLists(each(genes, func(g catalog.Gene) []string { return g.Ensembl }))
	w.textLists(each(genes, func(g catalog.Gene) []string { return g.UniProt }))
	w.textLists(each(genes, func(g catalog.Gene) []string { return g.Bands }))
	w.numbers(each(genes, func(g catalog.Gene) int32 { return int32(g.Papers) }))
	encodeLoci(w, each(genes, func(g catalog.Gene) []catalog.Locus { return g.Loci }))
}

func decodeGenes(r *reader, count int) []catalog.Gene {
	steps := r.numbers(count, anyNumber)
	symbols, names := r.texts(count), r.texts(count)
	aliases, ensembl, uniProt, bands := r.textLists(count), r.textLists(count), r.textLists(count), r.textLists(count)
	papers := r.numbers(count, anyNumber)
	loci := decodeLoci(r, count)
	if r.failed() {
		return nil
	}
	genes := make([]catalog.Gene, count)
	entrez := int64(0)
	for i := range genes {
		entrez += int64(steps[i])
		r.require(entrez < anyNumber && symbols[i] != "", "a gene has no symbol or an impossible id")
		r.require(i == 0 || steps[i] > 0 || entrez == 0 && symbols[i-1] < symbols[i], "its genes repeat or are out of order")
		genes[i] = catalog.Gene{
			Entrez: int(entrez), Symbol: symbols[i], Name: names[i], Aliases: aliases[i], Ensembl: ensembl[i],
			UniProt: uniProt[i], Bands: bands[i], Loci: loci[i], Papers: int(papers[i]),
		}
	}
	return genes
}

func encodeLoci(w *writer, byGene [][]catalog.Locus) {
	loci := slices.Concat(byGene...)
	w.numbers(lengths(byGene))
	w.numbers(each(loci, func(l catalog.Locus) int32 { return int32(slices.Index(chromosomes, l.Chromosome)) }))
	w.words(each(loci, func(l catalog.Locus) uint32 { return uint32(l.Start) }))
	w.words(each(loci, func(l catalog.Locus) uint32 { return uint32(l.End - l.Start) }))
}

func decodeLoci(r *reader, genes int) [][]catalog.Locus {
	counts, total := r.lengths(genes)
	places := r.numbers(total, len(chromosomes))
	starts, spans := words[uint32](r, total), words[uint32](r, total)
	if r.failed() {
		return nil
	}
	loci := make([]catalog.Locus, total)
	for i := range loci {
		end := int64(starts[i]) + int64(spans[i])
		r.require(starts[i] > 0 && end < anyNumber, "a gene has an impossible position")
		loci[i] = catalog.Locus{Chromosome: chromosomes[places[i]], Start: int(starts[i]), End: int(end)}
	}
	return split(r, loci, counts)
}

func encodeDiseases(w *writer, diseases []catalog.Disease) {
	w.texts(each(diseases, func(d catalog.Disease) string { return d.ID }))
	w.texts(each(diseases, func(d catalog.Disease) string { return d.Name }))
	w.lists(each(diseases, func(d catalog.Disease) []int32 { return d.Inheritance }))
	byDisease := each(diseases, func(d catalog.Disease) []catalog.Feature { return d.Features })
	w.sets(each(byDisease, func(features []catalog.Feature) []int32 {
		return each(features, func(f catalog.Feature) int32 { return f.Term })
	}))
	features := slices.Concat(byDisease...)
	w.bytes(each(features, func(f catalog.Feature) byte { return f.Percent }))
	w.bytes(each(features, func(f catalog.Feature) byte { return f.Patients }))
}

func decodeDiseases(r *reader, count, terms int) []catalog.Disease {
	ids, names := r.texts(count), r.texts(count)
	inheritance := r.lists(count, terms)
	features := decodeFeatures(r, count, terms)
	if r.failed() {
		return nil
	}
	requireAscending(r, ids, "its diseases repeat or are out of order")
	diseases := make([]catalog.Disease, count)
	for i := range diseases {
		diseases[i] = catalog.Disease{ID: ids[i], Name: names[i], Features: features[i], Inheritance: inheritance[i]}
	}
	return diseases
}

func decodeFeatures(r *reader, diseases, terms int) [][]catalog.Feature {
	byDisease := r.sets(diseases, terms)
	total := 0
	for _, set := range byDisease {
		total += len(set)
	}
	percents, patients := r.bytes(total), r.bytes(total)
	if !r.require(len(percents) == 0 || slices.Max(percents) <= 100, "a frequency is over 100%") {
		return nil
	}
	features := make([]catalog.Feature, 0, total)
	for _, set := range byDisease {
		for _, term := range set {
			at := len(features)
			features = append(features, catalog.Feature{Term: term, Percent: percents[at], Patients: patients[at]})
		}
	}
	return split(r, features, lengths(byDisease))
}

// requireAscending also refuses an empty id.
func requireAscending(r *reader, ids []string, problem string) {
	previous := ""
	for _, id := range ids {
		r.require(previous < id, problem)
		previous = id
	}
}
