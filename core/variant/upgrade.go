package variant

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
)

// savedVCF is what saved analyses of versions 1 and 2 hold of a file that was filtered as it was read.
type savedVCF struct {
	filtered
	Name, Assembly, Annotation string
	HasFrequencies             bool
	// Called are the samples that the calls follow. Version 1 has none, and gives the patient's zygosity alone.
	Called     []string
	Variants   map[string][]api.Variant
	Pathogenic []api.RemovedVariant
	// Removed is a ledger of the variants that the filters removed.
	Removed string
}

// filtered says how such a file was filtered.
type filtered struct {
	Sample string            `json:"sample,omitempty"`
	Total  int               `json:"total"`
	Steps  []api.FilterStep  `json:"steps"`
	Checks *api.SampleChecks `json:"checks,omitempty"`
}

// of keeps the checks of some samples.
func (f *filtered) of(samples []int) *filtered {
	if f == nil || f.Checks == nil {
		return f
	}
	square := func(rows [][]int) [][]int {
		picked := pick(rows, samples)
		for i, row := range picked {
			picked[i] = pick(row, samples)
		}
		return picked
	}
	kept, c := *f, f.Checks
	kept.Checks = &api.SampleChecks{
		XHeterozygous: pick(c.XHeterozygous, samples), XHomozygous: pick(c.XHomozygous, samples),
		Compared: square(c.Compared), Unshared: square(c.Unshared), Opposite: square(c.Opposite),
	}
	return &kept
}

func (f *filtered) filter() api.VariantFilter {
	var filter api.VariantFilter
	for _, s := range f.Steps {
		if s.Skipped {
			filter.Skip = append(filter.Skip, s.ID)
		}
	}
	return filter
}

func (set *Callset) allowsAgain(exome *api.Exome) error {
	asked, saved := exome.Filter, set.Filtered.filter()
	if exome.Sample != set.Filtered.Sample {
		return set.cannotChange("used for another patient than " + wording.Quote(set.Filtered.Sample))
	}
	isSame := asked.MinQuality == 0 && asked.MinDepth == 0 && cmp.Or(asked.MaxFrequency, rareBelow) == rareBelow
	for s := range limitStep {
		isSame = isSame && skips(asked, s) == skips(saved, s)
	}
	if !isSame {
		return set.cannotChange("filtered in another way")
	}
	return nil
}

func (set *Callset) cannotChange(how string) error {
	return api.Errorf(api.BadInput,
		"an earlier release saved the variants of %s after filtering, so they cannot be %s: open the VCF again",
		nameOf(set.Name), how)
}

// Upgrade makes a callset of the filtered variants that saved analyses of versions 1 and 2 hold.
// The exome has its digest, and the only patient and filter with which it can be ranked.
func Upgrade(saved json.RawMessage) (*api.Callset, api.Exome, error) {
	var v savedVCF
	if err := json.Unmarshal(saved, &v); err != nil {
		return nil, api.Exome{}, damaged(v.Name)
	}
	if len(v.Called) == 0 && v.Sample != "" {
		v.Called = []string{v.Sample}
	}
	u := upgrader{newBuilder(header{
		Name: v.Name, Assembly: v.Assembly, Annotation: v.Annotation, HasFrequencies: v.HasFrequencies,
		Samples: v.Called, Filtered: &v.filtered,
	})}
	for _, gene := range slices.Sorted(maps.Keys(v.Variants)) {
		for _, kept := range v.Variants[gene] {
			u.addVariant(gene, kept, true)
		}
	}
	// More is known of a pathogenic allele than the ledger has.
	isNamed := map[[2]string]bool{}
	for _, named := range v.Pathogenic {
		if named.Step == steps[passStep].ID {
			named.Filter = strings.TrimPrefix(named.Reason, reasonFor(passStep, &api.Variant{}))
		}
		isNamed[[2]string{named.Gene, u.addVariant(named.Gene, named.Variant, false)}] = true
	}
	if v.Removed != "" && !u.addLedger(v.Removed, isNamed) {
		return nil, api.Exome{}, damaged(v.Name)
	}
	callset := u.pack()
	callset.Total = v.Total
	return callset, api.Exome{Files: []string{callset.Digest}, Sample: v.Sample, Filter: v.filter()}, nil
}

type upgrader struct{ *builder }

// zygosities give a genotype to a variant that has no calls.
var zygosities = map[string]string{"heterozygous": "0/1", "homozygous": "1/1", "hemizygous": "1", NotCarried: "0/0"}

var savedVerdicts = map[string]vcf.Significance{
	"pathogenic": vcf.Pathogenic, "likely pathogenic": vcf.LikelyPathogenic, "conflicting": vcf.Conflicting,
	"uncertain": vcf.Uncertain, "likely benign": vcf.LikelyBenign, "benign": vcf.Benign,
}

func orUnknown[T int | float64](number *T) T {
	if number == nil || *number < 0 {
		return vcf.Unknown
	}
	return *number
}

// addVariant gives a variant what makes the filters keep or remove it again, and returns its key.
func (u upgrader) addVariant(gene string, v api.Variant, isKept bool) string {
	a := allele{contig: newContig([]byte(v.Chromosome))}
	a.position, a.ref, a.alt = vcf.Trim(v.Position, []byte(cmp.Or(v.Ref, "N")), []byte(cmp.Or(v.Alt, "N")))
	a.effects = []effect{{gene, v.Consequence, v.Impact, isHarmful}}
	var d details
	d.reset(1, len(u.set.Samples))
	if v.End > 0 {
		d.end = v.End
	}
	d.id, d.frequency, d.isFounder, d.clinVar = []byte(v.ID), orUnknown(v.Frequency), isKept, savedVerdicts[v.ClinVar]
	if d.isCovered = v.End == 0 && a.contig.chromosome != "MT"; !isKept && d.clinVar == vcf.Conflicting {
		d.clinVar = vcf.Pathogenic | vcf.Uncertain
	}
	d.effects[0].change = []byte(v.Change)
	for i, tool := range predictors {
		if score, ok := v.Predictions[tool]; ok && score >= 0 {
			d.effects[0].scores[i] = score
		}
	}
	calls := make([]call, len(d.reads))
	for i := range calls {
		c := lists.At(v.Calls, i)
		if i == 0 && len(v.Calls) == 0 {
			c.GT = zygosities[v.Zygosity]
		}
		calls[i] = call{gt: c.GT, flags: carriesFlag.when(DoseOf(c.GT) >= Some || i == 0 && DoseOf(c.GT) == Uncalled)}
		d.reads[i] = reads{orUnknown(c.Quality), orUnknown(c.Depth), orUnknown(c.AltReads), []byte(c.PhaseSet)}
	}
	a.pattern, a.details = u.pattern(packPattern(v.Filter, calls)), d.appendTo(nil)
	u.add(&a)
	return a.key(vcf.Unknown)
}

// A ledger is this, in base64, as a coder writes numbers and texts:
//
//	version, count of causes, each cause (step, contig, detail, consequence), then each gene's name and entries as texts
//	entry: cause, position less the last entry's (signed), alleles, and for the frequency step a float32
//	alleles: a byte under 16 for a substitution (4 × reference + alternate, in ACGT), or 16 and two texts
type ledgerCause struct {
	step        step
	contig      contig
	consequence string
	pattern     *pattern
}

var ledgerSteps = []step{passStep, genotypeStep, impactStep, frequencyStep, limitStep}

func (u upgrader) addLedger(ledger string, isNamed map[[2]string]bool) (ok bool) {
	content, err := base64.StdEncoding.DecodeString(ledger)
	in := coder{data: content, isReading: true}
	in.isDamaged = err != nil || in.takeNumber() != 1
	var causes []ledgerCause
	for count := in.takeNumber(); count > 0 && !in.isDamaged; count-- {
		c := ledgerCause{step: takeItem(&in, ledgerSteps), contig: newContig(in.takeText())}
		c.pattern, c.consequence = u.patternFor(c.step, string(in.takeText())), string(in.takeText())
		causes = append(causes, c)
	}
	for in.hasMore() && !in.isDamaged {
		gene, entries := string(in.takeText()), coder{data: in.takeText(), isReading: true}
		for position := 0; entries.hasMore(); {
			a := takeEntry(&entries, gene, takeItem(&entries, causes), &position, len(u.set.Samples))
			if !entries.isDamaged && (len(isNamed) == 0 || !isNamed[[2]string{gene, a.key(vcf.Unknown)}]) {
				u.add(&a)
			}
		}
		in.isDamaged = in.isDamaged || entries.isDamaged
	}
	return !in.isDamaged
}

// patternFor stands in for the calls, which a ledger lacks. The detail is the filter that failed,
// or why the patient has no allele.
func (u upgrader) patternFor(s step, detail string) *pattern {
	filter, calls := "", make([]call, max(1, len(u.set.Samples)))
	switch s {
	case passStep:
		filter = detail
	case genotypeStep:
		calls[0].gt = cmp.Or(zygosities[detail], noCall.gt)
	default:
		calls[0].flags = carriesFlag
	}
	return u.pattern(packPattern(filter, calls[:len(u.set.Samples)]))
}

func takeEntry(in *coder, gene string, c ledgerCause, position *int, samples int) allele {
	*position += in.takeSigned()
	a := allele{contig: c.contig, position: *position, pattern: c.pattern, effects: []effect{{gene: gene, terms: c.consequence}}}
	if code := in.takeNumber(); code < spelledBit {
		a.ref, a.alt = baseBytes[code/4:][:1], baseBytes[code%4:][:1]
	} else {
		a.ref, a.alt = in.takeText(), in.takeText()
		a.position, a.ref, a.alt = vcf.Trim(a.position, a.ref, a.alt)
	}
	if c.step >= frequencyStep {
		a.effects[0].standing = isHarmful
	}
	if c.step == frequencyStep {
		const digits = 1e6
		var d details
		d.reset(1, samples)
		if bits := in.take(4); bits != nil {
			d.frequency = math.Round(float64(math.Float32frombits(binary.LittleEndian.Uint32(bits)))*digits) / digits
		}
		in.isDamaged = in.isDamaged || !(d.frequency >= 0 && d.frequency <= 1)
		a.details = d.appendTo(nil)
	}
	return a
}
