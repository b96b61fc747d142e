package cohort

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/batch"
	"phenoweave/core/cases"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/variant"
)

var neededOfMutations = []string{"chrom", "pos", "ref", "alt", "consequence", "symbol"}

var mutationColumns = func() (columns []batch.Column) {
	for _, name := range append([]string{"proband", "sex", "family", "hpo"}, neededOfMutations...) {
		columns = append(columns, batch.Column{Name: name})
	}
	return columns
}()

type mutationTable struct {
	*batch.Table
	name string
}

// A mutation is a row of a table of de novo mutations.
type mutation struct {
	gene                              int32
	chromosome, ref, alt, consequence string
	position                          int
}

// otherConsequences has ANNOVAR's and papers' words in the Sequence Ontology's.
var otherConsequences = map[string]string{
	"nonsynonymoussnv": "missense_variant", "nonsynonymous": "missense_variant", "stopgain": "stop_gained",
	"nonsense": "stop_gained", "stopgained": "stop_gained", "stoploss": "stop_lost",
	"startloss": "start_lost", "initiatorcodonvariant": "start_lost",
	"splicing": "splice_site", "splicesite": "splice_site", "splicedonor": "splice_donor_variant",
	"spliceacceptor": "splice_acceptor_variant", "silent": silent, "synonymous": silent, "synonymoussnv": silent,
	"nonframeshiftdeletion": "inframe_deletion", "nonframeshiftinsertion": "inframe_insertion",
	"nonframeshiftsubstitution": "protein_altering_variant", "nonsynonymouscoding": "missense_variant",
	"nonsynonymousvariant": "missense_variant", "synonymouscoding": silent, "3utr": "utr_variant", "5utr": "utr_variant",
}

const silent = "synonymous_variant"

// harmlessStarts begin the terms that change no protein.
var harmlessStarts = strings.Fields(`synonymous stop_retained start_retained intron utr 3_prime_utr 5_prime_utr upstream downstream
	intergenic non_coding ncrna`)

func (m *mutation) class() variant.Class {
	return variant.ClassOf(&api.Variant{Consequence: m.consequence})
}

func (m *mutation) mayMatter() bool { return m.class() >= variant.SpliceRegion }

func (m *mutation) isSilent() bool { return strings.Contains(m.consequence, silent) }

// addMutations gives each proband their rows. With no list of patients, the ids of the rows are the probands.
func (g *gatherer) addMutations() error {
	if len(g.mutations) == 0 {
		return nil
	}
	byID := map[string]*draft{}
	for _, d := range g.drafts {
		if byID[strings.ToLower(d.id)], byID[strings.ToLower(d.sample)], d.isTrioInTable = d, d, true; d.kin == nil {
			g.findKin(d)
		}
	}
	// An id as it is spelled comes before a sample, and before another letter case.
	for _, d := range g.drafts {
		byID[d.id] = d
	}
	for _, t := range g.mutations {
		if err := g.addTable(t, byID); err != nil {
			return err
		}
	}
	return nil
}

func (g *gatherer) addTable(t *mutationTable, byID map[string]*draft) error {
	missing := slices.DeleteFunc(slices.Clone(neededOfMutations), func(column string) bool { return t.HasAny(column) })
	if !t.HasIDs() && !t.HasAny("proband") {
		missing = append(missing, "id")
	}
	if len(missing) > 0 {
		return api.Errorf(api.BadInput, "%s lacks these columns of a table of de novo mutations: %s", t.name,
			strings.Join(missing, ", "))
	}
	genes := map[[2]string]int32{}
	var strangers, unknown, faults []string
	// As in a VCF, an id that follows the position is the variant's.
	hasOwnIDs := !t.HasAny("proband") || !t.HasIDsAfter("pos")
	for _, row := range t.Rows {
		cells, err := t.Cells(row)
		values := map[string]string{}
		for _, cell := range cells {
			values[cell.Column] = cell.Value
		}
		id := values["proband"]
		if hasOwnIDs && !table.IsBlank(t.ID(row)) {
			id = t.ID(row)
		}
		d := cmp.Or(byID[id], byID[strings.ToLower(id)])
		if g.isListed {
			if d = cmp.Or(d, byID[strings.ToLower(values["proband"])]); d == nil {
				strangers = append(strangers, id)
				continue
			}
		}
		m, fault := parseMutation(values)
		if err = cmp.Or(err, fault); err != nil || id == "" {
			faults = append(faults, fmt.Sprintf("line %d (%v)", row.Line, cmp.Or(err, errors.New("it has no id"))))
			continue
		}
		if d == nil {
			if len(g.drafts) == api.MaxFamilies {
				return errTooManyPatients
			}
			d = g.newDraft(id)
			byID[strings.ToLower(id)], d.isTrioInTable = d, true
			g.findKin(d)
		}
		g.takeProband(d, values)
		name := [2]string{values["symbol"], m.chromosome}
		if _, isSought := genes[name]; !isSought {
			if genes[name] = g.geneOn(values["symbol"], m.chromosome); genes[name] < 0 {
				unknown = append(unknown, values["symbol"])
			}
		}
		if m.gene = genes[name]; m.gene >= 0 {
			d.addMutation(m)
		}
	}
	if len(strangers)+len(faults) == len(t.Rows) {
		why := "none of its ids is a patient's"
		if len(faults) > 0 {
			why = "see " + faults[0]
		}
		return api.Errorf(api.BadInput, "no row of %s can be used: %s", t.name, why)
	}
	slices.Sort(strangers)
	notes := wording.NoteNames(nil, slices.Compact(strangers), "Left out the mutations under %s of no patient: %s.")
	notes = wording.NoteNames(notes, unknown, "Left out the mutations under %s of no single gene in these data: %s.")
	if len(faults) > 0 {
		notes = append(notes,
			"Left out "+wording.Count(len(faults), "row")+" that could not be read. The first is "+faults[0]+".")
	}
	g.noteOf(&File{Name: t.name}, notes)
	return nil
}

// addMutation keeps the worst consequence of one that has a row for each transcript.
func (f *family) addMutation(m mutation) {
	at := slices.IndexFunc(f.mutations, func(other mutation) bool {
		other.consequence = m.consequence
		return other == m
	})
	if at < 0 {
		f.mutations = append(f.mutations, m)
	} else if m.class() > f.mutations[at].class() {
		f.mutations[at] = m
	}
}

// geneOn reads a symbol as a VCF's is read. It is −1 for none.
func (g *gatherer) geneOn(symbol, chromosome string) int32 {
	if gene, ok := g.intake.Names.GeneOn(symbol, chromosome); ok {
		return gene
	}
	return -1
}

// takeProband reads what a mutation's row says of the person, the first time that it is said.
func (g *gatherer) takeProband(d *draft, values map[string]string) {
	if sex, err := batch.Sex(values["sex"]); err == nil {
		d.sex = cmp.Or(d.sex, sex)
	}
	if len(d.mutations) > 0 {
		return
	}
	if d.tieTo(values["family"]); values["hpo"] != "" {
		d.add(g.read(source{text: values["hpo"], column: "hpo"}))
	}
}

func parseMutation(values map[string]string) (m mutation, err error) {
	// ANNOVAR writes a dash for the side of an indel that has no base.
	m = mutation{ref: strings.ToUpper(cmp.Or(values["ref"], "N")), alt: strings.ToUpper(cmp.Or(values["alt"], "N"))}
	var isChromosome bool
	m.chromosome, isChromosome = genome.Chromosome(strings.TrimSuffix(values["chrom"], ".0"))
	m.position, err = strconv.Atoi(strings.TrimSuffix(strings.ReplaceAll(values["pos"], ",", ""), ".0"))
	switch m.consequence = knownTerms(values["consequence"]); {
	case err != nil || m.position < 1 || !isChromosome:
		return m, errors.New("it needs a chromosome, and a position in plain digits")
	case strings.Trim(m.ref+m.alt, "ACGTN") != "" || m.ref == m.alt:
		return m, errors.New("its alleles are not two different runs of bases")
	case m.consequence == "":
		return m, fmt.Errorf("%s is no consequence such as missense_variant", wording.Quote(values["consequence"]))
	}
	return m, nil
}

// knownTerms gives a cell's consequences in the Sequence Ontology's words, and leaves out any others.
func knownTerms(cell string) string {
	var known []string
	for term := range strings.FieldsFuncSeq(strings.ToLower(cell), func(r rune) bool { return strings.ContainsRune("&,;|+", r) }) {
		term = cmp.Or(otherConsequences[table.Key(term)], strings.Join(strings.Fields(term), "_"))
		isHarmless := slices.ContainsFunc(harmlessStarts, func(start string) bool { return strings.HasPrefix(term, start) })
		// A term such as "non-frameshift" holds the very word that it denies.
		if m := (mutation{consequence: term}); isHarmless || m.mayMatter() && !strings.HasPrefix(term, "non") {
			known = append(known, term)
		}
	}
	return strings.Join(known, "&")
}

// trio is the pedigree that a table of de novo mutations implies.
func (f *family) trio() []api.Person {
	father, mother := f.id+"_father", f.id+"_mother"
	return []api.Person{
		{ID: f.id, Father: father, Mother: mother, Sex: f.Query.Sex, Status: api.Affected},
		{ID: father, Sex: api.Male, Status: api.Unaffected}, {ID: mother, Sex: api.Female, Status: api.Unaffected},
	}
}

func (f *family) callsOf(m *mutation) []api.Call {
	if m.chromosome == "X" && f.Query.Sex == api.Male {
		return []api.Call{{GT: "1"}, {GT: "0"}, {GT: "0/0"}}
	}
	return []api.Call{{GT: "0/1"}, {GT: "0/0"}, {GT: "0/0"}}
}

// variantsOfTable is what reading and filtering caseOfTable's VCF would give. Written out, it spares each of
// thousands of probands a millisecond's work.
func (c *Cohort) variantsOfTable(f *family) (*api.VCF, *api.Exome) {
	people := f.trio()
	v := &api.VCF{
		Samples: idsOf(people), Called: idsOf(people), Sample: f.id, Annotation: "table", HasFrequencies: true,
		Assembly: f.Query.Assembly, Variants: map[string][]api.Variant{},
	}
	for _, m := range f.mutations {
		if name := c.names.GeneID(m.gene); m.mayMatter() {
			v.Variants[name] = append(v.Variants[name], api.Variant{
				Key: fmt.Sprintf("%s-%d-%s-%s", m.chromosome, m.position, m.ref, m.alt), Chromosome: m.chromosome,
				Position: m.position, Ref: m.ref, Alt: m.alt,
				Consequence: m.consequence, Frequency: new(0.0), Calls: f.callsOf(&m),
			})
		}
	}
	return v, &api.Exome{Sample: f.id, Family: people, Sex: f.Query.Sex, Inheritance: f.Inheritance}
}

// caseOfTable gives a proband a trio's VCF of their mutations, so that they open as any other family does.
func (c *Cohort) caseOfTable(ctx context.Context, f *family) (api.Case, error) {
	var text strings.Builder
	text.WriteString("##fileformat=VCFv4.2\n" +
		`##INFO=<ID=CSQ,Number=.,Type=String,Description="Format: Allele|Consequence|SYMBOL|gnomAD_AF">` + "\n" +
		"#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t" + strings.Join(idsOf(f.trio()), "\t") + "\n")
	for _, m := range f.mutations {
		calls := f.callsOf(&m)
		fmt.Fprintf(&text, "%s\t%d\t.\t%s\t%s\t.\tPASS\tCSQ=%s|%s|%s|0\tGT\t%s\t%s\t%s\n", m.chromosome, m.position, m.ref,
			m.alt, m.alt, m.consequence, c.names.GeneID(m.gene), calls[0].GT, calls[1].GT, calls[2].GT)
	}
	source := variant.Source{Name: "de novo mutations", Assembly: f.Query.Assembly}
	callset, _, err := c.engine.ReadCallset(ctx, source, strings.NewReader(text.String()))
	if err != nil {
		return api.Case{}, err
	}
	file := api.VariantFile{
		Name: source.Name, Digest: callset.Digest, Samples: callset.Samples, Called: callset.Samples, Callset: callset,
		Notes: []string{"These come from a table. Each is taken to be new in the patient, and absent from populations."},
	}
	own := f.Case
	own.People, own.Patient, own.Subjects = nil, "", nil
	applied, err := cases.Apply(api.ApplyRequest{Case: own,
		Readings: []api.Reading{{Family: f.trio(), Files: []api.VariantFile{file}}}})
	return applied.Case, err
}
