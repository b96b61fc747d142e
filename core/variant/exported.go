package variant

import "phenoweave/core/api"

// Class groups the consequences that count alike.
type Class = class

// The classes, from the mildest.
const (
	Flanking, Mild, NonCodingExon, UnplacedInGene, UnknownRepeat = flanking, mild, nonCodingExon, unplacedInGene, unknownRepeat
	SpliceRegion, Coding, Gain, Missense, PossibleFrameshift     = spliceRegion, coding, gain, missense, possibleFrameshift
	Expansion, LossOfFunction, StructuralLoss, Classes           = expansion, lossOfFunction, structuralLoss, classes
)

// Compartment sorts places by how they are inherited.
type Compartment = compartment

// The compartments, zygosities and predictors.
const (
	Autosome, OnX, OnY, Mitochondrion    = autosome, onX, onY, mitochondrion
	NotCalled, NotCarried, HalfCalled    = notCalled, notCarried, halfCalled
	REVEL, AlphaMissense, CADD, SpliceAI = revel, alphaMissense, cadd, spliceAI
	SplicingFrom                         = splicingFrom
)

// InheritanceStep is the step that a mode of inheritance adds to the filters.
var InheritanceStep = steps[inheritanceStep]

// ClassOf raises a mild consequence that ClinVar or SpliceAI speaks for.
func ClassOf(v *api.Variant) Class { return effectiveClass(v) }

// IsPathogenic says that ClinVar's verdict is pathogenic or likely pathogenic.
func IsPathogenic(v *api.Variant) bool { return isPathogenic(v) }

// MayBePathogenic also takes a conflicting verdict where no fewer submitters say pathogenic than benign.
func MayBePathogenic(v *api.Variant) bool {
	s := v.Submissions
	return IsPathogenic(v) || s != nil && s.Pathogenic > 0 && s.Pathogenic >= s.Benign
}

// IsBreakpoint says that a rearrangement breaks the gene.
func IsBreakpoint(v *api.Variant) bool { return v.Consequence == breakpointTerm }

// CompartmentOf takes a chromosome as a file names it.
func CompartmentOf(chromosome string, position int, assembly string) Compartment {
	return compartmentOf(newContig([]byte(chromosome)).chromosome, position, assembly)
}
