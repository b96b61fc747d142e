package genotype

import (
	"slices"

	"phenoweave/core/variant"
)

// An account is one way in which a gene's variants may cause the disease.
type account struct {
	mode string
	// second is set for a compound heterozygote.
	first, second *allele
}

func (c account) needsTwo() bool { return c.mode == Homozygous || c.mode == CompoundHeterozygous }

// accounts lists every way, likely or not.
func (w *weigher) accounts() []account {
	list, heterozygous := make([]account, 0, 2*len(w.alleles)), make([]*allele, 0, 8)
	for i := range w.alleles {
		switch a := &w.alleles[i]; {
		case a.doses[0] == none:
		case a.where == variant.Mitochondrion:
			list = append(list, account{mode: Mitochondrial, first: a})
		case a.where == variant.OnY:
			list = append(list, account{mode: YLinked, first: a})
		case a.isHaploid():
			list = append(list, account{mode: XLinked, first: a})
		case a.doses[0] == all:
			list = append(list, account{mode: Homozygous, first: a})
		default:
			mode := Dominant
			if a.isDeNovo() {
				mode = DeNovo
			}
			list = append(list, account{mode: mode, first: a}, account{mode: SingleAllele, first: a})
			for _, earlier := range heterozygous {
				if w.family.phase(earlier, a) != inCis {
					list = append(list, account{CompoundHeterozygous, earlier, a})
				}
			}
			heterozygous = append(heterozygous, a)
		}
	}
	return list
}

// allowed lists the accounts that the query's mode allows.
func (w *weigher) allowed() []account {
	return slices.DeleteFunc(w.accounts(), func(c account) bool {
		return w.mode != "" && (!slices.Contains(c.modes(), w.mode) || w.objection(c) != "")
	})
}

// modes lists those that the patient's and the parents' calls allow, whoever is affected.
func (c account) modes() []string {
	if c.mode == SingleAllele {
		return nil
	}
	modes := []string{c.mode}
	switch {
	case c.mode == DeNovo:
		modes = append(modes, Dominant)
	case c.needsTwo() || c.mode == XLinked:
		modes = append(modes, Recessive)
	}
	if c.first.isHaploid() && c.first.isDeNovo() {
		modes = append(modes, DeNovo)
	}
	if c.first.where == variant.OnX && c.mode != XLinked {
		modes = append(modes, XLinked)
	}
	return modes
}

// fits lists the modes that an account agrees with in full.
func (w *weigher) fits(c account) []string {
	if w.objection(c) != "" {
		return nil
	}
	return c.modes()
}
