package variant

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/pedigree"
)

// A view is a pattern as the patient's family sees it.
type view struct {
	// isHidden marks the alleles of other people.
	isHidden bool
	// isCarried and hasFailed are of the patient.
	isCarried, hasFailed, isInRelative bool
	calls                              []api.Call
	doses                              []int8
	// listedAt is the place of doses in the result, once a site has them.
	listedAt int32
	isListed bool
}

// familyOf finds the patient among the samples, and then the relatives.
func (set *Callset) familyOf(exome *api.Exome) ([]int, error) {
	patient, name := slices.Index(set.Samples, exome.Sample), nameOf(set.Name)
	switch {
	case len(set.Samples) == 0 && exome.Sample == "":
		return nil, nil
	case len(set.Samples) == 0:
		return nil, api.Errorf(api.BadInput, "%s has no samples, so %s cannot be chosen", name, wording.Quote(exome.Sample))
	case exome.Sample == "":
		return nil, wording.Ask(api.NeedsSample, "the patient of "+name+" is not known", set.Samples)
	case patient < 0:
		return nil, wording.Ask(api.NeedsSample, "no calls of "+wording.Quote(exome.Sample)+" were kept from "+name, set.Samples)
	}
	p, err := pedigree.New(exome.Family)
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(placesOf(set.Samples, p.Family(exome.Sample)), func(place int) bool { return place == patient })
	return append([]int{patient}, others...), nil
}

func (f *filter) viewOf(p *pattern) view {
	v := view{isCarried: len(f.family) == 0, hasFailed: p.filter != ""}
	for i, c := range p.of(f.family) {
		switch {
		case i == 0:
			v.isCarried, v.hasFailed, v.isHidden = c.carries(), v.hasFailed || c.filter != "", c.flags&elsewhereFlag != 0
		case c.flags&patientOnlyFlag != 0:
			c.gt = noCall.gt
		default:
			v.isInRelative = v.isInRelative || c.carries() && c.filter == "" && p.filter == ""
		}
		dose := DoseOf(c.gt)
		if c.flags&poorFlag != 0 || strings.Contains(c.gt, ".") {
			dose = Uncalled
		}
		v.calls, v.doses = append(v.calls, api.Call{GT: c.gt, Filter: c.filter}), append(v.doses, int8(dose-None))
	}
	if len(f.family) < len(p.calls) && !slices.ContainsFunc(p.of(f.family), call.carries) {
		v.isHidden = true
	}
	return v
}
