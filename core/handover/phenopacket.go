package handover

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

func class(id, label string) object { return object{"id": id, "label": label} }

// phenopacket follows version 2.0 of the GA4GH schema. Each shortlisted gene is an interpretation in progress.
func (d Document) phenopacket() (string, error) {
	var features, interpretations []object
	for _, sign := range d.understood(api.TermsField) {
		features = append(features, object{"type": class(sign.ID, sign.Label)})
	}
	if len(features) == 0 {
		return "", api.Errorf(api.BadInput, "a phenopacket needs at least one sign that the patient has")
	}
	for _, sign := range d.absentSigns() {
		features = append(features, object{"type": class(sign.ID, sign.Label), "excluded": true})
	}
	for _, g := range d.genes(api.Shortlisted) {
		interpretations = append(interpretations, d.interpretation(g))
	}
	packet := object{
		"id":                 d.patientID(),
		"subject":            object{"id": d.patientID(), "sex": strings.ToUpper(cmp.Or(d.Case.Query.Sex, "unknown_sex"))},
		"phenotypicFeatures": features,
		"metaData": object{
			"created": d.Written.UTC().Format(time.RFC3339), "createdBy": "Phenoweave",
			"resources": d.resources(), "phenopacketSchemaVersion": "2.0",
		},
	}
	if interpretations != nil {
		packet["interpretations"] = interpretations
	}
	return report.IndentedJSON(packet)
}

func (d Document) interpretation(g api.TriagedGene) object {
	gene := object{"valueId": "HGNC:" + strconv.Itoa(g.HGNC), "symbol": g.Row.Symbol}
	if g.HGNC == 0 {
		gene["valueId"] = "NCBIGene:" + strconv.Itoa(g.Row.Entrez)
	}
	candidate := func(key string, value object) object {
		return object{"subjectOrBiosampleId": d.patientID(), "interpretationStatus": "CANDIDATE", key: value}
	}
	var calls []object
	for _, v := range shortlistedIn(g) {
		calls = append(calls, candidate("variantInterpretation", d.variantInterpretation(v, gene)))
	}
	if calls == nil {
		calls = []object{candidate("gene", gene)}
	}
	// A diagnosis must have a disease, and this is the root of them all.
	disease := class("MONDO:0000001", "disease")
	if g.Disease != nil {
		disease = class(g.Disease.ID, g.Disease.Name)
	}
	return object{
		"id": d.patientID() + "-" + g.Row.Symbol, "progressStatus": "IN_PROGRESS", "summary": remarks(g.Mark),
		"diagnosis": object{"disease": disease, "genomicInterpretations": calls},
	}
}

func remarks(mark api.Mark) string { return strings.Trim(mark.Reason+". "+mark.Note, ". ") }

var allelicStates = map[string]string{"heterozygous": "GENO:0000135", "homozygous": "GENO:0000136", "hemizygous": "GENO:0000134"}

func (d Document) variantInterpretation(t api.TriagedVariant, gene object) object {
	v := t.Variant
	descriptor := object{
		"id": v.Key, "geneContext": gene, "moleculeContext": "genomic", "description": strings.TrimSpace(t.ACMG.Summary + " " + remarks(t.Mark)),
	}
	if assembly := d.Shortlist.Assembly; assembly != "" {
		record := object{"genomeAssembly": assembly, "chrom": v.Chromosome, "pos": strconv.Itoa(v.Position), "ref": v.Ref, "alt": v.Alt}
		if descriptor["vcfRecord"] = record; v.End > 0 {
			record["info"] = "END=" + strconv.Itoa(v.End)
		}
	}
	// HGVS is valid only with its reference sequence.
	if change, _ := hgvsOf(v); strings.Contains(change, ":c.") {
		descriptor["expressions"] = []object{{"syntax": "hgvs.c", "value": change}}
	}
	if id := allelicStates[v.Zygosity]; id != "" {
		descriptor["allelicState"] = class(id, v.Zygosity)
	}
	classification := "NOT_PROVIDED"
	// A partial count cannot overrule ClinVar.
	if suggested := t.ACMG.Class; suggested != "" && strings.HasPrefix(suggested, v.ClinVar) {
		classification = strings.ToUpper(strings.ReplaceAll(suggested, " ", "_"))
	}
	return object{"acmgPathogenicityClassification": classification, "variationDescriptor": descriptor}
}

// resources describe each prefix that a packet may use.
func (d Document) resources() (all []object) {
	const obo = "http://purl.obolibrary.org/obo/"
	for _, r := range []struct{ prefix, name, source, url, iri string }{
		{"HP", "Human Phenotype Ontology", "HPO", obo + "hp.owl", obo + "HP_"},
		{"GENO", "Genotype Ontology", "GENO", obo + "geno.owl", obo + "GENO_"},
		{"MONDO", "Mondo Disease Ontology", "Mondo", obo + "mondo.owl", obo + "MONDO_"},
		{"OMIM", "Online Mendelian Inheritance in Man", "HPO", "https://omim.org", "https://omim.org/entry/"},
		{"ORPHA", "Orphanet", "Orphanet", "https://www.orpha.net", "http://www.orpha.net/ORDO/Orphanet_"},
		{"HGNC", "HUGO Gene Nomenclature Committee", "HGNC", "https://www.genenames.org", "https://identifiers.org/hgnc:"},
		{"NCBIGene", "NCBI Gene", "NCBI Gene", "https://www.ncbi.nlm.nih.gov/gene", "https://www.ncbi.nlm.nih.gov/gene/"},
	} {
		version := "unknown"
		isIts := func(s api.Source) bool { return strings.Contains(s.Name, r.source) || strings.Contains(s.Name, r.name) }
		if at := slices.IndexFunc(d.Info.Sources, isIts); at >= 0 {
			version = d.Info.Sources[at].Release
		}
		all = append(all, object{
			"id": strings.ToLower(r.prefix), "name": r.name, "namespacePrefix": r.prefix, "url": r.url, "version": version, "iriPrefix": r.iri,
		})
	}
	return all
}
