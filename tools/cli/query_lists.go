package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/input"
	"phenoweave/core/names"
	"phenoweave/core/report"
)

// queryReader turns the flags' lists and files into a query.
type queryReader struct {
	report.Result
	cmd    *cobra.Command
	engine *engine.Engine
	flags  *queryFlags
}

func (r *queryReader) readLists() error {
	q, flags := &r.Query, r.flags
	for _, list := range []struct {
		flag   string
		values []string
		into   *[]string
	}{
		{"disease", flags.diseases, &q.Diseases}, {"hpo", flags.terms, &q.Terms}, {"excluded", flags.excluded, &q.Excluded},
		{"genes", flags.genes, &q.Genes}, {"without", flags.without, &q.Without},
	} {
		for _, value := range list.values {
			reading, err := r.read(list.flag, value)
			if err != nil {
				return err
			}
			// The flag says what its names are, so the ranking reports one of another kind as unknown.
			*list.into = slices.Concat(*list.into, reading.Genes, reading.Terms, reading.Diseases, reading.Regions)
			q.Excluded = append(q.Excluded, reading.Excluded...)
		}
	}
	if flags.phenopacket != "" {
		reading, err := r.readFile("phenopacket", flags.phenopacket)
		if err != nil {
			return err
		}
		if reading.Format != input.FormatPhenopacket {
			return fmt.Errorf("%s is not a phenopacket in JSON; for a list of terms, use --hpo", flags.phenopacket)
		}
		q.Terms, q.Excluded = append(q.Terms, reading.Terms...), append(q.Excluded, reading.Excluded...)
	}
	if err := r.readCandidates(); err != nil {
		return err
	}
	return r.readRegions()
}

func (r *queryReader) readCandidates() error {
	for _, value := range r.flags.candidates {
		reading, err := r.read("candidates", value)
		if err != nil {
			return err
		}
		// Regions in a list of candidates add to it, where --region would narrow it.
		inRegions, err := r.genesIn(reading.Regions)
		if err != nil {
			return err
		}
		if r.Query.Candidates == nil {
			r.Query.Candidates = []string{}
		}
		r.Query.Candidates = append(r.Query.Candidates, slices.Concat(reading.Genes, inRegions, reading.Terms, reading.Excluded, reading.Diseases)...)
		if reading.VCF != nil && r.VCF != nil {
			return fmt.Errorf("%s is a second VCF: rank one at a time", value)
		}
		if reading.VCF != nil {
			r.VCF = reading.VCF
		}
	}
	return nil
}

func (r *queryReader) readRegions() error {
	var inBED []string
	hasBED := false
	for _, value := range r.flags.regions {
		reading, err := r.read("region", value)
		switch {
		case err != nil:
			return err
		case reading.Format == input.FormatBED:
			inBED, hasBED = append(inBED, reading.Genes...), true
		default:
			r.Query.Regions = slices.Concat(r.Query.Regions, reading.Regions, reading.Genes, reading.Terms, reading.Diseases)
		}
	}
	if !hasBED {
		return nil
	}
	// A BED file may have more intervals than a query has room for, so it becomes a list of genes.
	inRegions, err := r.genesIn(r.Query.Regions)
	r.Query.Regions = nil
	r.narrowCandidates(append(append([]string{}, inBED...), inRegions...))
	return err
}

// narrowCandidates leaves in the list what it cannot judge, for the ranking to report.
func (r *queryReader) narrowCandidates(genes []string) {
	if r.Query.Candidates == nil {
		r.Query.Candidates = genes
		return
	}
	x, kept := r.engine.Names(), map[string]bool{}
	for _, gene := range genes {
		kept[gene] = true
	}
	r.Query.Candidates = slices.DeleteFunc(r.Query.Candidates, func(name string) bool {
		named := x.GenesNamed(name)
		return len(named) == 1 && !kept[x.GeneID(named[0])]
	})
}

// genesIn notes why a region selects nothing.
func (r *queryReader) genesIn(regions []string) ([]string, error) {
	var symbols []string
	x, seen := r.engine.Names(), map[int32]bool{}
	for _, region := range regions {
		genes, resolution, err := x.Region(region, r.flags.assembly)
		if err != nil {
			return nil, err
		}
		if resolution.Note != "" && !slices.Contains(r.FileNotes, resolution.Note) {
			r.FileNotes = append(r.FileNotes, resolution.Note)
		}
		for _, gene := range genes {
			if !seen[gene] {
				seen[gene], symbols = true, append(symbols, x.GeneID(gene))
			}
		}
	}
	return symbols, nil
}

// read takes a flag's value as a file's path or as a list.
func (r *queryReader) read(flag, value string) (api.Reading, error) {
	x := r.engine.Names()
	if isPath(x, value) {
		return r.readFile(flag, value)
	}
	var reading api.Reading
	present, absent := input.Entries(x, value)
	for _, name := range present {
		if x.Kind(name) == names.KindRegion {
			reading.Regions = append(reading.Regions, name)
		} else {
			reading.Genes = append(reading.Genes, name)
		}
	}
	if reading.Excluded = absent; len(present)+len(absent) == 0 {
		return reading, fmt.Errorf("--%s names nothing", flag)
	}
	return reading, nil
}

var fileExtensions = strings.Fields(".txt .tsv .csv .tab .list .xlsx .xls .bed .vcf .gz .bgz .json")

// isPath takes a known name for a name, even if a file has it, and a missing genes.txt for a file.
func isPath(x *names.Index, value string) bool {
	if x.Kind(value) != "" {
		return false
	}
	_, err := os.Stat(value)
	hasFolder := filepath.IsAbs(value) || strings.HasPrefix(value, "./") || strings.HasPrefix(value, "../")
	return err == nil || value == standardInput || hasFolder || slices.Contains(fileExtensions, strings.ToLower(filepath.Ext(value)))
}

func (r *queryReader) readFile(flag, path string) (reading api.Reading, err error) {
	request := api.ReadRequest{Assembly: r.flags.assembly, Variants: r.flags.variants}
	if flag == "candidates" || len(r.flags.candidates) == 0 {
		request.Column = r.flags.column
	}
	err = withUserFile(r.cmd, path, func(file userFile) error {
		request.Name, request.Sheets = file.name, file.sheets
		reading, err = r.engine.Read(r.cmd.Context(), request, file.text)
		r.noteFile(file.name, reading.Notes)
		return err
	})
	return reading, err
}

// noteFile leaves out the folder, since the notes go into exports.
func (r *queryReader) noteFile(path string, notes []string) {
	for _, note := range notes {
		r.FileNotes = append(r.FileNotes, filepath.Base(path)+": "+note)
	}
}
