package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/geneset"
	"phenoweave/core/rank"
	"phenoweave/core/report"
	"phenoweave/core/sparse"
)

// The most genes and terms that a drawing can usefully hold.
const (
	graphCandidates = 200
	graphSeeds      = 100
	graphTerms      = 4
)

// Graph returns the network among the seeds and the view's rows.
func (e *Engine) Graph(ctx context.Context, request api.GraphRequest) (api.Graph, error) {
	a, before, err := e.answerPair(ctx, request.RankRequest)
	if err != nil {
		return api.Graph{}, err
	}
	view := request.View
	if view.Limit == 0 || view.Limit > graphCandidates {
		view.Limit = graphCandidates
	}
	page, _, err := e.view(ctx, a, before, view)
	if err != nil {
		return api.Graph{}, err
	}
	if request.KnownOnly {
		page = nil
	}
	table, err := a.network.supportTable(ctx)
	if err != nil {
		return api.Graph{}, err
	}
	var graph api.Graph
	seeds, _ := rank.Order(a.scores.Genes, a.question.Genes)
	if len(seeds) > graphSeeds {
		graph.Notes = append(graph.Notes, fmt.Sprintf("The %d best-scoring of %d known genes are drawn.", graphSeeds, len(seeds)))
		seeds = seeds[:graphSeeds]
	}
	genes := slices.Concat(seeds, page)
	for _, gene := range genes {
		graph.Nodes = append(graph.Nodes, e.row(a, gene))
	}
	for _, pair := range geneset.Pairs(a.network.Matrix, genes) {
		graph.Edges = append(graph.Edges, e.describeEdge(a.network, table, pair.A, pair.B))
	}
	slices.SortStableFunc(graph.Edges, func(x, y api.Edge) int { return cmp.Compare(y.Strength, x.Strength) })
	return graph, e.markTerms(ctx, &graph, genes, request.Terms)
}

func (e *Engine) markTerms(ctx context.Context, graph *api.Graph, genes []int32, ids []string) error {
	if len(ids) > graphTerms {
		return api.Errorf(api.TooLarge, "%d terms are too many to mark; the limit is %d", len(ids), graphTerms)
	}
	for _, id := range ids {
		term, err := e.terms.Find(ctx, id)
		if err != nil {
			return err
		}
		if term == nil {
			graph.Notes = append(graph.Notes, fmt.Sprintf("These data have no term %s, so it is not marked.", id))
			continue
		}
		marked := geneset.Symbols(e.Catalog(), common(genes, term.Genes))
		graph.Terms = append(graph.Terms, api.GraphTerm{ID: term.ID, Name: term.Name, Genes: marked})
	}
	return nil
}

// ExportGraph writes the edges that Graph would return.
func (e *Engine) ExportGraph(ctx context.Context, request api.GraphExportRequest) (api.Export, error) {
	graph, err := e.Graph(ctx, request.GraphRequest)
	if err != nil {
		return api.Export{}, err
	}
	text, err := report.TableText(request.Format, report.EdgeHeader, report.EdgeRows(graph), graph)
	return api.Export{Text: text}, err
}

// supportTable finds an edge's support, which is stored for the upper triangle alone.
type supportTable struct {
	support []dataset.Support
	// skipped counts the entries below the diagonal, up to and including each row.
	skipped []int
}

// supportTable is nil for a network that was not fused.
func (n *network) supportTable(ctx context.Context) (*supportTable, error) {
	return n.support.Get(ctx, func() (table *supportTable, err error) {
		if n.info.Fusion != nil {
			table = &supportTable{skipped: make([]int, n.Matrix.Size())}
			skipped := 0
			for i := range table.skipped {
				diagonal, _ := n.Matrix.Find(i, i)
				skipped += diagonal - int(n.Matrix.Start[i])
				table.skipped[i] = skipped
			}
			table.support, err = n.loadSupport(ctx)
		}
		return table, err
	})
}

func (e *Engine) describeEdge(n *network, table *supportTable, a, b int32) api.Edge {
	edge := api.Edge{A: e.Catalog().Genes[a].Symbol, B: e.Catalog().Genes[b].Symbol}
	row := int(min(a, b))
	at, found := n.Matrix.Find(row, int(max(a, b)))
	if !found {
		return edge
	}
	edge.Weight = widen(n.Matrix.Values[at])
	edge.Strength = math.Round(1000*edge.Weight/math.Sqrt(heaviest(n.Matrix, a)*heaviest(n.Matrix, b))) / 1000
	for number, layer := range n.layers {
		if table == nil {
			// A packed network is its own only layer.
			edge.Layers = append(edge.Layers, layer.Name)
		} else if support := table.support[at-table.skipped[row]]; support&(1<<number) == 0 {
			continue
		} else if int(support>>dataset.MaxLayers) == number {
			edge.Layers = slices.Insert(edge.Layers, 0, layer.Name)
		} else {
			edge.Layers = append(edge.Layers, layer.Name)
		}
	}
	return edge
}

// heaviest is the weight of a gene's heaviest edge. A self-loop counts only when it has no other.
func heaviest(m *sparse.Matrix, gene int32) float64 {
	var most float32
	neighbours, weights := m.Row(int(gene))
	for k, neighbour := range neighbours {
		if int32(neighbour) != gene || len(neighbours) == 1 {
			most = max(most, weights[k])
		}
	}
	return float64(most)
}
