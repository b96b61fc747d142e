package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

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
	// genesField is where genes go.
	genesField api.Field
	// areGenes says that every known entry is one.
	areGenes, hasSigns bool
	listed             map[[2]string]bool
	renamed            []string
	// denied and doubted are the candidates that are left out.
	denied, doubted []string
}

func (s *source) assign(genesField api.Field, asGiven bool) error {
	a := &assigner{source: s, asGiven: asGiven, genesField: genesField, hasSigns: s.has(names.KindTerm), listed: map[[2]string]bool{}}
	a.areGenes = s.has(names.KindGene) && !a.hasSigns && !s.has(names.KindDisease) && !s.has(names.KindRegion)
	for _, e := range s.entries {
		if err := a.assign(e); err != nil {
			return err
		}
	}
	if genesField == api.CandidatesField && s.Candidates == nil && len(a.denied)+len(a.doubted) > 0 {
		s.Candidates = []string{}
	}
	listed := len(s.Excluded)
	s.Excluded = slices.DeleteFunc(s.Excluded, func(term string) bool { return a.listed[[2]string{string(api.TermsField), term}] })
	s.Notes = wording.NoteCount(s.Notes, listed-len(s.Excluded), "phenotype", "Counted %s as observed though also listed as excluded.")
	if len(a.denied) > 0 {
		// A table may strike one of a gene's rows and keep another.
		kept := slices.Sorted(slices.Values(s.Candidates))
		a.denied = slices.DeleteFunc(a.denied, func(name string) bool {
			_, isKept := slices.BinarySearch(kept, name)
			return isKept
		})
	}
	s.Notes = wording.NoteNames(s.Notes, a.denied, "Left out %s marked as excluded or negative: %s.")
	s.Notes = wording.NoteNames(s.Notes, a.doubted, "Left out %s that may be a number or a word, and no gene: %s. Write such a gene with its id, as in NCBIGene:2200.")
	const mostShown = 20
	s.Notes = append(s.Notes, a.renamed[:min(len(a.renamed), mostShown)]...)
	s.Notes = wording.NoteCount(s.Notes, max(0, len(a.renamed)-mostShown), "more name", "Did the same for %s.")
	return nil
}

func (a *assigner) assign(e entry) error {
	kind := cmp.Or(a.want, e.kind)
	switch {
	case a.field == api.CandidatesField, a.genesField == api.CandidatesField && (kind == names.KindGene || kind == names.KindRegion || kind == "" && !a.hasSigns):
		return a.addCandidate(e)
	case kind == "":
		a.leaveUnknown(e)
		return nil
	case a.want == "" && e.kind == names.KindGene && a.mayBeAbbreviation(e.text):
		a.leave(e, "", wording.Quote(e.said)+" may be a gene's name or an abbreviation of something else, so it is not used.", a.offersFor(e.text))
		return nil
	}
	found, err := a.resolve(kind, e.text)
	switch field := a.fieldOf(kind); {
	case err != nil && a.isOpenEnded && api.AsError(err).Code == api.NeedsAssembly:
		a.list(field, e.text)
	case err != nil:
		return err
	case found.Status == api.Unknown && field == api.TermsField && shorthand[e.text] != nil && e.status == "":
		offers := slices.DeleteFunc(a.offersFor(e.text), func(offer api.Offer) bool { return offer.Field != field })
		a.leave(e, field, wording.Quote(e.said)+" is an abbreviation with several meanings, so it is not used.", offers)
	case e.kind != kind && e.kind != "" && (found.Status == api.Unknown || e.kind == names.KindRegion) && !table.IsInteger(e.text):
		note := fmt.Sprintf("%s is a %s, and so not one of the %s.", wording.Quote(e.said), kinds[e.kind].noun, fieldKinds[field].noun)
		a.leave(e, field, note+names.DidYouMean(found.Choices), offersOf(a.fieldFor(e, field), found.Choices))
	case found.Status != api.Found:
		a.leave(e, a.fieldFor(e, field), found.Note, offersOf(a.fieldFor(e, field), found.Choices))
		a.Unread[len(a.Unread)-1].IsAmbiguous = found.Status == api.Ambiguous
	default:
		a.place(e, field, found)
	}
	return nil
}

func (a *assigner) fieldOf(kind string) api.Field {
	if a.want != "" {
		return a.field
	}
	return kinds[kind].field
}

// fieldFor is the list that an entry's status puts it in.
func (a *assigner) fieldFor(e entry, field api.Field) api.Field {
	if field == api.TermsField && e.status == api.SignAbsent {
		return api.ExcludedField
	}
	return field
}

func (a *assigner) resolve(kind, text string) (found api.Resolution, err error) {
	switch kind {
	case names.KindGene:
		var gene int32
		if gene, found = a.x.Gene(text); found.Status == api.Found {
			found.ID = a.x.GeneID(gene)
		}
	case names.KindTerm:
		_, found = a.x.Term(text)
	case names.KindDisease:
		_, found = a.x.Disease(text)
	default:
		var region names.Region
		region, found, err = a.x.Locate(text, a.assembly, 0)
		if strings.Contains(found.ID, ":") {
			found.ID = regionID(text, region)
		}
		if found.Status == api.Found {
			// The ranking says how many genes it holds.
			found.Note = ""
		}
	}
	return found, err
}

var statusReasons = map[api.SignStatus]string{
	api.SignAbsent: "is marked as excluded or negative", api.SignPresent: "is marked as present",
	api.SignUncertain: "is uncertain, or has a qualifier that is not understood", api.SignRelative: "is said of a relative",
}

func (a *assigner) place(e entry, field api.Field, found api.Resolution) {
	field = a.fieldFor(e, field)
	isAllowed := e.status == "" || field == api.WithoutField || e.status == api.SignAbsent && field == api.ExcludedField || e.status == api.SignPresent && field != api.ExcludedField
	if reason := cmp.Or(e.doubt, statusReasons[e.status]); e.doubt != "" || !isAllowed {
		offers := []api.Offer{{Field: field, ID: found.ID, Label: cmp.Or(found.Label, found.ID)}}
		if fieldKinds[field].kind == names.KindTerm {
			offers = []api.Offer{{Field: api.TermsField, ID: found.ID, Label: found.Label}, {Field: api.ExcludedField, ID: found.ID, Label: "Absent: " + found.Label}}
		}
		a.leave(e, field, wording.Quote(e.said)+" "+reason+", so it is not used.", offers)
		return
	}
	name := e.text
	if !a.asGiven {
		if name = found.ID; found.Note != "" {
			a.renamed = append(a.renamed, found.Note)
		}
	}
	a.list(field, name)
}

func (a *assigner) list(field api.Field, name string) {
	if key := [2]string{string(field), name}; !a.listed[key] {
		a.listed[key] = true
		list := listOf(&a.Reading, field)
		*list = append(*list, name)
	}
}

func listOf(reading *api.Reading, field api.Field) *[]string {
	return map[api.Field]*[]string{
		api.DiseasesField: &reading.Diseases, api.TermsField: &reading.Terms, api.ExcludedField: &reading.Excluded, api.GenesField: &reading.Genes,
		api.WithoutField: &reading.Without, api.CandidatesField: &reading.Candidates, api.RegionsField: &reading.Regions,
	}[field]
}

// addCandidate keeps what is no gene too. The ranking reports it, and it goes when the list does.
func (a *assigner) addCandidate(e entry) error {
	switch {
	case e.status == api.SignAbsent && (e.kind == names.KindGene || e.kind == names.KindRegion):
		a.denied = append(a.denied, e.text)
		return nil
	case e.doubt != "" && (e.kind == names.KindGene || table.IsInteger(e.text)):
		a.doubted = append(a.doubted, e.text)
		return nil
	case e.kind == names.KindRegion:
		found, err := a.resolve(e.kind, e.text)
		if err != nil {
			return err
		}
		e.text = cmp.Or(found.ID, e.text)
	}
	a.Candidates = append(a.Candidates, e.text)
	return nil
}

// mayBeAbbreviation reports a gene's name that a clinician may mean otherwise: an alias that
// stands alone or is an everyday word or, among signs, any alias or short run of letters, such as ID, ASD or CAD.
func (a *assigner) mayBeAbbreviation(name string) bool {
	if strings.ContainsFunc(name, unicode.IsDigit) {
		return false
	}
	if !a.x.IsGeneID(name) {
		return a.hasSigns || len(a.entries) == 1 || isPlainWord(name)
	}
	return a.hasSigns && (len(name) <= len("CAD") || isPlainWord(name) || a.x.IsTermName(name))
}

// shorthand has abbreviations of the clinic that are too ambiguous for HPO to list. They are only ever offered.
var shorthand = map[string][]string{
	"ID": {"HP:0001249"}, "MR": {"HP:0001249", "HP:0001653"}, "DD": {"HP:0001263"}, "LD": {"HP:0001328"}, "CHD": {"HP:0001627"}, "HL": {"HP:0000365"},
}

// offersFor lists the phenotypes and genes that go by a name.
func (a *assigner) offersFor(name string) []api.Offer {
	var offers []api.Offer
	for _, id := range shorthand[name] {
		if _, found := a.x.Term(id); found.Status == api.Found {
			offers = append(offers, api.Offer{Field: api.TermsField, ID: found.ID, Label: found.Label})
		}
	}
	for _, kind := range []string{names.KindTerm, names.KindGene} {
		switch found, _ := a.resolve(kind, name); found.Status {
		case api.Found:
			offers = append(offers, offersOf(kinds[kind].field, []api.Choice{{ID: found.ID, Label: found.Label}})...)
		default:
			offers = append(offers, offersOf(kinds[kind].field, found.Choices)...)
		}
	}
	seen := map[api.Offer]bool{}
	return slices.DeleteFunc(offers, func(offer api.Offer) bool {
		isRepeat := seen[offer]
		seen[offer] = true
		return isRepeat
	})
}

// leaveUnknown gives a name that nothing goes by no kind, but counts it with a list of one kind.
func (a *assigner) leaveUnknown(e entry) {
	const mostSearched = 20
	if a.areGenes && !e.isWords() && e.doubt == "" {
		found, _ := a.resolve(names.KindGene, e.text)
		a.leave(e, api.GenesField, found.Note, offersOf(api.GenesField, found.Choices))
		return
	}
	var offers []api.Offer
	if len(a.Unread) < mostSearched && e.doubt == "" {
		offers = a.offersFor(e.text)
	}
	a.leave(e, "", wording.Quote(e.said)+" "+cmp.Or(e.doubt, "was not understood")+names.EncodingHint(e.text)+".", offers)
}

func (a *assigner) leave(e entry, field api.Field, note string, offers []api.Offer) {
	a.Unread = append(a.Unread, api.Unread{Text: e.said, Field: field, Note: note, Offers: offers})
}

func offersOf(field api.Field, choices []api.Choice) []api.Offer {
	var offers []api.Offer
	for _, choice := range choices {
		label := cmp.Or(choice.Label, choice.ID)
		if fieldKinds[field].kind == names.KindGene {
			label = choice.ID
		}
		offers = append(offers, api.Offer{Field: field, ID: choice.ID, Label: label})
	}
	return offers
}
