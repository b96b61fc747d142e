package main

import (
	"fmt"
	"io"
	"strings"

	"phenoweave/core/genotype"
)

// tally is a weighted share.
type tally struct{ yes, all float64 }

func (t *tally) add(isYes bool, weight float64) {
	if t.all += weight; isYes {
		t.yes += weight
	}
}

func (t tally) String() string { return fmt.Sprintf("%.1f%%", 100*t.yes/t.all) }

// bandEnds part the chances: from each to the next.
var bandEnds = [...]float64{0.1, 0.3, 0.6, 1}

// band sets the chances that genes were given against how often they were the cause.
type band struct {
	right   tally
	chances float64
}

func (b *band) join(other band) {
	b.right.yes, b.right.all, b.chances = b.right.yes+other.right.yes, b.right.all+other.right.all, b.chances+other.chances
}

func (b band) String() string {
	return fmt.Sprintf("%.0f%%; %.0f%%", 100*b.chances/b.right.all, 100*b.right.yes/b.right.all)
}

type measures struct {
	knownFirst, newInTen, knownOverHalf, falseAlarms tally
	// solved and unsolved have the mean chance that there is a cause, with one and without.
	solved, unsolved tally
	bands            [len(bandEnds) - 1]band
}

// add takes a case twice: with the patient's alleles, and without them, at the usual rate of solved cases.
func (m *measures) add(c *spiked, evidence weighed) {
	rivals, cause := c.rivals(evidence), c.causeScore(evidence)
	without, with, rank := oddsAgainst, oddsAgainst+cause, 1
	for _, r := range rivals {
		if without += r.score; r.gene == c.gene {
			continue
		}
		if with += r.score; r.score >= cause {
			rank++
		}
	}
	if c.isKnown {
		m.knownFirst.add(rank == 1, 1)
		m.knownOverHalf.add(cause/with > 0.5, 1)
	} else {
		m.newInTen.add(rank <= 10, 1)
	}
	m.falseAlarms.add(rivals[0].score/without > 0.5, 1)
	m.solved.yes, m.solved.all = m.solved.yes+1-oddsAgainst/with, m.solved.all+1
	m.unsolved.yes, m.unsolved.all = m.unsolved.yes+1-oddsAgainst/without, m.unsolved.all+1
	m.addChance(cause/with, true, genotype.UsualSolvedRate)
	for _, r := range rivals {
		if m.addChance(r.score/without, false, 1-genotype.UsualSolvedRate); r.gene != c.gene {
			m.addChance(r.score/with, false, genotype.UsualSolvedRate)
		}
	}
}

func (m *measures) addChance(chance float64, isCause bool, weight float64) {
	for i := range m.bands {
		if chance > bandEnds[i] && chance <= bandEnds[i+1] {
			m.bands[i].right.add(isCause, weight)
			m.bands[i].chances += weight * chance
		}
	}
}

// evaluate prints a Markdown table with a row for each setting.
func evaluate(w io.Writer, reference *genotype.Reference, settings []*setting) error {
	headings := []string{
		"", "Known gene first", "New gene in the top 10", "Known gene over 50%", "No cause, yet a gene over 50%",
		"Chance of a cause: with one; with none", "10 to 30%: given; true", "30 to 60%", "Over 60%",
	}
	fmt.Fprintf(w, "| %s |\n|%s\n", strings.Join(headings, " | "), strings.Repeat("---|", len(headings)))
	var m, all measures
	for _, s := range settings {
		evidence, err := s.weigh(reference)
		if err != nil {
			return err
		}
		m = measures{}
		for _, c := range s.cases {
			m.add(c, evidence)
		}
		for i, b := range m.bands {
			all.bands[i].join(b)
		}
		fmt.Fprintf(w, "| %s | %v | %v | %v | %v | %v; %v | %v | %v | %v |\n",
			s.name, m.knownFirst, m.newInTen, m.knownOverHalf, m.falseAlarms, m.solved, m.unsolved,
			m.bands[0], m.bands[1], m.bands[2])
	}
	fmt.Fprintf(w, "| All four | | | | | | %v | %v | %v |\n", all.bands[0], all.bands[1], all.bands[2])
	_, err := fmt.Fprintf(w, "\n%.0f patients have a known gene, and %.0f a new one.\n", m.knownFirst.all, m.newInTen.all)
	return err
}
