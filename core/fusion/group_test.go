package fusion_test

import (
	"context"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/fusion"
	"phenoweave/core/sparse"
)

// pipe is one end of a link, which breaks once it has received so many messages.
type pipe struct {
	in, out  chan []byte
	lasts    int
	received *atomic.Int32
	close    context.CancelFunc
}

func (p *pipe) Send(parts ...[]byte) { p.out <- slices.Concat(parts...) }
func (p *pipe) Close()               { p.close() }

func (p *pipe) Receive(ctx context.Context, buffer []byte) ([]byte, error) {
	if p.lasts--; p.lasts < 0 {
		return nil, io.ErrClosedPipe
	}
	select {
	case message := <-p.in:
		p.received.Add(1)
		return append(buffer[:0], message...), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func TestAnyGroupGivesTheBitsOfOneProgram(t *testing.T) {
	const genes, forever = 450, 1000
	random := rand.New(rand.NewPCG(5, 5))
	lists := make([][]sparse.Edge, 3)
	for i := range 4000 {
		a := random.IntN(genes - 20)
		lists[i%3] = append(lists[i%3], sparse.Edge{A: uint16(a), B: uint16(a + random.IntN(20)), Weight: random.Float32()})
	}
	l := newLayers(t, genes, lists...)
	for name, c := range map[string]struct {
		rule api.EdgeRule
		// lasts has, for each helper, how many of its messages get through.
		lasts []int
	}{
		"no helper starts":        {api.ByNeighbours, nil},
		"one helper":              {api.ByClustering, []int{forever}},
		"more than there is work": {api.ByNeighbours, []int{forever, forever, forever, forever}},
		"two of three are lost":   {api.ByNeighbours, []int{7, forever, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			r := recipe(2, 0, 1)
			r.K, r.Direct, r.Rule = 8, 0.3, c.rule
			want, wantErr := fusion.Fuse(t.Context(), r, l.inputs, l.keys)
			var helpers sync.WaitGroup
			var heard atomic.Int32
			ctx := fusion.WithHelpers(t.Context(), func(int) (links []fusion.Link) {
				for _, lasts := range c.lasts {
					ctx, stop := context.WithCancel(t.Context())
					down, up := make(chan []byte, forever), make(chan []byte, forever)
					helpers.Go(func() { _ = fusion.Help(ctx, &pipe{down, up, forever, new(atomic.Int32), stop}) })
					links = append(links, &pipe{up, down, lasts, &heard, stop})
				}
				return links
			})
			got, err := fusion.Fuse(ctx, r, l.inputs, l.keys)
			// This would hang if a helper were not closed.
			helpers.Wait()
			if err != nil || wantErr != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("the networks differ (%v, %v)", err, wantErr)
			}
			if len(c.lasts) > 0 && heard.Load() < 10 {
				t.Errorf("only %d shares came from helpers", heard.Load())
			}
		})
	}
}
