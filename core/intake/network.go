package intake

import (
	"context"
	"fmt"
	"io"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/edges"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
	"phenoweave/core/sparse"
)

// ReadNetwork reads a file of edges, as a network on the catalog's genes. A repeated pair
// keeps its largest weight. The notes count all that was merged or left out.
func ReadNetwork(
	ctx context.Context, x *names.Index, name string, file, proteinInfo io.Reader,
) (*sparse.Matrix, []string, error) {
	if proteinInfo != nil {
		var err error
		asText := func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
		if proteinInfo, _, err = FromSheet("the protein.info file", proteinInfo, asText); err != nil {
			return nil, nil, err
		}
	}
	list, notes, err := FromSheet(name, file, func(name string, text io.Reader) (*edges.List, error) {
		return edges.Read(ctx, name, text, proteinInfo)
	})
	if err != nil {
		return nil, nil, err
	}
	genes := make([][]int32, len(list.Names))
	var unknown, ambiguous []string
	proteinIDs := 0
	for i, node := range list.Names {
		switch genes[i] = x.GenesNamed(node); {
		case len(genes[i]) > 1:
			ambiguous = append(ambiguous, node)
		case len(genes[i]) == 0:
			unknown = append(unknown, node)
			if strings.HasPrefix(node, edges.HumanTaxon+".ENSP") {
				proteinIDs++
			}
		}
	}
	if 2*proteinIDs > len(list.Names) {
		return nil, nil, api.Errorf(api.NeedsProteinInfo,
			"%s names proteins by STRING's ids: also give the 9606.protein.info file of the same STRING release", name)
	}
	kept, loops := make([]sparse.Edge, 0, len(list.Edges)), 0
	for _, edge := range list.Edges {
		switch a, b := genes[edge.A], genes[edge.B]; {
		case len(a) != 1 || len(b) != 1:
		case a[0] == b[0]:
			loops++
		default:
			kept = append(kept, sparse.Edge{A: uint16(a[0]), B: uint16(b[0]), Weight: edge.Weight})
		}
	}
	if len(kept) == 0 {
		return nil, nil, api.Errorf(api.BadInput,
			"no edge of %s joins two genes of this bundle; its names are %s", name, wording.Examples(list.Names))
	}
	network := sparse.FromEdges(len(x.Catalog().Genes), kept)
	connected, distinct := network.Counts()
	notes = wording.NoteNames(append(list.Notes, notes...), unknown, "Found no gene of this bundle for %s: %s.")
	notes = wording.NoteNames(notes, ambiguous, "Found more than one gene for %s: %s.")
	notes = wording.NoteCount(notes, len(list.Edges)-len(kept)-loops, "edge", "Left out %s with such a name.")
	notes = wording.NoteCount(notes, loops, "edge", "Left out %s from a gene to itself.")
	notes = wording.NoteCount(notes, len(kept)-distinct, "repeated edge", "Merged %s, keeping the largest weight.")
	summary := fmt.Sprintf("Kept %s among %s.", wording.Count(distinct, "edge"), wording.Count(connected, "gene"))
	return network, append(notes, summary), nil
}

// checkNetwork recognises a file of edges, so that its nodes are not ranked as a list.
func (t *tableReader) checkNetwork(hasIntervals bool) (isNetwork bool, err error) {
	isSure := edges.Marks(t.Layout)
	if t.column != "" || !t.takes(names.KindGene) || hasIntervals && !isSure {
		return false, nil
	}
	switch isPairs, recurs := t.arePairs(); {
	case t.want == "" && (isSure || recurs), t.field == api.OpenField && isPairs:
		t.Format, t.Notes = FormatNetwork, []string{"This is a network, and not a list of genes."}
		return true, nil
	case isSure:
		return true, api.Errorf(api.BadInput,
			"%s is a network in SIF, BioGRID or STRING format, not a list of genes: give it as your own network", t.name)
	case recurs && t.Header.Cells == nil:
		cause := t.name + " looks like a network, with two genes on each row. To read it as a list of genes"
		return true, askColumn(cause, t.columns[:2])
	}
	return false, nil
}

// arePairs reports rows that each pair two different genes, in their first two columns.
// Unless some gene is in several pairs, they may as well be a list that is set in two columns.
func (t *tableReader) arePairs() (isPairs, recurs bool) {
	pairs, seen := 0, map[int32]bool{}
	hasWords := func(r table.Row) bool { return count(r.Cells, table.IsNumeric) < r.Filled() }
	// Row numbers, counts and ranks are all some gene's Entrez id.
	mayBeIDs := t.Width() <= 3 && !t.IsCounter(0) && !t.IsCounter(1) && t.Count(hasWords) == 0
	for _, r := range t.Body {
		a, b, third := r.Cell(0), r.Cell(1), r.Cell(2)
		areAlike := table.IsInteger(a) == table.IsInteger(b) && (mayBeIDs || !table.IsInteger(a))
		if !areAlike || isMode(b) || !t.x.IsGeneID(a) || !t.x.IsGeneID(b) || !table.IsNumeric(third) && t.x.IsGeneID(third) {
			continue
		}
		if from, to := t.x.GenesNamed(a)[0], t.x.GenesNamed(b)[0]; from != to {
			pairs, recurs = pairs+1, recurs || seen[from] || seen[to]
			seen[from], seen[to] = true, true
		}
	}
	isPairs = pairs > 1 && 2*pairs > len(t.Body) && t.Column("alias", "aliases") < 0
	return isPairs, isPairs && recurs
}
