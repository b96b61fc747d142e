package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/report"
)

func init() { register(newExtractCommand) }

func newExtractCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "extract FILE",
		Short:   "Find the HPO signs in a letter, each as present, absent, uncertain or a relative's",
		Long:    "Find the HPO signs in a plain text, or with - in standard input. Start and end count characters from 0.",
		Example: "  phenoweave extract letter.txt --format tsv",
		Args:    cobra.ExactArgs(1),
	}
	dir := bundleFlag(cmd)
	format := cmd.Flags().String("format", report.Table, "the output's `FORMAT`: table, tsv, csv, json")
	suggests := cmd.Flags().Bool("suggest", false, "add up to three terms for phrases that named no sign, with the status suggested")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		text, err := readLetter(cmd, args[0])
		if err != nil {
			return err
		}
		e, err := openEngine(cmd.Context(), *dir)
		if err != nil {
			return err
		}
		extraction, err := e.Extract(cmd.Context(), api.ExtractRequest{Text: text, Suggest: *suggests})
		if err != nil {
			return err
		}
		heading := []string{"start", "end", "hpo", "name", "status", "text"}
		table, err := report.TableText(strings.ToLower(*format), heading, extractionRows(extraction), extraction)
		if err != nil {
			return err
		}
		for _, note := range extraction.Notes {
			cmd.PrintErrln(note)
		}
		if len(extraction.Mentions) == 0 {
			cmd.PrintErrln("No sign was found in the text.")
		}
		_, err = io.WriteString(cmd.OutOrStdout(), table)
		return err
	}
	return cmd
}

// extractionRows has the mentions, and then each phrase's terms with the likeliest first.
func extractionRows(extraction api.Extraction) (rows [][]string) {
	for _, m := range extraction.Mentions {
		rows = append(rows, []string{strconv.Itoa(m.Start), strconv.Itoa(m.End), m.ID, m.Name, string(m.Status), m.Text})
	}
	for _, p := range extraction.Phrases {
		for _, term := range p.Terms {
			rows = append(rows, []string{strconv.Itoa(p.Start), strconv.Itoa(p.End), term.ID, term.Label, "suggested", p.Text})
		}
	}
	return rows
}

// readLetter stops a little past the limit, which the engine then refuses.
func readLetter(cmd *cobra.Command, path string) (string, error) {
	name, source := "standard input", cmd.InOrStdin()
	if path != standardInput {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		name, source = path, file
	}
	stream, err := lines.Unpack(cmd.Context(), name, source)
	if err != nil {
		return "", err
	}
	const most = utf8.UTFMax * (api.MaxLetter + 1)
	text, err := io.ReadAll(io.LimitReader(stream, most))
	if err == nil && len(text) < most && !utf8.Valid(text) {
		err = fmt.Errorf("%s is not plain text in UTF-8: save it as that", name)
	}
	return string(text), err
}
