package variant

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
	"phenoweave/core/names"
)

// Source says which VCF is read, and whose calls are kept.
type Source struct {
	// Name is what messages call the file.
	Name string
	// Assembly counts only where the header does not say.
	Assembly string
	// Choose gets the header's samples, and returns those to keep: MostSamples at most. Its error ends the reading.
	// Without it all are kept.
	Choose func(samples []string) ([]string, error)
	// Pedigree tells which of the other samples are unrelated, and which are patients. They are only counted.
	Pedigree []api.Person
	// Filter matters only to a genome, whose mild variants are kept in brief unless it skips the impact step.
	Filter api.VariantFilter
	// InBrief keeps an exome as a genome is kept, in under half the room. The impact step then cannot be skipped.
	InBrief bool
}

// reader is the state of one pass over a file.
type reader struct {
	ctx    context.Context
	file   *vcf.Reader
	source Source
	header header
	notes  []string

	families []*familyReader
	// familiesOf is by followed sample.
	familiesOf [][]*familyReader
	census     *census
	// records counts those that were read.
	records int
	positional
	genes *geneTable
	known knownAlleles
	// nuclear and mitochondrial differ only in that both assemblies share the mitochondrial sequence.
	nuclear, mitochondrial resources

	// These are of the current allele, and are reused.
	record       *vcf.Record
	contig       contig
	hits, placed []hit
	effects      []*vcf.Effect
	allele       allele
	reads        []reads
	splicing     []vcf.Splicing
	standings    []vcf.Standing
	hasLeads     bool
	details      details
	// shared has the part of the packed details that is the same for all families.
	shared                       coder
	gt, pattern, changes, packed []byte

	// isBrief says that no family keeps the details of mild variants.
	isBrief, metFrequency bool
	// places are sampled where only the user names the assembly.
	places *placeSample
	// These count the alleles whose gene could not be sought by position, and those whose gene was.
	unplaced, located int
	// unplacedBecause is why positions could not be used.
	unplacedBecause error
	// strayContigs are no chromosomes, and have alleles with no annotation.
	strayContigs []string
	// spanningBreakends join two places of one chromosome.
	spanningBreakends int
}

// alternate is one of the current record's alleles.
type alternate struct {
	number    int
	structure vcf.Structure
	// isCopyNumber says that the kind differs by sample, and isAbbreviated that the allele is too long to keep its bases.
	isCopyNumber, isAbbreviated bool
	// These say how far it has been read, which is only as far as some family needs.
	isAnnotated, isDescribed, mayMatter bool
}

// ReadCallset reads and annotates a decompressed VCF. Progress and cancellation are the business of the text's reader.
func ReadCallset(ctx context.Context, reference *Reference, source Source, text io.Reader) (*api.Callset, []string, error) {
	callsets, notes, err := ReadFamilies(ctx, reference, source, func(samples []string) (families [][]string, err error) {
		if source.Choose != nil {
			samples, err = source.Choose(samples)
		}
		return [][]string{samples}, err
	}, text)
	return lists.At(callsets, 0), notes, err
}

// ReadFamilies gives a callset for each family of a joint VCF, in one pass. choose takes the place of Source.Choose.
func ReadFamilies(
	ctx context.Context, reference *Reference, source Source, choose func(samples []string) ([][]string, error), text io.Reader,
) ([]*api.Callset, []string, error) {
	file, err := vcf.NewReader(source.Name, text)
	if err != nil {
		return nil, nil, err
	}
	r := &reader{ctx: ctx, file: file, source: source, positional: newPositional(), genes: newGeneTable(reference)}
	r.header.Name, r.isBrief = source.Name, source.InBrief
	families, err := choose(slices.Clone(file.Samples))
	if err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(r.follow(families), r.chooseAssembly()); err != nil {
		return nil, nil, err
	}
	for {
		if r.record, err = file.Next(); errors.Is(err, io.EOF) {
			return r.finish()
		} else if err == nil {
			err = r.readRecord()
		}
		if err != nil {
			return nil, nil, err
		}
	}
}

func (r *reader) chooseAssembly() error {
	stated, given := StatedAssembly(&r.file.Header), cmp.Or(names.AssemblyIn(r.source.Assembly), r.source.Assembly)
	if stated != "" && given != "" && stated != given {
		const note = "The header of %s puts it on %s, so %s was not used for it."
		r.notes = append(r.notes, fmt.Sprintf(note, r.source.Name, stated, wording.Quote(given)))
	}
	r.nuclear.assembly, r.mitochondrial.assembly = cmp.Or(stated, given), r.genes.reference.catalog.Assembly
	if stated == "" && given != "" {
		r.places = &placeSample{}
	}
	if r.nuclear.assembly != unknownAssembly {
		r.header.Assembly = shortCopy(r.nuclear.assembly)
	}
	if r.header.HasOldMitochondrion = hasOldMitochondrion(&r.file.Header); r.header.HasOldMitochondrion {
		r.notes = append(r.notes, "The file's chrM is hg19's, whose positions are up to two bases off the standard ones, "+
			"so the bundle's pathogenic mitochondrial alleles are not recognised.")
	}
	var err error
	r.known, err = r.genes.reference.knownAlleles(r.ctx, &r.header)
	return err
}

func (r *reader) readRecord() error {
	record := r.record
	if r.contig.name != string(record.Chromosome) {
		r.contig = newContig(record.Chromosome)
		r.contig.name = cmp.Or(shortCopy(r.contig.name), ".")
		for _, family := range r.families {
			family.mildBefore = family.mild
		}
	}
	if record.Variants() == 0 {
		return nil
	}
	if r.places != nil {
		r.places.add(r.contig.chromosome, record.Position)
	}
	_, tool, err := r.file.Annotate()
	if err != nil {
		return err
	}
	r.header.Annotation = cmp.Or(r.header.Annotation, tool)
	r.markDeparting()
	for i, alt := range record.Alts {
		if vcf.IsPlaceholder(alt) {
			continue
		}
		if err := r.readAlternate(alternate{number: i, structure: record.Structure(i)}); err != nil {
			return err
		}
	}
	if r.genes.isFull() {
		return lines.TooMany(r.source.Name, mostNames, "different genes and consequences")
	}
	// A raw file on an unknown assembly is refused early, and not after all of it has been read.
	const patience = 1000
	if r.unplaced > patience && r.header.Annotation == "" {
		return r.cannotPlace()
	}
	return nil
}

func (r *reader) readAlternate(a alternate) error {
	r.header.Total++
	if a.structure.LacksEnd {
		return r.file.Errorf("the allele %s needs an END after its position, or an SVLEN",
			wording.Quote(string(r.record.Alts[a.number])))
	}
	if a.structure.Kind == vcf.Breakend && r.record.FailedFilter() == nil && string(a.structure.MateChromosome) == r.contig.name {
		r.spanningBreakends++
	}
	if a.structure.Kind != vcf.CopyNumber || len(r.record.Genotypes) == 0 {
		return r.addAlternate(a)
	}
	a.isCopyNumber = true
	for _, a.structure.Kind = range [...]vcf.Kind{vcf.Deletion, vcf.Duplication, vcf.CopyNumber} {
		if err := r.addAlternate(a); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) finish() ([]*api.Callset, []string, error) {
	if r.header.Total == 0 {
		return nil, nil, api.Errorf(api.BadInput, "%s is a VCF with no variants", r.source.Name)
	}
	if r.header.Annotation == "" && r.unplaced > 0 {
		return nil, nil, r.cannotPlace()
	}
	if err := r.checkAssembly(); err != nil {
		return nil, nil, err
	}
	r.header.ImpactNote = r.impactNote()
	callsets, hasBrief := make([]*api.Callset, len(r.families)), false
	for i, family := range r.families {
		set, h := &family.set, r.header
		h.Samples, h.Total, h.IsGenome, h.IsBrief = set.Samples, set.Total, set.IsGenome, set.IsBrief
		// Nobody has this many variants that no population has, so the fields were declared and left empty.
		const mostNovel = 200
		h.HasFrequencies = r.file.HasFrequencies && (r.metFrequency || family.harmful <= mostNovel)
		set.header, hasBrief = h, hasBrief || h.IsBrief && !r.source.InBrief
		callsets[i], r.families[i] = family.pack(), nil
	}
	if hasBrief {
		r.notes = append(r.notes, "The file is larger than an exome, so its mild variants are kept in brief. "+
			"To rank them too, open it again with the impact step off.")
	}
	slices.Sort(r.strayContigs)
	notes := wording.NoteNames(r.notes, slices.Compact(r.strayContigs),
		"Variants with no annotation are not ranked under %s that the bundle does not know as a chromosome: %s.")
	notes = wording.NoteCount(notes, r.spanningBreakends, "breakend",
		"Only the genes at the two ends count for %s within one chromosome, though those between may be lost or gained.")
	return callsets, notes, nil
}

// impactNote says what was done for lack of annotation.
func (r *reader) impactNote() string {
	switch l := r.nuclear.locator; {
	case r.unplaced > 0:
		return fmt.Sprintf("Found no gene for %s with no annotation, since %v.",
			wording.Count(r.unplaced, "variant"), r.unplacedBecause)
	case r.header.Annotation != "" || l == nil || r.located == 0:
		return ""
	case l.transcripts == nil:
		return "The file has no annotation and this bundle no exons, so every variant in a gene counts."
	}
	return "The file has no annotation, so variants were placed on each gene's main transcript on " +
		r.nuclear.locator.atlas.Assembly + ". A substitution may be silent."
}
