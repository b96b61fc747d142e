package handover

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

var contactPattern = regexp.MustCompile(`^\s*([^<>]*[^<>\s,])[\s,]+<?(https?://[^\s<>]+|[^\s<>@]+@[^\s<>@]+)>?\s*$`)

// matchRequest follows version 1.1 of the Matchmaker Exchange API. It has no notes, and no sample's name.
func (d Document) matchRequest() (string, error) {
	genes := d.genes(api.Shortlisted)
	if d.Gene != "" {
		genes = slices.DeleteFunc(genes, func(g api.TriagedGene) bool { return !strings.EqualFold(g.Row.Symbol, d.Gene) })
	}
	if len(genes) == 0 {
		return "", api.Errorf(api.NeedsShortlist, "a Matchmaker request is for a shortlisted gene: shortlist one first")
	}
	const longestName = 255
	contact := contactPattern.FindStringSubmatch(d.Contact)
	if contact == nil || len(contact[1]) > longestName {
		return "", api.Errorf(api.NeedsContact, `a Matchmaker request needs a contact's name and address, as in "A Name <name@lab.example>"`)
	}
	if !strings.Contains(contact[2], "://") {
		contact[2] = "mailto:" + strings.TrimPrefix(contact[2], "mailto:")
	}
	var features, genomic []object
	for _, sign := range d.understood(api.TermsField) {
		features = append(features, object{"id": sign.ID, "label": sign.Label, "observed": "yes"})
	}
	for _, sign := range d.absentSigns() {
		features = append(features, object{"id": sign.ID, "label": sign.Label, "observed": "no"})
	}
	for _, g := range genes {
		genomic = append(genomic, d.genomicFeatures(g)...)
	}
	patient := object{
		"id": d.opaqueID(), "contact": object{"name": contact[1], "href": contact[2]}, "species": "NCBITaxon:9606", "genomicFeatures": genomic,
	}
	if features != nil {
		patient["features"] = features
	}
	if sex := d.Case.Query.Sex; sex != "" {
		patient["sex"] = strings.ToUpper(sex)
	}
	return report.IndentedJSON(object{"patient": patient})
}

// opaqueID must not change with the signs, nor be another patient's. With no VCF, only the signs tell two patients apart.
func (d Document) opaqueID() string {
	parts := []string{d.patientID()}
	for _, file := range d.Case.Files {
		parts = append(parts, file.Digest)
	}
	if len(d.Case.Files)+len(d.Case.Subjects) == 0 {
		parts = append(parts, d.Case.Query.Terms...)
	}
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return "phenoweave-" + hex.EncodeToString(sum[:8])
}

// effects has the Sequence Ontology's ids of the usual consequences.
var effects = map[string]string{
	"transcript_ablation": "SO:0001893", "splice_acceptor_variant": "SO:0001574", "splice_donor_variant": "SO:0001575",
	"stop_gained": "SO:0001587", "frameshift_variant": "SO:0001589", "stop_lost": "SO:0001578", "start_lost": "SO:0002012",
	"inframe_insertion": "SO:0001821", "inframe_deletion": "SO:0001822", "missense_variant": "SO:0001583",
	"splice_region_variant": "SO:0001630", "synonymous_variant": "SO:0001819", "exon_loss_variant": "SO:0001572",
}

var copies = map[string]int{"heterozygous": 1, "hemizygous": 1, "homozygous": 2}

func (d Document) genomicFeatures(g api.TriagedGene) (features []object) {
	gene := object{"gene": object{"id": cmp.Or(g.Ensembl, g.Row.Symbol), "_geneName": g.Row.Symbol}}
	for _, t := range shortlistedIn(g) {
		v, feature := t.Variant, maps.Clone(gene)
		if assembly := d.Shortlist.Assembly; assembly != "" {
			// Its positions count from 0, and leave out the end.
			place := object{"assembly": assembly, "referenceName": chromosomeOf(v), "start": v.Position - 1, "end": v.LastBase()}
			if feature["variant"] = place; isSpelledOut(v) {
				place["referenceBases"], place["alternateBases"] = v.Ref, v.Alt
			}
		}
		if count := copies[v.Zygosity]; count > 0 {
			feature["zygosity"] = count
		}
		if effect, _, _ := strings.Cut(v.Consequence, "&"); effects[effect] != "" {
			feature["type"] = class(effects[effect], effect)
		}
		features = append(features, feature)
	}
	if features == nil {
		return []object{gene}
	}
	return features
}
