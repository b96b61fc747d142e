package variant

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/format/vcf"
)

const (
	// mostNames bounds the genes and consequences that a file may name. Ensembl has 80,000 genes.
	mostNames   = 200_000
	longestText = 120
	// longestSmallRNA tells the RNAs that work by their shape from long ones, whose variants can seldom be judged.
	longestSmallRNA = 500
)

// gene is one that a file's alleles touch.
type gene struct {
	name string
	// number is -1 for a gene that the catalog lacks.
	number int32
	// isRNA says that a variant in its exons may matter though it changes no protein.
	isRNA bool
}

// A hit is an allele's consequence in one gene.
type hit struct {
	gene        *gene
	consequence *consequence
	// effect is nil for a consequence that was found by position.
	effect              *vcf.Effect
	passes, hasSpliceAI bool
	spliceAI            float64
}

func (h *hit) takeSplicing(score float64) { h.spliceAI, h.hasSpliceAI = max(h.spliceAI, score), true }

func (h hit) isSpliced() bool { return h.spliceAI >= SplicingFrom }

func (h hit) standing() standing {
	switch {
	case h.passes:
		return isHarmful
	case h.isSpliced():
		return isVouched
	}
	return isMild
}

func anyPasses(hits []hit) bool {
	for i := range hits {
		if hits[i].passes {
			return true
		}
	}
	return false
}

// placeAmong finds a gene's hit, or gives -1.
func placeAmong(hits []hit, g *gene) int {
	for i := len(hits) - 1; i >= 0; i-- {
		if hits[i].gene == g {
			return i
		}
	}
	return -1
}

// geneTable resolves an annotator's names once each.
type geneTable struct {
	reference    *Reference
	all          []*gene
	byNumber     []*gene
	byName       map[string][]*gene
	consequences map[string]*consequence

	key []byte
	// An allele's transcripts, and neighbouring records, mostly repeat the last gene and consequence.
	lastName        []byte
	lastGenes       []*gene
	lastConsequence *consequence
}

func newGeneTable(reference *Reference) *geneTable {
	return &geneTable{
		reference: reference, byNumber: make([]*gene, len(reference.catalog.Genes)), byName: map[string][]*gene{},
		consequences: map[string]*consequence{}, lastConsequence: named(""),
	}
}

func (t *geneTable) isFull() bool { return len(t.byName)+len(t.consequences)+len(t.all) > mostNames }

func (t *geneTable) numbered(number int32) *gene {
	g := t.byNumber[number]
	if g == nil {
		entry := &t.reference.catalog.Genes[number]
		isSmall := len(entry.Loci) > 0 && entry.Loci[0].End-entry.Loci[0].Start < longestSmallRNA
		isRNA := entry.NonCoding && (isSmall || len(t.reference.diseases[number]) > 0)
		g = &gene{name: t.reference.ids[number], number: number, isRNA: isRNA}
		t.byNumber[number], t.all = g, append(t.all, g)
	}
	return g
}

// named prefers the gene's id, since an old symbol may now be another gene's. SnpEff joins the genes
// of a large deletion or a fusion with "&".
func (t *geneTable) named(id, symbol []byte, chromosome string) []*gene {
	name := id
	if len(name) == 0 {
		name = symbol
	}
	if bytes.Equal(name, t.lastName) {
		return t.lastGenes
	}
	genes, known := t.byName[string(name)]
	if !known {
		genes = t.resolve(string(id), string(symbol), chromosome)
		t.byName[string(name)] = genes
	}
	t.lastName, t.lastGenes = append(t.lastName[:0], name...), genes
	return genes
}

func (t *geneTable) resolve(id, symbol, chromosome string) []*gene {
	x := t.reference.names
	if found := x.GenesNamed(id); len(found) == 1 && x.IsGeneID(id) {
		return []*gene{t.numbered(found[0])}
	}
	var genes []*gene
	for name := range strings.SplitSeq(cmp.Or(symbol, id), "&") {
		if number, ok := t.reference.geneNamed(name, chromosome); ok {
			genes = append(genes, t.numbered(number))
		} else if name != "" && !t.isFull() {
			genes = append(genes, t.unknown(shortCopy(name)))
		}
	}
	return genes
}

// geneNamed finds the one gene of a symbol.
func (r *Reference) geneNamed(name, chromosome string) (gene int32, ok bool) {
	if gene, ok := r.numbers[name]; ok {
		return gene, true
	}
	return r.names.GeneOn(name, chromosome)
}

// unknown makes one gene of a symbol that several ids share.
func (t *geneTable) unknown(name string) *gene {
	key := "|" + name
	if t.byName[key] == nil {
		t.byName[key] = []*gene{{name: name, number: -1}}
		t.all = append(t.all, t.byName[key][0])
	}
	return t.byName[key][0]
}

func (t *geneTable) consequenceOf(e *vcf.Effect) *consequence {
	if last := t.lastConsequence; last.terms == string(e.Consequence) && last.impact == string(e.Impact) {
		return last
	}
	t.key = append(append(append(t.key[:0], short(e.Consequence)...), '|'), short(e.Impact)...)
	c := t.consequences[string(t.key)]
	if c == nil {
		terms, impact := string(e.Consequence), string(e.Impact)
		c = &consequence{terms: shortCopy(terms), impact: shortCopy(impact), class: classify(terms, impact)}
		t.consequences[string(t.key)] = c
	}
	t.lastConsequence = c
	return c
}

var smallRNAs = []string{"snRNA", "snoRNA", "scaRNA", "miRNA", "Mt_tRNA", "Mt_rRNA", "MT_tRNA", "MT_rRNA", "ribozyme"}

// addEffects adds the genes that an allele's annotation names.
func (t *geneTable) addEffects(hits []hit, record *vcf.Record, effects []*vcf.Effect, chromosome string) []hit {
	for _, effect := range effects {
		if effect.Repeats && len(record.Alts) == 1 {
			continue
		}
		c := t.consequenceOf(effect)
		if c.isIntergenic() {
			continue
		}
		isSmallRNA := c.class == NonCodingExon && slices.Contains(smallRNAs, string(record.Biotype(effect)))
		for _, g := range t.named(effect.GeneID, effect.Symbol, chromosome) {
			g.isRNA = g.isRNA || isSmallRNA && (g.number < 0 || t.reference.catalog.Genes[g.number].NonCoding)
			hits = addHit(hits, hit{gene: g, consequence: c, effect: effect})
		}
	}
	return hits
}

// addHit keeps the most severe consequence for each gene.
func addHit(hits []hit, h hit) []hit {
	h.passes = h.consequence.passesIn(h.gene)
	i := placeAmong(hits, h.gene)
	if i < 0 {
		return append(hits, h)
	}
	if h.consequence.class > hits[i].consequence.class {
		hits[i] = h
	}
	return hits
}

// shortCopy lets go of most of a long insertion, and of bytes that JSON would change.
func shortCopy(text string) string {
	if len(text) > longestText {
		text = text[:longestText-len("…")] + "…"
	}
	return strings.Clone(strings.ToValidUTF8(text, ""))
}
