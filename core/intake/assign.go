package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
)

// assigner puts a source's entries into its Reading. A field takes only its own kind, and what is
// not understood becomes Unread.
type assigner struct {
	*source
	// asGiven keeps a name as the user wrote it, in place of its id.
	asGiven bool
	// hasCandidates says that genes and regions are candidates, and areGenes that nothing else is known.
	hasCandidates, areGenes, hasSigns bool
	listed                            map[listing]bool
	renamed                           []string
	// denied and doubted are the candidates that are left out.
	denied, doubted []string
}

type listing struct {
	field api.Field
	name  string
}

func (s *source) assign(genesField api.Field, asGiven bool) error {
	const mostShown = 20
	a := &assigner{source: s, asGiven: asGiven, hasCandidates: genesField == api.CandidatesField, listed: map[listing]bool{}}
	a.hasSigns = s.has(names.KindTerm)
	a.areGenes = s.has(names.KindGene) && !a.hasSigns && !s.has(names.KindDisease) && !s.has(names.KindRegion)
	for _, e := range s.entries {
		if err := a.assign(e); err != nil {
			return err
		}
	}
	if s.Candidates == nil && len(a.denied)+len(a.doubted) > 0 {
		s.Candidates = []string{}
	}
	excluded := len(s.Excluded)
	s.Excluded = a.withoutListed(api.TermsField, s.Excluded)
	s.noteCount(excluded-len(s.Excluded), "phenotype", "Counted %s as observed though also listed as excluded.")
	// A table may strike one of a gene's rows and keep another.
	s.noteNames(a.withoutListed(api.CandidatesField, a.denied), "Left out %s marked as excluded or negative: %s.")
	s.noteNames(a.doubted, "Left out %s that may be a number or a word, and no gene: %s. Write a gene's id as NCBIGene:2200.")
	s.Notes = append(s.Notes, a.renamed[:min(len(a.renamed), mostShown)]...)
	s.noteCount(max(0, len(a.renamed)-mostShown), "more name", "Did the same for %s.")
	return nil
}

func (a *assigner) withoutListed(field api.Field, list []string) []string {
	return slices.DeleteFunc(list, func(name string) bool { return a.listed[listing{field, name}] })
}

func (a *assigner) assign(e entry) error {
	kind := cmp.Or(a.want, e.kind)
	mayBeCandidate := kind == names.KindGene || kind == names.KindRegion || kind == "" && !a.hasSigns
	switch {
	case a.hasCandidates && mayBeCandidate:
		return a.addCandidate(e)
	case kind == "" && a.areGenes && !e.isWords() && e.doubt == "":
		kind = names.KindGene
	case kind == "":
		a.leave(e, "", cmp.Or(e.doubt, "was not understood")+names.EncodingHint(e.text)+".", a.offersFor(e.text))
		return nil
	case a.mayBeAbbreviation(e):
		a.leave(e, a.fieldOf(a.want, e), "may be a gene's name or an abbreviation, so it is not used.", a.offersFor(e.text))
		return nil
	}
	field := a.fieldOf(kind, e)
	found, err := a.resolve(kind, e.text)
	isOtherKind := e.kind != kind && e.kind != "" && !table.IsInteger(e.text)
	switch {
	case err != nil && a.isOpenEnded && api.AsError(err).Code == api.NeedsAssembly:
		a.list(field, e.text)
	case err != nil:
		return err
	case isOtherKind && (found.Status == api.Unknown || e.kind == names.KindRegion):
		reason := fmt.Sprintf("is a %s, and so not one of the %s.", kinds[e.kind].noun, fieldKinds[a.field].noun)
		a.leave(e, field, reason+names.DidYouMean(found.Choices), offersOf(field, found.Choices))
	case found.Status != api.Found:
		a.Unread = append(a.Unread, api.Unread{
			Text: e.said, Field: field, Note: found.Note,
			IsAmbiguous: found.Status == api.Ambiguous, Offers: offersOf(field, found.Choices),
		})
	default:
		a.place(e, field, found)
	}
	return nil
}

// fieldOf is the list that an entry's kind and status put it in.
func (a *assigner) fieldOf(kind string, e entry) api.Field {
	switch {
	case kind == names.KindTerm && e.status == api.SignAbsent:
		return api.ExcludedField
	case a.want != "":
		return a.field
	}
	return kinds[kind].field
}

func (a *assigner) resolve(kind, text string) (found api.Resolution, err error) {
	switch kind {
	case names.KindGene:
		var gene int32
		if gene, found = a.x.Gene(text); found.Status == api.Found {
			found.ID = a.x.GeneID(gene)
			found.Label = found.ID
		}
	case names.KindTerm:
		_, found = a.x.Term(text)
	case names.KindDisease:
		_, found = a.x.Disease(text)
	default:
		var region names.Region
		if region, found, err = a.x.Locate(text, a.assembly, 0); found.Status == api.Found {
			// The ranking says how many genes it holds.
			found.Note = ""
		}
		if strings.Contains(found.ID, ":") {
			found.ID = regionID(text, region)
		}
	}
	return found, err
}

var statusReasons = map[api.SignStatus]string{
	api.SignAbsent: "is marked as excluded or negative", api.SignPresent: "is marked as present",
	api.SignUncertain: "is uncertain, or has a qualifier that is not understood", api.SignRelative: "is said of a relative",
}

// place lists a known name, unless what is said of it does not fit the field. Then it is offered.
func (a *assigner) place(e entry, field api.Field, found api.Resolution) {
	fitting := api.SignPresent
	if field == api.ExcludedField || field == api.WithoutField {
		fitting = api.SignAbsent
	}
	switch {
	case e.doubt != "" || e.status != "" && e.status != fitting:
		offers := []api.Offer{{Field: field, ID: found.ID, Label: cmp.Or(found.Label, found.ID)}}
		if fieldKinds[field].kind == names.KindTerm {
			offers[0].Field = api.TermsField
			offers = append(offers, api.Offer{Field: api.ExcludedField, ID: found.ID, Label: "Absent: " + found.Label})
		}
		a.leave(e, field, cmp.Or(e.doubt, statusReasons[e.status])+", so it is not used.", offers)
	case a.asGiven:
		a.list(field, e.text)
	default:
		if a.list(field, found.ID); found.Note != "" {
			a.renamed = append(a.renamed, found.Note)
		}
	}
}

func (a *assigner) list(field api.Field, name string) {
	if !a.listed[listing{field, name}] {
		list := listOf(&a.Reading, field)
		a.listed[listing{field, name}], *list = true, append(*list, name)
	}
}

func listOf(r *api.Reading, field api.Field) *[]string {
	return map[api.Field]*[]string{
		api.DiseasesField: &r.Diseases, api.TermsField: &r.Terms, api.ExcludedField: &r.Excluded, api.GenesField: &r.Genes,
		api.WithoutField: &r.Without, api.CandidatesField: &r.Candidates, api.RegionsField: &r.Regions,
	}[field]
}

// addCandidate keeps what is no gene too. The ranking reports it, and it goes when the list does.
func (a *assigner) addCandidate(e entry) error {
	switch {
	case e.status == api.SignAbsent:
		a.denied = append(a.denied, e.text)
	case e.doubt != "":
		a.doubted = append(a.doubted, e.text)
	case e.kind == names.KindRegion:
		found, err := a.resolve(e.kind, e.text)
		a.list(api.CandidatesField, cmp.Or(found.ID, e.text))
		return err
	default:
		a.list(api.CandidatesField, e.text)
	}
	return nil
}

// shorthand has abbreviations of the clinic that are too ambiguous for HPO to list. They are only ever offered.
var shorthand = map[string][]string{
	"ID": {"HP:0001249"}, "MR": {"HP:0001249", "HP:0001653"}, "DD": {"HP:0001263"},
	"LD": {"HP:0001328"}, "CHD": {"HP:0001627"}, "HL": {"HP:0000365"},
}

// mayBeAbbreviation reports a gene's name that a clinician may mean otherwise: an alias that stands
// alone or is an everyday word or, among signs, any alias or short run of letters, such as ID, ASD or CAD.
func (a *assigner) mayBeAbbreviation(e entry) bool {
	switch name := e.text; {
	case a.want != "":
		return a.want == names.KindTerm && !e.isTerm() && shorthand[name] != nil
	case e.kind != names.KindGene || hasDigit(name):
		return false
	case !a.x.IsGeneID(name):
		return a.hasSigns || len(a.entries) == 1 || isPlainWord(name)
	default:
		return a.hasSigns && (len(name) <= len("CAD") || isPlainWord(name) || a.x.IsTermName(name))
	}
}

// offersFor lists the phenotypes and genes that go by a name, or nearly so. The search is slow, so only the first get it.
func (a *assigner) offersFor(name string) (offers []api.Offer) {
	const mostSearched = 20
	offer := func(kind, text string) {
		if !a.takes(kind) || len(a.Unread) >= mostSearched {
			return
		}
		found, _ := a.resolve(kind, text)
		if found.Status == api.Found {
			found.Choices = []api.Choice{{ID: found.ID, Label: found.Label}}
		}
		for _, next := range offersOf(kinds[kind].field, found.Choices) {
			if !slices.Contains(offers, next) {
				offers = append(offers, next)
			}
		}
	}
	for _, text := range slices.Concat(shorthand[name], []string{name}) {
		offer(names.KindTerm, text)
	}
	offer(names.KindGene, name)
	return offers
}

// leave takes a reason that reads on from the quoted name.
func (a *assigner) leave(e entry, field api.Field, reason string, offers []api.Offer) {
	note := wording.Quote(e.said) + " " + reason
	a.Unread = append(a.Unread, api.Unread{Text: e.said, Field: field, Note: note, Offers: offers})
}

func offersOf(field api.Field, choices []api.Choice) (offers []api.Offer) {
	for _, choice := range choices {
		if fieldKinds[field].kind == names.KindGene {
			choice.Label = ""
		}
		offers = append(offers, api.Offer{Field: field, ID: choice.ID, Label: cmp.Or(choice.Label, choice.ID)})
	}
	return offers
}
