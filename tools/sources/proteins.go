package sources

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// Protein is a row of UniProt's TSV download.
type Protein struct {
	Accession string
	Entrez    []int
	// Pfam has the numbers of accessions: 13895 is PF13895.
	Pfam []int32
}

// ReadUniProtTable visits the rows of a table with the columns Entry, GeneID and Pfam.
func ReadUniProtTable(f File, visit func(Protein)) error {
	return f.records([]string{"entry", "geneid", "pfam"}, func(row record) error {
		protein := Protein{Accession: row.get("entry")}
		if protein.Accession == "" {
			return errors.New("the row has no accession")
		}
		for _, id := range list(row.get("geneid"), ";") {
			entrez, err := entrezID(id)
			if err != nil {
				return err
			}
			protein.Entrez = append(protein.Entrez, entrez)
		}
		for _, id := range list(row.get("pfam"), ";") {
			domain, err := number(strings.TrimPrefix(id, "PF"), "a Pfam accession", 1)
			if err != nil {
				return err
			}
			protein.Pfam = append(protein.Pfam, int32(domain))
		}
		visit(protein)
		return nil
	})
}

// Sequence is what the header of a UniProt FASTA entry says.
type Sequence struct {
	Accession string
	// Symbol is the header's GN field, if it has one.
	Symbol string
}

// ReadFASTA visits each entry that is not marked as another species'.
func ReadFASTA(f File, visit func(Sequence)) error {
	started := false
	return f.lines(func(line string) error {
		header, isHeader := strings.CutPrefix(line, ">")
		words := strings.Fields(header)
		if !isHeader && started {
			return nil
		}
		if started = true; !isHeader || len(words) == 0 {
			return notA(line, "a FASTA header like >sp|P35555|FBN1_HUMAN")
		}
		sequence := Sequence{Accession: accession(words[0])}
		for _, word := range words[1:] {
			if taxon, found := strings.CutPrefix(word, "OX="); found && taxon != humanTaxon {
				return nil
			}
			if symbol, found := strings.CutPrefix(word, "GN="); found {
				sequence.Symbol = symbol
			}
		}
		visit(sequence)
		return nil
	})
}

// Hit is an alignment of two proteins, by accession.
type Hit struct {
	Query, Subject string
	// Length counts the alignment's columns.
	Length       int
	Expect, Bits float64
}

// ReadHits visits the rows of BLAST's or DIAMOND's default tabular output (-outfmt 6 or 7).
func ReadHits(f File, visit func(Hit)) error {
	const query, subject, length, expect, bits = 0, 1, 3, 10, 11
	return f.rows(bits+1, func(cells []string) error {
		hit := Hit{Query: accession(cells[query]), Subject: accession(cells[subject])}
		var err error
		if hit.Length, err = number(cells[length], "an alignment's length", 1); err != nil {
			return err
		}
		if hit.Expect, err = score(cells[expect], "an E-value"); err != nil {
			return err
		}
		if hit.Bits, err = score(cells[bits], "a bit score"); err != nil {
			return err
		}
		visit(hit)
		return nil
	})
}

func score(text, what string) (float64, error) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(value) || value < 0 || value > math.MaxFloat32 {
		return 0, notA(text, what)
	}
	return value, nil
}

// accession takes P35555 from sp|P35555|FBN1_HUMAN, which aligners may or may not have shortened.
func accession(id string) string {
	if _, rest, found := strings.Cut(id, "|"); found {
		id, _, _ = strings.Cut(rest, "|")
	}
	return withoutIsoform(id)
}

func withoutIsoform(accession string) string {
	entry, _, _ := strings.Cut(accession, "-")
	return entry
}
