package genotype

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// The modes of api.Genotype. Recessive is only asked for, and covers those of two alleles and X-linked.
const (
	DeNovo               = "de-novo"
	Dominant             = "dominant"
	Homozygous           = "homozygous"
	CompoundHeterozygous = "compound-heterozygous"
	XLinked              = "x-linked"
	YLinked              = "y-linked"
	Mitochondrial        = "mitochondrial"
	SingleAllele         = "single-allele"
	Recessive            = "recessive"
)

// Modes are those that a query may ask for.
var Modes = []string{Dominant, DeNovo, Recessive, Homozygous, CompoundHeterozygous, XLinked, Mitochondrial}

// modeSpellings are in lower case, with letters only.
var modeSpellings = map[string]string{
	"ad": Dominant, "autosomaldominant": Dominant, "dn": DeNovo,
	"ar": Recessive, "autosomalrecessive": Recessive, "biallelic": Recessive,
	"hom": Homozygous, "comphet": CompoundHeterozygous, "compoundhet": CompoundHeterozygous, "compound": CompoundHeterozygous,
	"x": XLinked, "xl": XLinked, "xlr": XLinked, "xld": XLinked, "xlinkedrecessive": XLinked, "xlinkeddominant": XLinked,
	"mt": Mitochondrial, "mito": Mitochondrial, "any": "", "": "",
}

func parseMode(text string) (string, error) {
	letters := strings.NewReplacer("-", "", "_", "", " ", "")
	key := letters.Replace(strings.ToLower(text))
	if at := slices.IndexFunc(Modes, func(mode string) bool { return letters.Replace(mode) == key }); at >= 0 {
		return Modes[at], nil
	}
	if mode, ok := modeSpellings[key]; ok {
		return mode, nil
	}
	return "", api.Errorf(api.BadInput, "%s is not a mode of inheritance: use one of %s",
		wording.Quote(text), strings.Join(Modes, ", "))
}

func modeInWords(mode string) string {
	if mode == XLinked {
		return "X-linked"
	}
	return strings.ReplaceAll(mode, "-", " ")
}
