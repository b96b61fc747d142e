package build

import (
	"context"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/ontology"
	"phenoweave/core/similarity"
	"phenoweave/tools/sources"
)

func (j *joined) readAnnotations(ctx context.Context) error {
	finder, err := j.readOntology(ctx, "GO", j.paths[sources.GOFile])
	if err != nil {
		return err
	}
	j.goTerms, j.annotations = finder.terms, make([][]int32, len(j.catalog.Genes))
	err = stream(ctx, j.paths[sources.AnnotationsFile], sources.ReadAnnotations, func(annotation sources.Annotation) {
		term, found := finder.find(annotation.Term)
		// An annotation to a root only says that nothing is known.
		if !found || len(j.goTerms[term].IsA)+len(j.goTerms[term].PartOf) == 0 {
			return
		}
		for _, gene := range j.annotatedGenes(annotation) {
			j.annotations[gene] = append(j.annotations[gene], term)
		}
	})
	sortEach(j.annotations)
	return err
}

func (j *joined) annotatedGenes(annotation sources.Annotation) []int32 {
	if annotation.Entrez != 0 {
		if gene, kept := j.gene(annotation.Entrez, "the GO annotations"); kept {
			return []int32{gene}
		}
		return nil
	}
	if genes := j.byAccession[annotation.Accession]; len(genes) > 0 {
		return genes
	}
	if gene, found := j.bySymbol[annotation.Symbol]; found {
		return []int32{gene}
	}
	j.report.miss("Annotated products of no coding or disease gene", annotation.Accession)
	return nil
}

func (j *joined) readPapers(ctx context.Context) error {
	papers := make([][]int32, len(j.catalog.Genes))
	err := stream(ctx, j.paths[sources.PapersFile], sources.ReadGene2PubMed, func(entrez, paper int) {
		if gene, kept := j.gene(entrez, "gene2pubmed"); kept && (j.options.LastPubMed == 0 || paper <= j.options.LastPubMed) {
			papers[gene] = append(papers[gene], int32(paper))
		}
	})
	sortEach(papers)
	for i, surveys := range similarity.PapersNaming(papers, catalog.SurveyGenes+1, len(papers)) {
		gene := &j.catalog.Genes[i]
		gene.Papers, gene.Traits.Surveys = len(papers[i]), int32(len(surveys))
	}
	j.papers = similarity.CountedPapers(papers)
	return err
}

// evidence keeps only the GO terms that some gene has, and renumbers them.
func (j *joined) evidence() *dataset.Evidence {
	used := sources.SortedSet(slices.Concat(j.annotations...))
	evidence := &dataset.Evidence{GOTerms: make([][]int32, len(j.annotations)), Pfam: j.domains, Papers: j.papers}
	for _, number := range used {
		term := j.goTerms[number]
		evidence.GO = append(evidence.GO, ontology.Term{ID: term.ID, Name: term.Name, Namespace: term.Namespace})
	}
	for gene, terms := range j.annotations {
		for _, term := range terms {
			place, _ := slices.BinarySearch(used, term)
			evidence.GOTerms[gene] = append(evidence.GOTerms[gene], int32(place))
		}
	}
	return evidence
}
