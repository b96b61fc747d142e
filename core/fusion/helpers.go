package fusion

import (
	"context"
	"encoding/json"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/parallel"
)

// Link carries messages, in order, between a fusion's leader and one helper: a program with memory of
// its own that runs Assist. It is how a page uses more cores, since its workers cannot share memory.
type Link interface {
	// Send copies the parts into one message, and does not wait. A failure shows in Receive.
	Send(parts ...[]byte)
	// Receive may use the buffer's memory.
	Receive(ctx context.Context, buffer []byte) ([]byte, error)
	Close()
}

// Hire starts up to most helpers, and returns those that started. Each member, the leader too, needs
// a heap of about bytesEach.
type Hire func(ctx context.Context, most, bytesEach int) []Link

type hireKey struct{}

// WithHelpers returns a context whose fusions share their work, unless hire is nil.
func WithHelpers(ctx context.Context, hire Hire) context.Context {
	return context.WithValue(ctx, hireKey{}, hire)
}

// briefing is the first message to a helper. One follows for each layer.
type briefing struct {
	Place, Size int
	Recipe      api.Fusion
	Layers      []api.LayerInfo
	Keys        []uint32
}

// memoryBudget is for all members together. The rest of 1 GB is for the leader's engine, and for messages.
const memoryBudget = 720_000_000

// bytesEach is the heap that a member needs for a fusion with few collections, as measured on the human layers.
func bytesEach(recipe api.Fusion, layers []weighted, genes int) int {
	const perEntry, perNeighbour, perGene = 6, 17, 3600
	total := genes * perGene
	for _, layer := range layers {
		entries := len(layer.Layer.Nearest.Cols)
		total += perEntry*entries + perNeighbour*min(entries, recipe.K*genes)
	}
	return total
}

// gatherCrew hires and briefs helpers, if the context offers any and the work is worth them.
func gatherCrew(ctx context.Context, recipe api.Fusion, layers []weighted, keys []uint32) (*crew, error) {
	c := soloCrew()
	hire, _ := ctx.Value(hireKey{}).(Hire)
	if hire == nil || len(keys) <= exactSize {
		return c, nil
	}
	bytes := bytesEach(recipe, layers, len(keys))
	helpers := hire(ctx, max(0, memoryBudget/bytes-1), bytes)
	c.links, c.size = append(c.links, helpers...), 1+len(helpers)
	orders := briefing{Size: c.size, Recipe: recipe, Keys: keys}
	for _, layer := range layers {
		orders.Layers = append(orders.Layers, layer.Info)
	}
	for i, link := range helpers {
		orders.Place = i + 1
		message, err := json.Marshal(orders)
		if err != nil {
			return c, err
		}
		link.Send(message)
		for _, layer := range layers {
			c.sendLayer(orders.Place, layer.Layer)
		}
	}
	return c, nil
}

// sendLayer gives a helper only the rows that fall to it. The steps that read a layer go in order.
func (c *crew) sendLayer(place int, layer *dataset.Layer) {
	message := slices.Grow(c.received[place][:0], (6*len(layer.Nearest.Cols)+recordSize(1)*len(layer.Sums))/c.size*9/8)
	for i, sum := range layer.Sums {
		if i/parallel.BatchSize%c.size == place {
			cols, values := layer.Nearest.Row(i)
			message = appendRow(message, uint16(i), cols, values, sum)
		}
	}
	c.links[place].Send(message)
	c.received[place] = message
}

func (c *crew) dismiss() {
	for _, link := range c.links {
		if link != nil {
			link.Close()
		}
	}
}

// Assist does a helper's share of one fusion.
func Assist(ctx context.Context, leader Link) error {
	message, err := leader.Receive(ctx, nil)
	if err != nil {
		return err
	}
	var orders briefing
	if err := json.Unmarshal(message, &orders); err != nil {
		return err
	}
	inputs := make([]Input, len(orders.Layers))
	for m, info := range orders.Layers {
		if message, err = leader.Receive(ctx, message); err != nil {
			return err
		}
		nearest, sums := assemble(len(orders.Keys), []records{message})
		inputs[m] = Input{info, &dataset.Layer{Nearest: nearest, Sums: sums}}
	}
	c := &crew{place: orders.Place, size: orders.Size, links: []Link{leader}, received: map[int]records{0: message}}
	_, err = c.candidates(ctx, orders.Recipe, inUse(orders.Recipe, inputs), orders.Keys, diffuseSparse)
	return err
}
