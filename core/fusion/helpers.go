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
// its own that runs Help. It is how a page uses more cores, since its workers cannot share memory.
type Link interface {
	// Send copies the parts into one message, and does not wait. A failure shows in Receive.
	Send(parts ...[]byte)
	// Receive may use the buffer's memory.
	Receive(ctx context.Context, buffer []byte) ([]byte, error)
	Close()
}

// Spawn starts up to most helpers. Without one, a rebuild on two cores takes half as long again.
type Spawn func(most int) []Link

type spawnKey struct{}

// WithHelpers returns a context whose fusions share their work, unless spawn is nil.
func WithHelpers(ctx context.Context, spawn Spawn) context.Context {
	return context.WithValue(ctx, spawnKey{}, spawn)
}

// jobSpec is the first message to a helper. One follows for each layer.
type jobSpec struct {
	Member, Size int
	Recipe       api.Fusion
	Layers       []api.LayerInfo
	Keys         []uint32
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

// newGroup starts helpers and sends them the job, if the context offers any and the work is worth them.
func newGroup(ctx context.Context, recipe api.Fusion, layers []weighted, keys []uint32) (*group, error) {
	g := soloGroup()
	spawn, _ := ctx.Value(spawnKey{}).(Spawn)
	if spawn == nil || len(keys) <= exactSize {
		return g, nil
	}
	helpers := spawn(max(0, memoryBudget/bytesEach(recipe, layers, len(keys))-1))
	g.links, g.size = append(g.links, helpers...), 1+len(helpers)
	job := jobSpec{Size: g.size, Recipe: recipe, Keys: keys}
	for _, layer := range layers {
		job.Layers = append(job.Layers, layer.Info)
	}
	for i, link := range helpers {
		job.Member = i + 1
		message, err := json.Marshal(job)
		if err != nil {
			return g, err
		}
		link.Send(message)
		for _, layer := range layers {
			g.sendLayer(job.Member, layer.Layer)
		}
	}
	return g, nil
}

// sendLayer gives a helper only the rows that fall to it. The steps that read a layer go in order.
func (g *group) sendLayer(member int, layer *dataset.Layer) {
	message := slices.Grow(g.received[member][:0], (6*len(layer.Nearest.Cols)+recordSize(1)*len(layer.Sums))/g.size*9/8)
	for i, sum := range layer.Sums {
		if i/parallel.BatchSize%g.size == member {
			cols, values := layer.Nearest.Row(i)
			message = appendRow(message, uint16(i), cols, values, sum)
		}
	}
	g.links[member].Send(message)
	g.received[member] = message
}

func (g *group) close() {
	for _, link := range g.links {
		if link != nil {
			link.Close()
		}
	}
}

// Help does a helper's share of one fusion.
func Help(ctx context.Context, leader Link) error {
	message, err := leader.Receive(ctx, nil)
	if err != nil {
		return err
	}
	var job jobSpec
	if err := json.Unmarshal(message, &job); err != nil {
		return err
	}
	inputs := make([]Input, len(job.Layers))
	for m, info := range job.Layers {
		if message, err = leader.Receive(ctx, message); err != nil {
			return err
		}
		nearest, sums := assemble(len(job.Keys), []records{message}, 0, len(job.Keys))
		inputs[m] = Input{info, &dataset.Layer{Nearest: nearest, Sums: sums}}
	}
	g := &group{member: job.Member, size: job.Size, links: []Link{leader}, received: map[int]records{0: message}}
	_, err = g.candidates(ctx, job.Recipe, inUse(job.Recipe, inputs), job.Keys, diffuseSparse)
	return err
}
