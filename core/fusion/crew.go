package fusion

import (
	"context"
	"slices"
	"sync"

	"phenoweave/core/parallel"
	"phenoweave/core/sparse"
)

// crew is one member's view of the programs that share a fusion. Each runs the same steps, computes
// its share of every matrix's rows, and gets the rest from the others. A row does not depend on who
// computes it, so any crew gives the same bits. A member uses all the cores that it has.
type crew struct {
	// size counts the members. The leader's place is 0.
	place, size int
	// The leader's links are by place, with nil for itself and for a helper that is lost. A helper has
	// only its link to the leader.
	links []Link
	// The next matrix reuses the memory of these: batches of the member's own rows, and by place the others' shares.
	spare    []records
	received map[int]records
	mutex    sync.Mutex
}

func soloCrew() *crew { return &crew{size: 1, links: []Link{nil}, received: map[int]records{}} }

// rowFunc is sparse.RowFunc with one more number for the row.
type rowFunc func(i int) (cols []uint16, values []float32, extra float32)

// build computes a matrix and its rows' extra numbers, going through the rows in the given order.
func (c *crew) build(ctx context.Context, stage string, order []uint16, newWorker func() rowFunc) (*sparse.Matrix, []float32, error) {
	share := func(place int) ([]records, error) { return c.compute(ctx, stage, order, place, newWorker) }
	own, err := share(c.place)
	if err != nil {
		return nil, nil, err
	}
	for _, link := range c.links {
		send(link, own)
	}
	all := slices.Clip(own)
	for place := range c.size {
		if place == c.place {
			continue
		}
		theirs, err := c.gather(ctx, place, share)
		if err != nil {
			return nil, nil, err
		}
		all = append(all, theirs...)
	}
	m, extra := assemble(len(order), all)
	c.spare = append(c.spare, own...)
	return m, extra, nil
}

// gather gets another member's share. The leader passes it on, and stands in for a helper that is lost.
func (c *crew) gather(ctx context.Context, place int, share func(place int) ([]records, error)) (theirs []records, err error) {
	if c.place > 0 {
		return c.receive(ctx, c.links[0], place)
	}
	if link := c.links[place]; link != nil {
		if theirs, err = c.receive(ctx, link, place); err != nil {
			link.Close()
			c.links[place] = nil
		}
	}
	if c.links[place] == nil {
		if theirs, err = share(place); err != nil {
			return nil, err
		}
	}
	for other, link := range c.links {
		if other != place {
			send(link, theirs)
		}
	}
	return theirs, nil
}

func (c *crew) receive(ctx context.Context, link Link, place int) ([]records, error) {
	message, err := link.Receive(ctx, c.received[place])
	c.received[place] = message
	return []records{message}, err
}

func send(link Link, share []records) {
	if link != nil {
		link.Send(share...)
	}
}

// compute works out one member's share: every size-th batch of rows.
func (c *crew) compute(ctx context.Context, stage string, order []uint16, place int, newWorker func() rowFunc) ([]records, error) {
	batches := (parallel.Batches(len(order)) - place + c.size - 1) / c.size
	share := make([]records, batches)
	err := parallel.For(ctx, stage, batches, func() func(int) {
		row := newWorker()
		return func(batch int) {
			from := (batch*c.size + place) * parallel.BatchSize
			out := c.takeSpare()
			for _, i := range order[from:min(from+parallel.BatchSize, len(order))] {
				cols, values, extra := row(int(i))
				out = appendRow(out, i, cols, values, extra)
			}
			share[batch] = out
		}
	})
	return share, err
}

func (c *crew) takeSpare() records {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.spare) == 0 {
		return nil
	}
	last := c.spare[len(c.spare)-1]
	c.spare = c.spare[:len(c.spare)-1]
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
