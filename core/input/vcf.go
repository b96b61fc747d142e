package input

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/names"
)

// The filter steps, in the order in which they apply.
const (
	stepPass = iota
	stepGenotype
	stepImpact
	stepFrequency
)

var filterSteps = []api.FilterStep{
	{ID: "pass", Label: "Passed the caller's filters"},
	{ID: "genotype", Label: "Carried by the sample"},
	{ID: "impact", Label: "High or moderate impact, or near a splice site"},
	{ID: "frequency", Label: "Under 1% in every population given"},
}

// mostAlleles bounds the work that one line can ask for.
const mostAlleles = 1000

// vcfReader filters a VCF's alleles as they stream by.
type vcfReader struct {
	*vcfHeader
	x      *names.Index
	text   *lines
	result api.VCF
	genes  *variantStore
	// sample is the chosen sample's column, or -1.
	sample int
	// format is nil when genes are found by position; key is the INFO key that it describes.
	format        *annotationFormat
	key           string
	frequencyKeys map[string]bool
	hasFrequency  bool
	// These count alleles that a step could not judge, or that lie in no gene.
	ungenotyped, unannotated, outsideGenes int
}

func readVCF(x *names.Index, request api.ReadRequest, text *lines) (api.Reading, error) {
	if err := text.limit(MaxStreamBytes, maxStreamRows); err != nil {
		return api.Reading{}, err
	}
	header, err := readVCFHeader(text)
	if err != nil {
		return api.Reading{}, err
	}
	v := &vcfReader{vcfHeader: header, x: x, text: text, genes: newVariantStore(text.name), frequencyKeys: map[string]bool{}}
	if err := cmp.Or(v.chooseSample(request.Variants.Sample), v.chooseSteps(request.Variants.Skip), v.chooseAnnotation(request.Assembly)); err != nil {
		return api.Reading{}, err
	}
	var cells []string
	for next := range text.all {
		if next.text[0] == '#' {
			if err := v.checkRepeatedHeader(next); err != nil {
				return api.Reading{}, err
			}
			continue
		}
		cells = v.split(next.text, cells, max(vcfInfo, v.sample)+1)
		if err := v.readRecord(next.number, cells); err != nil {
			return api.Reading{}, err
		}
	}
	if v.result.Total == 0 {
		return api.Reading{}, api.Errorf(api.BadInput, "%s is a VCF with no variants", text.name)
	}
	return v.reading(), nil
}

// checkRepeatedHeader allows files that were joined, unless their samples differ.
func (v *vcfReader) checkRepeatedHeader(next line) error {
	if !strings.HasPrefix(next.text, "#CHROM") {
		return nil
	}
	columns := v.split(strings.TrimSpace(next.text), nil, MaxLineBytes)
	if !slices.Equal(columns[min(vcfFirstSample, len(columns)):], v.samples) {
		return v.text.errorAt(next.number, "a second VCF with other samples starts here")
	}
	return nil
}

func (v *vcfReader) chooseSample(chosen string) error {
	v.sample, v.result.Samples = -1, append([]string{}, v.samples...)
	if len(v.samples) == 0 {
		if chosen != "" {
			return api.Errorf(api.BadInput, "%s has no samples, so %s cannot be chosen", v.text.name, names.Quote(chosen))
		}
		return nil
	}
	// The first of a trio is as likely a parent as the patient.
	if chosen == "" && len(v.samples) > 1 {
		return needsChoice(api.NeedsSample, v.text.name+" has several samples", v.samples)
	}
	at := slices.Index(v.samples, cmp.Or(chosen, v.samples[0]))
	if at < 0 {
		return needsChoice(api.NeedsSample, v.text.name+" has no sample "+names.Quote(chosen), v.samples)
	}
	v.sample, v.result.Sample = vcfFirstSample+at, v.samples[at]
	return nil
}

func (v *vcfReader) chooseSteps(skip []string) error {
	v.result.Steps = slices.Clone(filterSteps)
	for _, id := range skip {
		at := slices.IndexFunc(filterSteps, func(step api.FilterStep) bool { return strings.EqualFold(step.ID, id) })
		if at < 0 {
			return api.Errorf(api.BadInput, "%s is not a variant filter: they are pass, genotype, impact and frequency", names.Quote(id))
		}
		v.result.Steps[at].Skipped = true
	}
	return nil
}

// chooseAnnotation goes by the first records before the header, which outlives a removed annotation.
func (v *vcfReader) chooseAnnotation(assembly string) error {
	first := v.text.head()
	for _, key := range annotationKeys {
		isUsed := slices.ContainsFunc(first, func(l line) bool {
			cells := v.split(l.text, nil, vcfInfo+1)
			if len(cells) <= vcfInfo {
				return false
			}
			value, _ := (&record{cells: cells}).info(key)
			return strings.Contains(value, "|")
		})
		switch {
		case !isUsed:
		case v.annotations[key] != nil:
			v.key, v.format = key, v.annotations[key]
			return nil
		case key == "ANN":
			v.key, v.format = key, standardANN
			return nil
		default:
			return api.Errorf(api.BadInput, "%s has %s annotations, but no ##INFO line that lists their fields, with SYMBOL or Gene among them", v.text.name, key)
		}
	}
	for _, key := range annotationKeys {
		if v.annotations[key] != nil && !v.text.atEnd {
			v.key, v.format = key, v.annotations[key]
			return nil
		}
	}
	return v.checkAssembly(assembly)
}

func (v *vcfReader) checkAssembly(requested string) error {
	stated := cmp.Or(v.measuredAssembly, v.namedAssembly)
	err := v.x.CheckAssembly(cmp.Or(stated, requested))
	if stated == "" && v.hasOddLengths {
		err = api.Errorf(api.BadInput, "the chromosome lengths in its header are not those of %s", v.x.Catalog().Assembly)
	}
	if err != nil {
		return fmt.Errorf("%s has no VEP or SnpEff annotation, so its genes must be found by position: %w", v.text.name, err)
	}
	return nil
}

func (v *vcfReader) readRecord(number int, cells []string) error {
	if wanted := max(vcfInfo, v.sample) + 1; len(cells) < wanted {
		return v.text.errorAt(number, "the record has %s and the header %d; the file may be cut short", count(len(cells), "column"), v.columns)
	}
	position, err := strconv.Atoi(cells[vcfPosition])
	if err != nil || position < 0 {
		if strings.Join(cells, "") == "" {
			return nil
		}
		return v.text.errorAt(number, "the position %s is not a whole number", names.Quote(cells[vcfPosition]))
	}
	r := &record{cells: cells, position: position, alts: strings.SplitN(cells[vcfAlt], ",", mostAlleles+1), sample: v.sample}
	if len(r.alts) > mostAlleles {
		return tooMany(fmt.Sprintf("%s, line %d,", v.text.name, number), mostAlleles, "alternate alleles")
	}
	called, hasGenotype := r.sampleField("GT")
	g, ok := parseGenotype(called)
	if !ok {
		return v.text.errorAt(number, "%s is not a genotype such as 0/1", names.Quote(called))
	}
	var carried []int
	passes := r.passes()
	for i, alt := range r.alts {
		if !isAllele(alt) {
			continue
		}
		if v.result.Total++; v.keeps(stepPass, passes) && v.keeps(stepGenotype, !hasGenotype || slices.Contains(g, i+1)) {
			carried = append(carried, i)
		}
	}
	if !hasGenotype {
		v.ungenotyped += len(carried)
	}
	if len(carried) == 0 {
		return nil
	}
	return v.readAlleles(r, g, carried)
}

// keeps applies a step's verdict, and counts what is left.
func (v *vcfReader) keeps(step int, passes bool) bool {
	if passes = passes || v.result.Steps[step].Skipped; passes {
		v.result.Steps[step].Left++
	}
	return passes
}

func (v *vcfReader) readAlleles(r *record, g genotype, carried []int) error {
	annotations := make([][]annotation, len(r.alts))
	if value, ok := r.info(v.key); ok && v.format != nil {
		// Most variants of a genome stop here, before the costly parsing.
		if !v.result.Steps[stepImpact].Skipped && !v.format.mayMatter(value) {
			return nil
		}
		annotations = byAllele(v.format.parse(value), r.cells[vcfRef], r.alts)
	}
	frequencies := alleleFrequencies(r.cells[vcfInfo], len(r.alts), v.isFrequencyKey)
	for _, i := range carried {
		if v.format != nil && len(annotations[i]) == 0 {
			v.unannotated++
		}
		effects := v.worstEffects(annotations[i], &frequencies[i])
		if !v.keeps(stepImpact, v.format == nil || len(effects) > 0) {
			continue
		}
		v.hasFrequency = v.hasFrequency || frequencies[i] != noFrequency
		if !v.keeps(stepFrequency, frequencies[i] < rareBelow) {
			continue
		}
		variant := api.Variant{Chromosome: r.cells[vcfChromosome], Position: r.position, Ref: r.cells[vcfRef], Alt: r.alts[i], Zygosity: g.zygosity(i + 1)}
		if value := float64(frequencies[i]); frequencies[i] != noFrequency {
			variant.Frequency = &value
		}
		if v.format == nil {
			effects = v.genesAt(r)
		}
		if len(effects) == 0 {
			v.outsideGenes++
		}
		if err := v.genes.add(variant, effects); err != nil {
			return err
		}
	}
	return nil
}

func (v *vcfReader) isFrequencyKey(key string) bool {
	const mostRemembered = 10_000
	is, known := v.frequencyKeys[key]
	if !known && len(key) <= maxNameBytes {
		if is = isPopulationFrequency(key); len(v.frequencyKeys) < mostRemembered {
			v.frequencyKeys[strings.Clone(key)] = is
		}
	}
	return is
}

// worstEffects keeps, for each gene, the most severe annotation that passes the impact filter.
// It raises the allele's frequency to any that the annotations give.
func (v *vcfReader) worstEffects(annotations []annotation, f *frequency) []effect {
	var effects []effect
	places := map[string]int{}
	for _, a := range annotations {
		for _, at := range a.format.frequencies {
			f.raise(a.field(at))
		}
		severity := a.severity()
		if severity < splicingImpact && !v.result.Steps[stepImpact].Skipped || strings.HasPrefix(a.field(a.format.consequence), "intergenic") {
			continue
		}
		for _, gene := range v.genesOf(a) {
			if at, seen := places[gene]; !seen {
				places[gene], effects = len(effects), append(effects, effect{gene, &a})
			} else if severity > effects[at].annotation.severity() {
				effects[at].annotation = &a
			}
		}
	}
	return effects
}

// genesOf prefers the gene's id, since an old symbol may now be another gene's. SnpEff joins the
// genes of a large deletion or a fusion with "&".
func (v *vcfReader) genesOf(a annotation) []string {
	id, symbol := a.field(a.format.geneID), a.field(a.format.symbol)
	if genes := v.x.GenesNamed(id); len(genes) == 1 && v.x.IsGeneID(id) {
		return []string{v.x.GeneID(genes[0])}
	}
	var list []string
	for name := range strings.SplitSeq(cmp.Or(symbol, id), "&") {
		if genes := v.x.GenesNamed(name); len(genes) == 1 {
			name = v.x.GeneID(genes[0])
		}
		if name != "" {
			list = append(list, name)
		}
	}
	return list
}

func (v *vcfReader) genesAt(r *record) []effect {
	chromosome, _ := names.Chromosome(r.cells[vcfChromosome])
	var effects []effect
	for _, gene := range v.x.GenesAt(catalog.Locus{Chromosome: chromosome, Start: r.position, End: r.end()}) {
		effects = append(effects, effect{gene: v.x.GeneID(gene)})
	}
	return effects
}
