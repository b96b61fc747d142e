package input

import (
	"context"
	"fmt"
	"io"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
	"phenoweave/core/sparse"
)

// ReadNetwork reads what ReadEdges does, as a network on the catalog's genes. A repeated pair
// keeps its largest weight. The notes count all that was merged or left out.
func ReadNetwork(ctx context.Context, x *names.Index, name string, edges, proteinInfo io.Reader) (*sparse.Matrix, []string, error) {
	list, err := ReadEdges(ctx, name, edges, proteinInfo)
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
			if strings.HasPrefix(node, humanTaxon+".ENSP") {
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
		return nil, nil, api.Errorf(api.BadInput, "no edge of %s joins two genes of this bundle; its names are %s", name, examples(list.Names))
	}
	network := sparse.FromEdges(len(x.Catalog().Genes), kept)
	connected, distinct := network.Counts()
	notes := noteNames(list.Notes, unknown, "Found no gene of this bundle for %s: %s.")
	notes = noteNames(notes, ambiguous, "Found more than one gene for %s: %s.")
	notes = noteCount(notes, len(list.Edges)-len(kept)-loops, "edge", "Left out %s with such a name.")
	notes = noteCount(notes, loops, "edge", "Left out %s from a gene to itself.")
	notes = noteCount(notes, len(kept)-distinct, "repeated edge", "Merged %s, keeping the largest weight.")
	return network, append(notes, fmt.Sprintf("Kept %s among %s.", count(distinct, "edge"), count(connected, "gene"))), nil
}
