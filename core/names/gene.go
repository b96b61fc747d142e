package names

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/internal/lists"
)

// Gene resolves a symbol, an alias, or an Entrez, HGNC, Ensembl or UniProt id. An approved symbol wins
// over another gene's alias. The number is valid when the status is api.Found.
func (x *Index) Gene(text string) (int32, api.Resolution) {
	name := Clean(text)
	genes, byAlias := x.genesNamed(name)
	switch {
	case len(genes) == 0:
		return none, x.unknownGene(text, name)
	case len(genes) > 1:
		return none, ambiguous(text, "names more than one gene", choicesOf(genes, x.distinctGeneChoice))
	}
	gene, note := x.geneChoice(genes[0]), ""
	if byAlias {
		note = Quote(text) + " was read as " + gene.ID + ", its approved symbol."
	}
	return genes[0], found(text, gene, note)
}

// GenesNamed lists the genes that a name may stand for, at less cost than Gene. The caller must
// not change the list.
func (x *Index) GenesNamed(text string) []int32 {
	genes, _ := x.genesNamed(Clean(text))
	return genes
}

// GeneOn finds the one gene of a variant's symbol. A former symbol may have been several genes', or that of one which the
// catalog lacks, so its gene must be on the chromosome.
func (x *Index) GeneOn(symbol, chromosome string) (gene int32, ok bool) {
	found, byAlias := x.genesNamed(Clean(symbol))
	if chromosome != "" && (len(found) > 1 || byAlias) {
		found = slices.DeleteFunc(slices.Clone(found), func(number int32) bool {
			loci := x.catalog.Genes[number].Loci
			return len(loci) > 0 && !slices.ContainsFunc(loci, func(locus catalog.Locus) bool { return locus.Chromosome == chromosome })
		})
	}
	return lists.At(found, 0), len(found) == 1
}

// IsGeneID reports an approved symbol or an id of a gene, which unlike an alias is seldom meant
// as anything else.
func (x *Index) IsGeneID(text string) bool {
	genes, byAlias := x.genesNamed(Clean(text))
	return len(genes) > 0 && !byAlias
}

// GeneID returns a name that resolves to the gene alone: its symbol, unless another shares that.
func (x *Index) GeneID(gene int32) string { return x.distinctGeneChoice(gene).ID }

func (x *Index) genesNamed(name string) (genes []int32, byAlias bool) {
	key := strings.ToUpper(name)
	if genes = x.symbols()[key]; len(genes) > 0 {
		return x.preferSameCase(genes, name), false
	}
	if id, ok := entrezID(key); ok {
		at, known := slices.BinarySearchFunc(x.catalog.Genes, id, func(gene catalog.Gene, id int) int {
			return cmp.Compare(gene.Entrez, id)
		})
		if !known {
			return nil, false
		}
		return []int32{int32(at)}, false
	}
	if genes = x.accessions()[bareAccession(key)]; len(genes) > 0 {
		return genes, false
	}
	if genes = x.aliases()[key]; len(genes) == 0 && strings.HasPrefix(key, "MT-") {
		// NCBI lists HGNC's mitochondrial symbols without their hyphen.
		genes = x.aliases()["MT"+key[len("MT-"):]]
	}
	return genes, true
}

// preferSameCase tells apart the symbols of a user's own network that differ only in case.
func (x *Index) preferSameCase(genes []int32, name string) []int32 {
	if len(genes) == 1 {
		return genes
	}
	same := slices.DeleteFunc(slices.Clone(genes), func(g int32) bool { return x.catalog.Genes[g].Symbol != name })
	if len(same) == 0 {
		return genes
	}
	return same
}

func entrezID(key string) (int, bool) {
	// A data frame with a missing value writes its integers as 2200.0.
	prefix, number, ok := splitID(strings.TrimSuffix(key, ".0"))
	if !ok || !slices.Contains([]string{"", "NCBIGENE", "NCBI GENE", "GENEID", "ENTREZ", "ENTREZGENE"}, prefix) {
		return 0, false
	}
	id, err := strconv.Atoi(number)
	return id, err == nil && id > 0 && number[0] != '0'
}

const hgncPrefix = "HGNC:"

// bareAccession drops a database prefix, an Ensembl version and a UniProt isoform.
func bareAccession(key string) string {
	if prefix, number, ok := splitID(key); ok && prefix == "HGNC" {
		return hgncPrefix + number
	}
	for _, prefix := range []string{"ENSEMBL:", "UNIPROTKB:", "UNIPROT:"} {
		key = strings.TrimPrefix(key, prefix)
	}
	key = strings.TrimSuffix(key, "_PAR_Y")
	if at := strings.LastIndexAny(key, ".-"); at > 0 && isNumber(key[at+1:]) {
		return key[:at]
	}
	return key
}

// otherIDs are kinds of id that people list for genes and that no bundle holds.
var otherIDs = []struct{ prefix, kind string }{
	{"ENST0", "a transcript id"}, {"NM_", "a transcript id"}, {"NR_", "a transcript id"},
	{"ENSP0", "an Ensembl protein id"}, {"9606.ENSP", "a STRING protein id"},
	{"ENSMUSG", "a mouse gene id"},
}

func (x *Index) unknownGene(text, name string) api.Resolution {
	if genes, isDate := x.genesBehindDate(name); isDate {
		const reason = "is a date, which a spreadsheet probably made of a gene symbol"
		if len(genes) == 0 {
			return unknown(text, reason)
		}
		return ambiguous(text, reason, choicesOf(genes, x.geneChoice))
	}
	key := strings.ToUpper(name)
	for _, other := range otherIDs {
		if strings.HasPrefix(key, other.prefix) {
			return unknown(text, "is "+other.kind+"; give the gene's symbol, or its Entrez, HGNC, Ensembl gene or UniProt id")
		}
	}
	return unknown(text, "is not a gene in this data set", choicesOf(x.genesResembling(key), x.geneChoice)...)
}

// genesResembling forgives a hyphen, O for 0, I for 1 and two swapped characters. Any wider
// search would be slow for a long list, and would find a neighbour for every short symbol.
func (x *Index) genesResembling(key string) []int32 {
	const longestSymbol = 16
	if len(key) > longestSymbol {
		return nil
	}
	lookalikes, spelling := x.lookalikes(), []byte(lookalikeKey(key))
	genes := lookalikes[string(spelling)]
	for i := 1; i < len(spelling) && len(genes) == 0; i++ {
		spelling[i-1], spelling[i] = spelling[i], spelling[i-1]
		genes = lookalikes[string(spelling)]
		spelling[i-1], spelling[i] = spelling[i], spelling[i-1]
	}
	return genes
}

func lookalikeKey(symbol string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'O':
			return '0'
		case r == 'I':
			return '1'
		case isWordBreak(r):
			return -1
		}
		return r
	}, symbol)
}

func (x *Index) geneChoice(gene int32) api.Choice {
	return api.Choice{ID: x.catalog.Genes[gene].Symbol, Label: x.catalog.Genes[gene].Name}
}

// distinctGeneChoice gives the Entrez id of a gene that shares its symbol with another.
func (x *Index) distinctGeneChoice(gene int32) api.Choice {
	choice := x.geneChoice(gene)
	if len(x.GenesNamed(choice.ID)) > 1 {
		choice.ID = "NCBIGene:" + strconv.Itoa(x.catalog.Genes[gene].Entrez)
	}
	return choice
}

func (x *Index) listSymbols() lookup {
	symbols := make(lookup, len(x.catalog.Genes))
	for i := range x.catalog.Genes {
		symbols.add(strings.ToUpper(x.catalog.Genes[i].Symbol), i)
	}
	return symbols
}

func (x *Index) listAliases() lookup {
	aliases := make(lookup, 3*len(x.catalog.Genes))
	for i := range x.catalog.Genes {
		for _, alias := range x.catalog.Genes[i].Aliases {
			aliases.add(strings.ToUpper(alias), i)
		}
	}
	return aliases
}

func (x *Index) listAccessions() lookup {
	accessions := make(lookup, 3*len(x.catalog.Genes))
	for i := range x.catalog.Genes {
		for _, ids := range [...][]string{x.catalog.Genes[i].Ensembl, x.catalog.Genes[i].UniProt} {
			for _, id := range ids {
				accessions.add(id, i)
			}
		}
		if id := x.catalog.Genes[i].HGNC; id > 0 {
			accessions.add(hgncPrefix+strconv.Itoa(id), i)
		}
	}
	return accessions
}

func (x *Index) listLookalikes() lookup {
	lookalikes := make(lookup, len(x.catalog.Genes))
	for i := range x.catalog.Genes {
		lookalikes.add(lookalikeKey(strings.ToUpper(x.catalog.Genes[i].Symbol)), i)
	}
	return lookalikes
}
