package genotype

import (
	"cmp"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/internal/lists"
	"phenoweave/core/variant"
)

type phase uint8

const (
	unphased phase = iota
	inTrans
	inCis
	// likelyCis is two variants that one parent seems to have both of, or that lie very close.
	likelyCis
)

type variantKey struct {
	chromosome, ref, alt string
	position             int
}

func keyOf(v *api.Variant) variantKey { return variantKey{v.Chromosome, v.Ref, v.Alt, v.Position} }

// phase goes by the alleles' places, then by the parents, and then by the caller's phasing.
func (f *family) phase(a, b *allele) phase {
	const sameRead = 100
	first, second := f.cameFrom(a), f.cameFrom(b)
	areTraced := first != "" && second != ""
	switch {
	// A file that was joined from several callers' may have one allele twice.
	case keyOf(a.Variant) == keyOf(b.Variant):
		return inCis
	case shareSite(a, b), deletes(a, b), deletes(b, a), areTraced && first != second:
		return inTrans
	case areTraced && f.isSureInParents(a) && f.isSureInParents(b):
		return inCis
	case !areTraced && mayBeOneEvent(a, b):
		return cmp.Or(phaseByReads(a, b), inCis)
	case areTraced, max(a.Position-b.Position, b.Position-a.Position) < sameRead:
		return cmp.Or(phaseByReads(a, b), likelyCis)
	}
	return phaseByReads(a, b)
}

// cameFrom names the parent who gave the allele, if that can be told. One who lacks it shows that it
// came from the other, if it is not new.
func (f *family) cameFrom(a *allele) string {
	gave := func(one, other dose) bool {
		return other == none || one == all && other != all || one == some && other == uncalled
	}
	switch father, mother := a.in(f.father), a.in(f.mother); {
	case father == none && mother == none:
		return ""
	case gave(father, mother):
		return api.FatherRole
	case gave(mother, father):
		return api.MotherRole
	}
	return ""
}

func (f *family) isSureInParents(a *allele) bool {
	return a.sureDose(f.father.sample) != uncalled && a.sureDose(f.mother.sample) != uncalled
}

// shareSite finds two alleles of one site that were split into records of their own, and trimmed.
func shareSite(a, b *allele) bool {
	areIndels := len(a.Ref) != len(a.Alt) && len(b.Ref) != len(b.Alt)
	return a.Position == b.Position && (a.Ref == b.Ref || areIndels) && !variant.IsBreakpoint(a.Variant)
}

// deletes says that one allele removes the base that a substitution changes, so that no chromosome has both.
func deletes(a, b *allele) bool {
	last := a.Position + len(a.Ref) - 1
	if a.End > 0 && strings.HasPrefix(a.Alt, "<DEL") {
		last = a.End
	} else if len(a.Alt) != 1 {
		return false
	}
	return len(b.Ref) == 1 && len(b.Alt) == 1 && b.Position > a.Position && b.Position <= last
}

// mayBeOneEvent finds the several breakends of one rearrangement, and one span as two callers saw it.
func mayBeOneEvent(a, b *allele) bool {
	if variant.IsBreakpoint(a.Variant) && variant.IsBreakpoint(b.Variant) {
		return true
	}
	shared := min(a.End, b.End) - max(a.Position, b.Position)
	return a.class == b.class && shared > 0 && 2*shared >= max(a.End-a.Position, b.End-b.Position)
}

func phaseByReads(a, b *allele) phase {
	first, second := lists.At(a.Calls, 0), lists.At(b.Calls, 0)
	isPhased := func(call api.Call) bool { return call.GT == "0|1" || call.GT == "1|0" }
	switch {
	case !isPhased(first) || !isPhased(second) || first.PhaseSet != second.PhaseSet:
		return unphased
	case first.GT == second.GT:
		return inCis
	}
	return inTrans
}
