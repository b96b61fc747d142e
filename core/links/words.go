package links

import (
	"strings"

	"phenoweave/core/catalog"
	"phenoweave/core/format/table"
)

// The maps here are by table.Key.

// validities has GenCC's words, which ClinGen and Gene2Phenotype use too, and PanelApp's colours and numbers.
var validities = map[string]catalog.Validity{
	"": catalog.Ungraded, "mendelian": catalog.Ungraded, "polygenic": catalog.Ungraded, "unknown": catalog.Ungraded,
	"definitive": catalog.Definitive, "confirmed": catalog.Definitive, "bothrdandif": catalog.Strong,
	"strong": catalog.Strong, "green": catalog.Strong, "3": catalog.Strong, "4": catalog.Strong,
	// Supportive is GenCC's word for a source that does not grade, such as Orphanet.
	"supportive": catalog.Ungraded,
	"moderate":   catalog.Moderate, "amber": catalog.Moderate, "2": catalog.Moderate,
	"limited": catalog.Limited,
	"red":     catalog.Unsupported, "1": catalog.Unsupported, "0": catalog.Unsupported,
	"disputed": catalog.Unsupported, "disputedevidence": catalog.Unsupported,
	"refuted": catalog.Unsupported, "refutedevidence": catalog.Unsupported,
	"noknowndiseaserelationship": catalog.Unsupported, "noreportedevidence": catalog.Unsupported,
	"animalmodelonly": catalog.Unsupported,
}

// HPO's modes of inheritance.
const (
	dominant, recessive, semidominant = "HP:0000006", "HP:0000007", "HP:0032113"
	xLinked, xRecessive, xDominant    = "HP:0001417", "HP:0001419", "HP:0001423"
	yLinked, mitochondrial            = "HP:0001450", "HP:0001427"
)

var abbreviatedModes = map[string][]string{
	"ad": {dominant}, "ar": {recessive}, "sd": {semidominant}, "xl": {xLinked}, "xlr": {xRecessive}, "xld": {xDominant},
	"yl": {yLinked}, "mt": {mitochondrial}, "ud": nil, "": nil,
}

// modeStarts are tried in order, since one may begin as another does.
var modeStarts = []struct {
	start string
	modes []string
}{
	{"monoallelicxhem", []string{xRecessive}},
	{"monoallelicxhet", []string{xDominant}},
	{"monoallelicx", []string{xLinked}},
	{"monoallelicy", []string{yLinked}},
	{"monoallelic", []string{dominant}},
	{"biallelic", []string{recessive}},
	{"bothmonoallelicandbiallelic", []string{dominant, recessive}},
	{"xlinkedhemizygousmutationinmalesbiallelic", []string{xRecessive}},
	{"xlinkedrecessive", []string{xRecessive}},
	{"xlinkeddominant", []string{xDominant}},
	{"xlinked", []string{xLinked}},
	{"ylinked", []string{yLinked}},
	{"autosomaldominant", []string{dominant}},
	{"autosomalrecessive", []string{recessive}},
	{"dominant", []string{dominant}},
	{"recessive", []string{recessive}},
	{"semidominant", []string{semidominant}},
	{"mitochondrial", []string{mitochondrial}},
	{"unknown", nil},
	{"undetermined", nil},
	{"other", nil},
}

// modesOf reads a cell that may list several, as AD/AR does. It is not ok if any is not understood.
func modesOf(cell string) (modes []string, ok bool) {
	parts := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(";/|", r) })
	// PanelApp's sentences have commas.
	if !strings.Contains(strings.ToLower(cell), "allelic") {
		parts = strings.FieldsFunc(strings.NewReplacer(" and ", ",", " or ", ",").Replace(cell), func(r rune) bool {
			return strings.ContainsRune(";/|,", r)
		})
	}
	for _, part := range parts {
		some, known := modesOfWord(strings.TrimSpace(part))
		if !known {
			return nil, false
		}
		modes = append(modes, some...)
	}
	return modes, true
}

func modesOfWord(word string) ([]string, bool) {
	if strings.HasPrefix(word, "HP:") {
		return []string{word}, true
	}
	key := table.Key(word)
	if modes, known := abbreviatedModes[key]; known {
		return modes, true
	}
	for _, mode := range modeStarts {
		if strings.HasPrefix(key, mode.start) {
			return mode.modes, true
		}
	}
	return nil, false
}

// activeCopyOf reads PanelApp's and GenCC's words. The imprinted copy is the silent one.
func activeCopyOf(inheritance string) catalog.Parent {
	switch key := table.Key(inheritance); {
	case strings.Contains(key, "paternallyimprinted"), strings.Contains(key, "paternalimprinting"):
		return catalog.Mother
	case strings.Contains(key, "maternallyimprinted"), strings.Contains(key, "maternalimprinting"):
		return catalog.Father
	}
	return catalog.EitherParent
}

var mechanisms = map[string]catalog.StatedMechanism{
	"lossoffunction": catalog.LossOfFunction, "lof": catalog.LossOfFunction, "haploinsufficiency": catalog.LossOfFunction,
	"absentgeneproduct": catalog.LossOfFunction, "decreasedgeneproductlevel": catalog.LossOfFunction,
	"lossoffunctiontruncatingvariantsandcuratedlistofvariants": catalog.LossOfFunction,

	"gainoffunction": catalog.AlteredFunction, "gof": catalog.AlteredFunction, "activating": catalog.AlteredFunction,
	"dominantnegative": catalog.AlteredFunction, "undeterminednonlossoffunction": catalog.AlteredFunction,
	"increasedgeneproductlevel": catalog.AlteredFunction,

	"": catalog.UnstatedMechanism, "undetermined": catalog.UnstatedMechanism, "unknown": catalog.UnstatedMechanism,
	"uncertain": catalog.UnstatedMechanism, "alteredgeneproductstructure": catalog.UnstatedMechanism,
}

func mechanismOf(cell string) (catalog.StatedMechanism, bool) {
	key := table.Key(cell)
	// PanelApp's sentence says that loss-of-function variants do not cause the phenotype.
	if strings.HasPrefix(key, "lossoffunctionvariants") && strings.Contains(key, "donotcause") {
		return catalog.AlteredFunction, true
	}
	mechanism, known := mechanisms[key]
	return mechanism, known || strings.HasPrefix(key, "other")
}
