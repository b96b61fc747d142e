package main

import (
	"context"
	"fmt"
	"slices"

	"phenoweave/bundle"
	"phenoweave/core/api"
	"phenoweave/core/ontology"
)

// scorer compares texts by their sets of phenotypic abnormalities, less those that another implies.
type scorer struct {
	terms, labelTerms         ontology.Ontology
	index, labelIndex         map[string]int32
	ancestors, labelAncestors [][]int32
}

func newScorer(ctx context.Context, source *bundle.Bundle) (*scorer, error) {
	own, err := source.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	labels := own
	if *labelsFolder != "" {
		if source, err = openBundle(ctx, *labelsFolder); err != nil {
			return nil, err
		}
		if labels, err = source.Catalog(ctx); err != nil {
			return nil, err
		}
	}
	terms, labelTerms := own.Terms, labels.Terms
	return &scorer{terms, labelTerms, terms.Index(), labelTerms.Index(), terms.Ancestors(), labelTerms.Ancestors()}, nil
}

// numbered numbers terms as the labels' release does. A retired term counts as its successors.
func (s *scorer) numbered(ids []string) (set []int32) {
	for _, id := range ids {
		if term, known := s.labelIndex[id]; known {
			set = append(append(set, term), s.labelTerms[term].ReplacedBy...)
		} else if newer, known := s.index[id]; known {
			for _, above := range s.ancestors[newer] {
				if term, known := s.labelIndex[s.terms[above].ID]; known {
					set = append(set, term)
				}
			}
		}
	}
	slices.Sort(set)
	return slices.Compact(set)
}

func (s *scorer) specific(ids []string) []int32 {
	set, root := s.numbered(ids), s.labelIndex["HP:0000118"]
	return slices.DeleteFunc(slices.Clone(set), func(term int32) bool {
		implies := func(other int32) bool { return other != term && slices.Contains(s.labelAncestors[other], term) }
		return term == root || !slices.Contains(s.labelAncestors[term], root) || slices.ContainsFunc(set, implies)
	})
}

type tally struct {
	texts, right, given, wanted float64
	// opposite counts, among labels of either status, those that were given the other.
	opposite, labels float64
	// offered counts the labels that were found or suggested, and useful the phrases with a label among their terms.
	offered, phrases, mostPhrases, useful float64
}

func (s *scorer) score(t *tally, labelled, found document) {
	want, got := s.specific(labelled.Present), s.specific(found.Present)
	t.texts++
	t.right += float64(len(shared(want, got)))
	t.given += float64(len(got))
	t.wanted += float64(len(want))
	for _, phrase := range found.extraction.Phrases {
		suggested := s.suggested(phrase)
		got = append(got, suggested...)
		t.useful += float64(min(1, len(shared(want, suggested))))
	}
	t.offered += float64(len(shared(want, got)))
	t.phrases += float64(len(found.extraction.Phrases))
	t.mostPhrases = max(t.mostPhrases, float64(len(found.extraction.Phrases)))
	t.opposite += float64(len(s.opposites(labelled, found)))
	t.labels += float64(len(want) + len(s.specific(labelled.Absent)))
}

func (s *scorer) suggested(phrase api.Phrase) (terms []int32) {
	for _, term := range phrase.Terms {
		terms = append(terms, s.specific([]string{term.ID})...)
	}
	return terms
}

func (s *scorer) opposites(labelled, found document) []int32 {
	return append(shared(s.specific(labelled.Present), s.numbered(found.Absent)),
		shared(s.specific(labelled.Absent), s.numbered(found.Present))...)
}

func (t *tally) print() {
	fmt.Printf("%.0f texts: precision %.3f, recall %.3f, F1 %.3f\n",
		t.texts, t.right/t.given, t.right/t.wanted, 2*t.right/(t.given+t.wanted))
	fmt.Printf("opposite status: %.0f of %.0f labels (%.2f%%)\n", t.opposite, t.labels, 100*t.opposite/t.labels)
	if t.phrases > 0 {
		fmt.Printf("with suggestions: recall %.3f; %.2f phrases a text, at most %.0f; %.0f%% have a label\n",
			t.offered/t.wanted, t.phrases/t.texts, t.mostPhrases, 100*t.useful/t.phrases)
	}
}

func shared(terms, other []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(terms), func(term int32) bool { return !slices.Contains(other, term) })
}

func missing(terms, other []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(terms), func(term int32) bool { return slices.Contains(other, term) })
}

// listErrors prints the line, the kind of error, the term, and the status and words of its first mention.
func (s *scorer) listErrors(labelled, found document) {
	list := func(kind string, terms []int32) {
		for _, term := range terms {
			fmt.Printf("%d\t%s\t%s", labelled.line, kind, s.labelTerms[term].Name)
			for _, m := range found.extraction.Mentions {
				if m.ID == s.labelTerms[term].ID {
					fmt.Printf("\t%s\t%q", m.Status, m.Text)
					break
				}
			}
			fmt.Println()
		}
	}
	want, got := s.specific(labelled.Present), s.specific(found.Present)
	list("missed", missing(want, got))
	list("extra", missing(got, want))
	list("opposite", s.opposites(labelled, found))
	for _, phrase := range found.extraction.Phrases {
		fmt.Printf("%d\tsuggested\t%v\t%t\t%q\n", labelled.line, phrase.Terms, len(shared(want, s.suggested(phrase))) > 0, phrase.Text)
	}
}
