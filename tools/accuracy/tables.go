package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
)

func line(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func header(cells ...string) string {
	return line(cells...) + strings.Repeat("|---", len(cells)) + "|\n"
}

func percent(count, n int) string { return fmt.Sprintf("%.1f%%", 100*float64(count)/float64(n)) }

// recordTables are the manual's excerpts from the record, by name. The page draws all of it.
func recordTables(record api.Accuracy) map[string]string {
	pick := func(ids ...string) []api.Experiment {
		return slices.DeleteFunc(slices.Clone(record.Experiments), func(x api.Experiment) bool { return !slices.Contains(ids, x.ID) })
	}
	return map[string]string{
		"discovery":   summaryTable(pick("split-interval", "split-genome", "second-split", "new-patients")),
		"known":       summaryTable(pick("known-patients", "clinic-patients", "loo-interval", "loo-genome", "loo-ab-initio")),
		"2010":        firstsTable(pick("2010-interval", "2010-genome", "2010-ab-initio")),
		"random":      firstsTable(pick("random-igsn", "random-ppi")),
		"features":    comparatorTable(pick("features-interval", "features-genome")),
		"calibration": calibrationTable(record.Calibration),
	}
}

// summaryTable has a row for each experiment's first series, which is the default method.
func summaryTable(experiments []api.Experiment) string {
	table := header("Experiment", "Cases", "First", "Top 10", "Top 100", "Top 10, held-out half", "Top 10, by paper count alone")
	for _, x := range experiments {
		m := x.Series[0].Measures
		within := func(name string, count int) string {
			return fmt.Sprintf("%s (%.0f–%.0f)", percent(count, m.N), 100*m.Intervals[name][0], 100*m.Intervals[name][1])
		}
		// Among 100 candidates, every answer is in the top 100.
		top100 := ""
		if m.Top100 < m.N*99/100 {
			top100 = within("top100", m.Top100)
		}
		table += line(x.Title, fmt.Sprint(m.N), within("top1", m.Top1), within("top10", m.Top10), top100,
			percent(m.HeldOut.Top10, m.HeldOut.N), percent(m.PaperCount.Top10, m.PaperCount.N))
	}
	return table
}

// firstsTable says how often each series ranks the answer first. The first experiment has every series, and the
// others have theirs in the same order.
func firstsTable(experiments []api.Experiment) string {
	titles := []string{"Ranked first"}
	for _, x := range experiments {
		titles = append(titles, fmt.Sprintf("%s (%d)", x.Title, x.Series[0].Measures.N))
	}
	table := header(titles...)
	for i, s := range experiments[0].Series {
		cells := make([]string, len(experiments))
		for j, x := range experiments {
			if i < len(x.Series) {
				m := x.Series[i].Measures
				cells[j] = fmt.Sprintf("%d (%s)", m.Top1, percent(m.Top1, m.N))
			}
		}
		table += line(append([]string{s.Label}, cells...)...)
	}
	return table
}

// comparatorTable has the measures of Tian et al. in a linked region, and the top 10 of the genome.
func comparatorTable(experiments []api.Experiment) string {
	interval, genome := experiments[0], experiments[1]
	table := fmt.Sprintf("`%s`\n\n", interval.Series[0].Command) + header("", "N", "Precision", "Recall", "F", "Mean rank ratio", "Top 10 of the genome")
	for i, s := range interval.Series {
		m, wide := s.Measures, genome.Series[i].Measures
		table += line(s.Label, fmt.Sprint(m.N), share(m.Precision), share(m.Recall), share(m.F), fmt.Sprintf("%.2f", m.MeanRankRatio), percent(wide.Top10, wide.N))
	}
	return table
}

func share(value float64) string { return fmt.Sprintf("%.1f%%", 100*value) }

func calibrationTable(calibration api.Calibration) string {
	table := "`phenoweave " + clinicCases + " --format json`, under `calibration.held_out`\n\n" + header("Chance given", "Candidates", "Their mean chance", "Were the gene")
	for _, group := range calibration.HeldOut {
		table += line(fmt.Sprintf("%.0f to %.0f%%", 100*group.From, 100*group.To), fmt.Sprint(group.N), share(group.Mean), share(group.Right))
	}
	return table
}

func sweepTable(b *bench) (string, error) {
	const command = "evaluate loo --sample 500 --sweep "
	table := "`phenoweave " + command + "SETTING`\n\n" +
		header("Setting", "Measure", "0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7", "0.8", "0.9")
	for _, setting := range []string{"stay", "gene-share", "restart"} {
		var steps []struct{ Interval, Genome api.Measures }
		if err := b.decode(command+setting, &steps); err != nil {
			return "", err
		}
		firsts, ratios := []string{"`" + setting + "`", "First in a linked region"}, []string{"", "Mean rank ratio in the genome"}
		for _, step := range steps {
			firsts = append(firsts, percent(step.Interval.Top1, step.Interval.N))
			ratios = append(ratios, fmt.Sprintf("%.1f", step.Genome.MeanRankRatio))
		}
		table += line(firsts...) + line(ratios...)
	}
	return table, nil
}

// block is a part of the manual that this command writes.
var block = regexp.MustCompile(`(?s)<!-- made: (\S+) -->\n.*?<!-- end -->`)

func marked(name, table string) string {
	return "<!-- made: " + name + " -->\n\n" + table + "\n<!-- end -->"
}

func fillManual(blocks map[string]string) error {
	text, err := os.ReadFile(manualFile)
	if err != nil {
		return err
	}
	filled := block.ReplaceAllStringFunc(string(text), func(old string) string {
		name := block.FindStringSubmatch(old)[1]
		defer delete(blocks, name)
		return marked(name, blocks[name])
	})
	for name := range blocks {
		return fmt.Errorf("%s has no place for the table %s", manualFile, name)
	}
	return os.WriteFile(manualFile, []byte(filled), 0o644)
}
