package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/cohort"
	"phenoweave/core/report"
)

func init() { register(newCohortCommand) }

type cohortOptions struct {
	query                          *queryFlags
	output                         *outputFlags
	view                           api.CohortView
	deNovos                        []string
	since, show, like, family, out string
}

func newCohortCommand() *cobra.Command {
	var o cohortOptions
	cmd := &cobra.Command{
		Use:   "cohort [FOLDER or FILE]...",
		Short: "Rank many families together: which to open, and which genes recur",
		Long: "Rank many families together. Give a joint VCF with its pedigree and a table of signs, a folder of VCFs,\n" +
			"phenopackets or saved cases, or a table of de novo mutations. The query flags hold for every family.",
		Example: "  phenoweave cohort --vcf joint.vcf.gz --ped cohort.ped --batch signs.tsv --show genes\n" +
			"  phenoweave cohort cases/ --since january.json\n" +
			"  phenoweave cohort --batch probands.tsv --de-novos de-novos.tsv --hpo HP:0001263 --novel --show genes",
		RunE: o.run,
	}
	o.query = addQueryFlags(cmd)
	o.output = addOutputFlags(cmd, report.Table, report.TSV, report.CSV, report.JSON, savedFormat)
	flags := cmd.Flags()
	flags.Lookup("batch").Usage = "the patients: a table `FILE` with an id and each one's signs, and perhaps their files"
	flags.StringArrayVar(&o.deNovos, "de-novos", nil,
		"a table `FILE` of de novo mutations: id, chrom, pos, ref, alt, consequence, symbol")
	flags.StringVar(&o.show, "show", "", "the `TABLE` to write: families or genes")
	flags.IntVar(&o.view.Top, "top", 20, "print the best `N` genes or like patients, or with 0 all")
	flags.StringVar(&o.since, "since", "", "list only what is new or has risen since a `FILE` from --format json")
	flags.StringVar(&o.like, "like", "", "list the patients whose signs are like those of this `ID`")
	flags.StringVar(&o.family, "family", "", "with --format case, write the family of this `ID` as a saved analysis")
	flags.StringVar(&o.out, "out", "", "write cohort.json, families.tsv and genes.tsv into a `FOLDER`, from one run")
	flags.BoolVar(&o.view.Silent, "silent", false, "as a control, test the table's silent mutations against their own rates")
	return cmd
}

func (o *cohortOptions) check(cmd *cobra.Command) error {
	if o.family != "" && !cmd.Flags().Changed("format") {
		_ = cmd.Flags().Set("format", savedFormat) // It takes any text.
	}
	switch err := o.output.check(cmd); {
	case err != nil:
		return err
	case !slices.Contains([]string{"", cohort.ShowFamilies, cohort.ShowGenes}, o.show):
		return fmt.Errorf("--show takes families or genes, not %q", o.show)
	case o.view.Top < 0:
		return errors.New("--top cannot be negative; 0 prints every gene")
	case (o.family != "") != (o.output.format == savedFormat):
		return errors.New("a saved analysis is of one family, so --format case and --family go together")
	case o.out != "" && o.like+o.family != "":
		return errors.New("--out writes the whole cohort's result, so it goes with neither --like nor --family")
	case o.query.sample != "":
		return errors.New("a cohort has many patients: name their samples in the table of --batch, and not with --sample")
	}
	if o.view.Silent {
		o.show = cohort.ShowGenes
	}
	return nil
}

func (o *cohortOptions) run(cmd *cobra.Command, paths []string) error {
	if err := o.check(cmd); err != nil {
		return err
	}
	files, err := o.listFiles(cmd, paths)
	if err != nil {
		return err
	}
	r, err := o.query.open(cmd)
	if err != nil {
		return err
	}
	// A family's own case is made with --novel, as rank would make it. In a result it is a view, so that --since can see
	// past it.
	if o.family == "" {
		o.view.Novel, o.query.query.Novel = o.query.query.Novel, false
	}
	row := caseRow{queryFlags: &queryFlags{queryOptions: o.query.queryOptions, settings: o.query.settings}}
	shared, err := r.readChange(cmd.Context(), row)
	if printNotes(cmd, "", slices.Concat(notesOf(shared), r.networkNotes)); err != nil {
		if api.AsError(err).Code == api.NeedsSample {
			return errors.New("a query flag holds for every family, so give a table of several patients as --batch")
		}
		return withFlagHint(err)
	}
	c, err := cohort.Read(cmd.Context(), r.engine, cohort.Input{
		Files: files.listed, Find: files.find, Shared: shared, OnTopOf: row.onTopOf, Only: o.family,
		Limits: cohort.CommandLimits,
	})
	if err != nil {
		return withFlagHint(err)
	}
	if o.family != "" {
		return o.save(cmd, c, r.engine.Info())
	}
	if err := c.Weigh(cmd.Context()); err != nil {
		return withFlagHint(err)
	}
	return o.write(cmd, c)
}

func (o *cohortOptions) save(cmd *cobra.Command, c *cohort.Cohort, info api.Info) error {
	opened, err := c.Case(cmd.Context(), api.CohortFamilyRequest{ID: o.family})
	if err != nil {
		return err
	}
	saved, err := cases.Save(api.Analysis{Case: opened, Bundle: info.Digest})
	if err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), saved.Text)
	}
	return err
}

// answer gives the text for standard output.
func (o *cohortOptions) answer(ctx context.Context, c *cohort.Cohort) (text string, result api.Cohort, err error) {
	if o.out != "" {
		result, err = o.writeFolder(ctx, c)
		return "", result, err
	}
	if o.output.format == report.Table {
		o.view.Limit = o.view.Top
	}
	text, result, err = c.Export(ctx, api.CohortExportRequest{View: o.view, Format: o.output.format, Show: o.show})
	if err != nil || o.like == "" {
		return text, result, err
	}
	similar, err := c.Similar(api.CohortFamilyRequest{ID: o.like, View: o.view})
	if err == nil {
		text, err = cohort.SimilarText(o.output.format, similar)
	}
	return text, result, err
}

func (o *cohortOptions) writeFolder(ctx context.Context, c *cohort.Cohort) (result api.Cohort, err error) {
	if err := os.MkdirAll(o.out, 0o750); err != nil {
		return result, err
	}
	for _, name := range []string{"families.tsv", "genes.tsv", "cohort.json"} {
		show, format, _ := strings.Cut(name, ".")
		var text string
		if text, result, err = c.Export(ctx, api.CohortExportRequest{View: o.view, Format: format, Show: show}); err != nil {
			return result, err
		}
		if err := os.WriteFile(filepath.Join(o.out, name), []byte(text), 0o600); err != nil {
			return result, err
		}
	}
	return result, nil
}

func (o *cohortOptions) write(cmd *cobra.Command, c *cohort.Cohort) error {
	text, result, err := o.answer(cmd.Context(), c)
	if err != nil {
		return err
	}
	for _, problem := range result.Problems {
		printNotes(cmd, "", []string{problem.Text})
	}
	printNotes(cmd, "", append(result.Notes, result.Summary))
	if _, err := io.WriteString(cmd.OutOrStdout(), text); err != nil || len(result.Problems) == 0 {
		return err
	}
	return fmt.Errorf("%d of the families could not be ranked", len(result.Problems))
}

// cohortFiles are those on disk that a cohort may open. Each has one *cohort.File, however it is named.
type cohortFiles struct {
	cmd    *cobra.Command
	listed []*cohort.File
	byPath map[string]*cohort.File
}

// listFiles takes the families' files out of the query flags, which leaves what all families share.
func (o *cohortOptions) listFiles(cmd *cobra.Command, paths []string) (*cohortFiles, error) {
	files, lists := &cohortFiles{cmd: cmd, byPath: map[string]*cohort.File{}}, o.query.lists
	var panels []string
	for _, value := range lists["candidates"] {
		if info, err := os.Stat(value); cohort.KindOf(value) == cohort.VCF || err == nil && info.IsDir() {
			paths = append(paths, value)
		} else {
			panels = append(panels, value)
		}
	}
	lists["candidates"] = panels
	var err error
	add := func(kind cohort.Kind, paths ...string) {
		for _, path := range paths {
			if path != "" {
				err = cmp.Or(err, files.add(path, kind))
			}
		}
	}
	add(cohort.Patients, o.output.batch)
	add(cohort.DeNovos, o.deNovos...)
	add(cohort.Earlier, o.since)
	add(cohort.PED, lists[pedFlag]...)
	add(cohort.VCF, lists["vcf"]...)
	add(cohort.Document, slices.Concat(lists[phenopacketFlag], lists[caseFlag])...)
	add(cohort.Frequencies, o.query.frequencies...)
	add(0, paths...)
	for _, flag := range []string{pedFlag, "vcf", phenopacketFlag, caseFlag} {
		delete(lists, flag)
	}
	if len(files.listed) == 0 && err == nil {
		err = errors.New("give the families: a folder of their files, --vcf with --ped, --batch, or --de-novos")
	}
	return files, err
}

// add lists a file of a kind, or all the files in a folder.
func (f *cohortFiles) add(root string, kind cohort.Kind) error {
	if info, err := os.Stat(root); root == standardInput || err == nil && !info.IsDir() {
		f.list(root, kind)
		return nil
	}
	return filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("there is no file or folder %s", root)
		case err != nil:
			return err
		case !entry.IsDir():
			f.list(path, 0)
		case entry.Name()[0] == '.' && filepath.Clean(path) != filepath.Clean(root):
			return filepath.SkipDir
		}
		return nil
	})
}

func (f *cohortFiles) list(path string, kind cohort.Kind) {
	if f.byPath[filepath.Clean(path)] == nil {
		file := f.at(path)
		file.Kind, f.listed = kind, append(f.listed, file)
	}
}

func (f *cohortFiles) at(path string) *cohort.File {
	if path = filepath.Clean(path); f.byPath[path] == nil {
		f.byPath[path] = &cohort.File{Name: filepath.ToSlash(path), Use: func(read func(io.Reader) error) error {
			return withUserFile(f.cmd, path, func(_ string, file io.Reader) error { return read(file) })
		}}
	}
	return f.byPath[path]
}

// find takes a table's path, or a phenopacket's address.
func (f *cohortFiles) find(from *cohort.File, name string) *cohort.File {
	path := name
	if from.Kind != cohort.Patients {
		path = besideFile(from.Name, []string{name})[0]
	} else if !filepath.IsAbs(name) {
		path = filepath.Join(filepath.Dir(from.Name), name)
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	return f.at(path)
}
