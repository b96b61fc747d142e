package vcf

import (
	"bytes"
	"slices"
	"strings"
)

// Effect is what an annotator says of one allele on one transcript.
type Effect struct {
	// Allele is its place in Alts. It is Unknown when the annotation names none of them.
	Allele int
	// Consequence has Sequence Ontology terms, joined by "&". bcftools shortens them.
	Consequence, Impact, Symbol, GeneID []byte

	// Repeats says that the effect before it is the same in all of the above, on another transcript.
	Repeats bool

	spelling, text []byte
}

// layout says where an annotation keeps what. A field is Unknown when it is missing.
type layout struct {
	tool                                                              string
	allele, alleleNumber, consequence, impact, symbol, geneID         int
	feature, biotype, canonical, coding, protein, loftee, splicedGene int
	// leading is how many fields are read of every effect, and fields how many the header lists.
	leading, fields int
	mane, splicing  []int
	// evidence has the other fields with a role, in order, and clinVar those of them that are ClinVar's.
	evidence, clinVar []roleAt
}

type roleAt struct {
	role  role
	field int
}

// The layouts that their tools fix, so that a file may go without the header line.
var (
	snpEffLayout = fixedLayout("SnpEff", "Allele|Annotation|Impact|Symbol|Gene|Type|Feature|Biotype|Rank|HGVS.c|HGVS.p")
	csqLayout    = fixedLayout("bcftools csq", "Consequence|Symbol|Feature|Biotype|Strand|HGVSp")
)

func fixedLayout(tool, fields string) *layout {
	l := parseLayout(fields)
	l.tool, l.fields = tool, 0
	return l
}

// csqChangeField has a change such as 48500000G>A, which is all that names bcftools' allele.
const csqChangeField = 6

// parseLayout reads the field names that end an INFO line's description.
func parseLayout(description string) *layout {
	firstBar := strings.IndexByte(description, '|')
	if firstBar < 0 {
		return nil
	}
	list, _, _ := strings.Cut(description[strings.LastIndexAny(description[:firstBar], `:'"`)+1:], `"`)
	fields := strings.Split(list, "|")
	at := func(keys ...string) int {
		return slices.IndexFunc(fields, func(field string) bool { return slices.Contains(keys, strings.Join(wordsOf(field), "")) })
	}
	l := &layout{
		tool: "SnpEff", allele: at("allele"), alleleNumber: at("allelenum"), consequence: at("consequence", "annotation"),
		impact: at("impact", "annotationimpact"), symbol: at("symbol", "genename"), geneID: at("gene", "geneid"),
		feature: at("feature", "featureid"), biotype: at("biotype", "transcriptbiotype"), coding: at("hgvsc"), protein: at("hgvsp"),
		canonical: at("canonical"), loftee: at("lof"), splicedGene: at("spliceaipredsymbol"),
		mane: []int{at("maneselect"), at("maneplusclinical"), at("mane")},
	}
	if l.symbol == Unknown && l.geneID == Unknown {
		return nil
	}
	if at("consequence") != Unknown {
		l.tool = "VEP"
	}
	l.leading, l.fields = max(l.allele, l.consequence, l.impact, l.symbol, l.geneID)+1, len(fields)
	for i, field := range fields {
		found := findRole(strings.Trim(field, " '"))
		// Among VEP's fields, a bare AF is that of 1000 Genomes.
		if field == "AF" || field == "GMAF" {
			found = frequencyRole
		}
		if found == spliceAIRole {
			l.splicing = append(l.splicing, i)
		} else if found != noRole {
			l.evidence = append(l.evidence, roleAt{found, i})
		}
		if found == clinVarRole || found == submissionsRole {
			l.clinVar = append(l.clinVar, roleAt{found, i})
		}
	}
	return l
}

// annotationKeys are in order of preference.
var annotationKeys = bytes.Fields([]byte("CSQ vep VEP ANN BCSQ"))

func placeOfAnnotation(key string) int {
	return slices.IndexFunc(annotationKeys, func(own []byte) bool { return string(own) == key })
}

// Annotate returns the record's effects and the tool that wrote them, or none.
func (r *Reader) Annotate() (effects []Effect, tool string, err error) {
	record := &r.record
	record.index()
	record.effects, record.layout = record.effects[:0], nil
	for place, key := range annotationKeys {
		for i := range record.fields {
			field := &record.fields[i]
			if field.role != annotationRole || !bytes.Equal(field.key, key) {
				continue
			}
			if record.layout = r.layouts[place]; record.layout != nil {
				record.readEffects(field.value)
				record.assignAlleles()
				return record.effects, record.layout.tool, nil
			}
			if bytes.IndexByte(field.value, '|') >= 0 {
				return nil, "",
					r.Errorf("the file has %s annotations, but no ##INFO line that lists their fields, with SYMBOL or Gene among them", key)
			}
		}
	}
	if record.readANNOVAR(); len(record.effects) > 0 {
		tool = "ANNOVAR"
	}
	return record.effects, tool, nil
}

// CheckFields refuses effects that go on past the fields that the header lists, since a strand or a
// count would then be read as a frequency. It takes a scan, so it is for the few alleles whose evidence is read.
func (r *Reader) CheckFields(effects []*Effect) error {
	l := r.record.layout
	if l == nil || len(l.evidence)+len(l.splicing) == 0 || len(effects) == 0 {
		return nil
	}
	if count := bytes.Count(bytes.TrimRight(effects[0].text, "|"), []byte("|")) + 1; count > l.fields {
		return r.Errorf("the annotation has %d fields or more, but its ##INFO line lists %d; annotate the file again", count, l.fields)
	}
	return nil
}

func (r *Record) readEffects(list []byte) {
	var leading []byte
	for len(list) > 0 {
		var text []byte
		// bcftools points with "@" to another record, which has the joint effect of both.
		if text, list, _ = cut(list, ','); len(text) == 0 || text[0] == '@' {
			continue
		}
		last := len(r.effects)
		if leading != nil && len(text) >= len(leading) && bytes.Equal(text[:len(leading)], leading) {
			r.effects = append(r.effects, r.effects[last-1])
			r.effects[last].text, r.effects[last].Repeats = text, true
		} else {
			r.effects = append(r.effects, Effect{text: text})
			leading = r.readLeading(&r.effects[last])
		}
	}
}

// readLeading returns the text with which an effect would start that repeats this one, or nil.
func (r *Record) readLeading(e *Effect) []byte {
	l, text := r.layout, e.text
	at := r.endsOf(text, l.leading)
	e.spelling, e.Consequence, e.Impact = item(text, at, l.allele), item(text, at, l.consequence), item(text, at, l.impact)
	e.Symbol, e.GeneID = item(text, at, l.symbol), item(text, at, l.geneID)
	if l == csqLayout {
		// A star marks a consequence downstream of a stop.
		e.Consequence = bytes.TrimPrefix(e.Consequence, []byte("*"))
		// The changes of one haplotype are joined by "+", this record's first.
		own, _, _ := cut(nth(e.text, '|', csqChangeField), '+')
		_, e.spelling, _ = cut(own, '>')
	}
	if l == csqLayout || at[len(at)-1] == len(text) {
		return nil
	}
	return text[:at[len(at)-1]+1]
}

// endsOf finds the ends of an effect's first fields, in a buffer that it reuses.
func (r *Record) endsOf(text []byte, fields int) []int {
	if len(r.ends) < fields {
		r.ends = make([]int, fields)
	}
	return ends(r.ends[:fields], text, '|')
}
