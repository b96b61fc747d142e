package fusion

import (
	"context"
	"slices"
	"sync"

	"phenoweave/core/parallel"
	"phenoweave/core/sparse"
)

// group is one member's view of the programs that share a fusion. Each runs the same steps, computes
// its share of every matrix's rows, and gets the rest from the others. A row does not depend on who
// computes it, so any group gives the same bits. A member uses all the cores that it has.
type group struct {
	// member is this one's number, of size in all. The leader's is 0.
	member, size int
	// The leader's links are by member, with nil for itself and for a helper that is lost. A helper has
	// only its link to the leader.
	links []Link
	// The next matrix reuses the memory of these: batches of the member's own rows, and by member the others' shares.
	spare    []records
	received map[int]records
	mutex    sync.Mutex
}

func soloGroup() *group { return &group{size: 1, links: []Link{nil}, received: map[int]records{}} }

// rowFunc is sparse.RowFunc with one more number for the row.
type rowFunc func(i int) (cols []uint16, values []float32, extra float32)

// build computes a matrix and its rows' extra numbers, going through the rows in the given order.
func (g *group) build(ctx context.Context, stage string, order []uint16, newWorker func() rowFunc) (*sparse.Matrix, []float32, error) {
	all, err := g.rows(ctx, stage, order, newWorker)
	if err != nil {
		return nil, nil, err
	}
	m, extra := assemble(len(order), all, 0, len(order))
	return m, extra, nil
}

// rows gives all the members' records, which hold until the next call.
func (g *group) rows(ctx context.Context, stage string, order []uint16, newWorker func() rowFunc) ([]records, error) {
	share := func(member int) ([]records, error) { return g.compute(ctx, stage, order, member, newWorker) }
	own, err := share(g.member)
	if err != nil {
		return nil, err
	}
	for _, link := range g.links {
		send(link, own)
	}
	all := slices.Clip(own)
	for member := range g.size {
		if member == g.member {
			continue
		}
		theirs, err := g.gather(ctx, member, share)
		if err != nil {
			return nil, err
		}
		all = append(all, theirs...)
	}
	g.spare = append(g.spare, own...)
	return all, nil
}

// gather gets another member's share. The leader passes it on, and stands in for a helper that is lost.
func (g *group) gather(ctx context.Context, member int, share func(member int) ([]records, error)) (theirs []records, err error) {
	if g.member > 0 {
		return g.receive(ctx, g.links[0], member)
	}
	if link := g.links[member]; link != nil {
		if theirs, err = g.receive(ctx, link, member); err != nil {
			link.Close()
			g.links[member] = nil
		}
	}
	if g.links[member] == nil {
		if theirs, err = share(member); err != nil {
			return nil, err
		}
	}
	for other, link := range g.links {
		if other != member {
			send(link, theirs)
		}
	}
	return theirs, nil
}

func (g *group) receive(ctx context.Context, link Link, member int) ([]records, error) {
	message, err := link.Receive(ctx, g.received[member])
	g.received[member] = message
	return []records{message}, err
}

func send(link Link, share []records) {
	if link != nil {
		link.Send(share...)
	}
}

// compute works out one member's share: every size-th batch of rows.
func (g *group) compute(ctx context.Context, stage string, order []uint16, member int, newWorker func() rowFunc) ([]records, error) {
	batches := (parallel.Batches(len(order)) - member + g.size - 1) / g.size
	share := make([]records, batches)
	err := parallel.For(ctx, stage, batches, func() func(int) {
		row := newWorker()
		return func(batch int) {
			from := (batch*g.size + member) * parallel.BatchSize
			out := g.takeSpare()
			for _, i := range order[from:min(from+parallel.BatchSize, len(order))] {
				cols, values, extra := row(int(i))
				out = appendRow(out, i, cols, values, extra)
			}
			share[batch] = out
		}
	})
	return share, err
}

func (g *group) takeSpare() records {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(g.spare) == 0 {
		return nil
	}
	last := g.spare[len(g.spare)-1]
	g.spare = g.spare[:len(g.spare)-1]
	return last[:0]
}

func inOrder(size int) []uint16 {
	order := make([]uint16, size)
	for i := range order {
		order[i] = uint16(i)
	}
	return order
}

// byNeighbourhood lists rows so that near genes follow one another. They read much the same rows of
// other matrices, which are then still in the cache.
func byNeighbourhood(nearest *sparse.Matrix) []uint16 {
	order, listed := make([]uint16, 0, nearest.Size()), make([]bool, nearest.Size())
	for first := range listed {
		if listed[first] {
			continue
		}
		order, listed[first] = append(order, uint16(first)), true
		for centre, more := first, true; more; centre = int(order[len(order)-1]) {
			more = false
			neighbours, _ := nearest.Row(centre)
			for _, j := range neighbours {
				if !listed[j] {
					order, listed[j], more = append(order, j), true, true
				}
			}
		}
	}
	return order
}
