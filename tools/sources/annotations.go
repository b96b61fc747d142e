package sources

import (
	"slices"
	"strings"
)

// Annotation gives a gene a GO term. gene2go names the gene by Entrez id; GAF by accession and symbol.
type Annotation struct {
	Entrez            int
	Accession, Symbol string
	Term              string
}

// ReadAnnotations visits the human annotations of a gene2go or GAF file, except those qualified by NOT.
// A gene2go row starts with a taxon's number, and a GAF row with a database's name.
func ReadAnnotations(f File, visit func(Annotation)) error {
	var parse func(cells []string) (Annotation, bool, error)
	return f.rows(1, func(cells []string) error {
		if parse == nil {
			parse = parseGAF
			if _, err := isHuman(cells[0]); err == nil || len(cells) <= gene2GOColumns {
				parse = parseGene2GO
			}
		}
		annotation, wanted, err := parse(cells)
		if err != nil || !wanted {
			return err
		}
		if err := checkTermID(annotation.Term, "GO"); err != nil {
			return err
		}
		visit(annotation)
		return nil
	})
}

const gene2GOColumns, gafColumns = 8, 15

func parseGene2GO(cells []string) (Annotation, bool, error) {
	const taxon, geneID, term, qualifier = 0, 1, 2, 4
	if err := requireColumns(cells, gene2GOColumns); err != nil {
		return Annotation{}, false, err
	}
	if human, err := isHuman(cells[taxon]); !human {
		return Annotation{}, false, err
	}
	entrez, err := entrezID(cells[geneID])
	return Annotation{Entrez: entrez, Term: cells[term]}, !isNegated(cells[qualifier]), err
}

func parseGAF(cells []string) (Annotation, bool, error) {
	const objectID, symbol, qualifier, term, taxa = 1, 2, 3, 4, 12
	if err := requireColumns(cells, gafColumns); err != nil {
		return Annotation{}, false, err
	}
	// A second taxon is that of an organism that the product interacts with.
	taxon, _, _ := strings.Cut(cells[taxa], "|")
	annotation := Annotation{Accession: withoutIsoform(cells[objectID]), Symbol: cells[symbol], Term: cells[term]}
	return annotation, strings.HasSuffix(taxon, ":"+humanTaxon) && !isNegated(cells[qualifier]), nil
}

// isNegated knows GAF's NOT|enables, and gene2go's "NOT enables" and older NOT_contributes_to.
func isNegated(qualifier string) bool {
	words := strings.FieldsFunc(qualifier, func(r rune) bool { return r == '|' || r == ' ' || r == '_' })
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, "NOT") })
}
