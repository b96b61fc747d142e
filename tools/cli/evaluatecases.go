package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/evaluate"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/report"
)

func newSplitCommand() *cobra.Command {
	return asAnswerTable(&cobra.Command{
		Use:     "split FILE",
		Short:   "Rank links found later (a table of disease and gene) from an older bundle",
		Example: "  phenoweave evaluate split found-later.tsv --bundle older-bundle --novel",
	}, "disease")
}

func newCasesCommand() *cobra.Command {
	// A solved case's disease is its answer, and would give the gene away.
	columns := slices.DeleteFunc(flagNames(caseFlags), func(name string) bool { return name == "disease" || name == "novel" })
	return asAnswerTable(&cobra.Command{
		Use:     "cases FILE",
		Short:   "Rank solved patients (a table of gene, hpo and any other columns of a batch)",
		Example: "  phenoweave evaluate cases patients.tsv",
	}, columns...)
}

func flagNames(flags []queryFlag) (list []string) {
	for _, flag := range flags {
		list = append(list, flag.name)
	}
	return list
}

// solvedCase is a row of a table with a query and its answer.
type solvedCase struct {
	ID    string
	Query api.Query
	Row   table.Record
	// Err says why the row has no query.
	Err error
}

// readCases reads each row as a batch's, with these of the query flags as its columns. The table
// must have the answer's column too.
func (x *experiment) readCases(path, answer string, columns []string, visit func(solvedCase)) error {
	flags := &queryFlags{}
	flags.query.Settings, flags.query.Novel = x.setup.Settings, x.setup.Novel
	r, err := newQueryReader(x.cmd, x.engine, flags)
	if err != nil {
		return err
	}
	wanted := slices.DeleteFunc(slices.Clone(caseFlags), func(flag queryFlag) bool {
		return !slices.Contains(columns, flag.name)
	})
	b, err := readBatch(r, path, wanted, "diagnosis", answer)
	switch {
	case err != nil:
		return err
	case !b.Has(answer):
		return fmt.Errorf("%s has no column named %s", path, answer)
	case !b.HasAny("disease", "hpo", "genes", caseFlag, phenopacketFlag, "candidates", "vcf"):
		return fmt.Errorf("%s has no column named %s", path, columns[0])
	}
	return b.groups("Reading the cases", func(rows []*batchRow) error {
		for _, row := range rows {
			visit(solvedCase{row.ID, row.Query, row.record, row.err})
		}
		return nil
	})
}

// asAnswerTable makes an experiment of a table with a query and its right gene on each row.
func asAnswerTable(cmd *cobra.Command, columns ...string) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	novel := cmd.Flags().Bool("novel", false, "rank only genes with no disease link in the bundle")
	return asExperiment(cmd, func(x *experiment, args []string) error {
		x.setup.Novel = *novel
		set, err := x.trials(args[0], columns)
		if err != nil {
			return err
		}
		result, err := evaluate.Run(cmd.Context(), x.scorer, set.trials)
		if err != nil {
			return err
		}
		var diagnoses *diagnosisMeasures
		if !*novel {
			if diagnoses, err = measureDiagnoses(cmd.Context(), x.engine, set.diagnosed); err != nil {
				return err
			}
		}
		rows := []measuresRow{{"Interval", result.Shortlist}, {"Genome", result.Genome}}
		if set.hasCandidates {
			rows[1].label = "Candidates"
		}
		err = x.print(struct {
			setup
			evaluate.Result
			Cited     int                `json:"cited"`
			Diagnoses *diagnosisMeasures `json:"diagnoses,omitempty"`
		}{x.setup, result, set.cited, diagnoses}, rows...)
		if err != nil || x.format == report.JSON {
			return err
		}
		return diagnoses.print(cmd.OutOrStdout())
	})
}

// trialSet has a trial for each row of a table.
type trialSet struct {
	trials    []evaluate.Trial
	diagnosed []diagnosedCase
	// missed says why a row cannot be answered. It still counts, as last: dropping it would flatter the method.
	missed []string
	// cited counts the cases from a paper that the bundle's descriptions of diseases cite.
	cited, partlyRead int
	hasCandidates     bool
}

func (x *experiment) trials(file string, columns []string) (*trialSet, error) {
	papers, err := x.engine.CitedPapers(x.cmd.Context())
	if err != nil {
		return nil, err
	}
	set, intervals := &trialSet{}, evaluate.NewIntervals(x.scorer.Catalog)
	err = x.readCases(file, "gene", columns, func(c solvedCase) {
		trial, ranked, problem := x.trial(c)
		if problem != "" {
			set.missed = append(set.missed, fmt.Sprintf("line %d: %s", c.Row.Line, problem))
		}
		if trial.Among, trial.Shortlist = ranked, ranked; ranked == nil {
			trial.Shortlist = intervals.Around(trial.Answers[0])
		}
		set.trials, set.hasCandidates = append(set.trials, trial), set.hasCandidates || ranked != nil
		if diagnosis := c.Row.Get("diagnosis"); !table.IsBlank(diagnosis) {
			diagnosed := diagnosedCase{Query: c.Query, Diagnosis: diagnosis}
			if gene := trial.Answers[0]; gene != evaluate.Unknown {
				diagnosed.Entrez = x.scorer.Catalog.Genes[gene].Entrez
			}
			set.diagnosed = append(set.diagnosed, diagnosed)
		}
		if papers[paperOf(c.ID)] {
			set.cited++
		}
		if len(c.Query.Unread) > 0 {
			set.partlyRead++
		}
	})
	switch {
	case err != nil:
		return nil, err
	case len(set.missed) == len(set.trials):
		return nil, fmt.Errorf("no row of %s can be answered; %s", file, set.missed[0])
	case len(set.missed) > 0:
		printNotes(x.cmd, "", []string{fmt.Sprintf("%d of %d rows cannot be answered, and count as last. The first is %s",
			len(set.missed), len(set.trials), set.missed[0])})
	}
	notes := wording.NoteCount(nil, set.partlyRead, "row", "Left out what was not understood in %s; rank --batch names it.")
	printNotes(x.cmd, "", wording.NoteCount(notes, set.cited, "case",
		"The bundle cites the paper of %s, so they helped to describe their own disease."))
	return set, nil
}

func (x *experiment) trial(c solvedCase) (trial evaluate.Trial, ranked []int32, problem string) {
	err := c.Err
	if err == nil {
		trial.Question, ranked, err = x.engine.Trial(x.cmd.Context(), c.Query)
	}
	trial.Question.Novel = x.setup.Novel
	gene, found := x.names.Gene(c.Row.Get("gene"))
	switch {
	case found.Status != api.Found:
		gene, problem = evaluate.Unknown, found.Note
	case err != nil:
		problem = withFlagHint(err).Error()
	case slices.Contains(trial.Question.Genes, gene) || x.setup.Novel && len(x.scorer.DiseasesByGene[gene]) > 0:
		problem = found.ID + " already has a link in the bundle, so it is not ranked."
	case ranked != nil && !slices.Contains(ranked, gene):
		problem = found.ID + " is not among the row's candidates."
	}
	trial.Answers = []int32{gene}
	return trial, ranked, problem
}

// paperOf reads the PubMed id of a case such as PMID_24573067_proband, or returns 0.
func paperOf(id string) int32 {
	var paper int32
	// Other ids name no paper.
	_, _ = fmt.Sscanf(strings.NewReplacer(":", " ", "_", " ").Replace(strings.ToUpper(id)), "PMID%d", &paper)
	return paper
}
