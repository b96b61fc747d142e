package variant

import (
	"context"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lists"
)

// placeSample keeps one or two thousand of any number of places, evenly spread.
type placeSample struct {
	places []catalog.Locus
	// One place in 2^halvings is kept.
	seen, halvings int
}

func (s *placeSample) add(chromosome string, position int) {
	const most = 2000
	if s.seen++; s.seen&(1<<s.halvings-1) != 0 {
		return
	}
	if s.places = append(s.places, catalog.Locus{Chromosome: chromosome, Start: position, End: position}); len(s.places) == most {
		for i := range most / 2 {
			s.places[i] = s.places[2*i+1]
		}
		s.places, s.halvings = s.places[:most/2], s.halvings+1
	}
}

// A misplacement says that places fit the exons of another assembly better than those of the assumed one.
type misplacement struct {
	// assembly is empty when they do not.
	assembly, assumed          string
	hits, assumedHits, sampled int
}

func (m misplacement) String() string {
	return fmt.Sprintf("%d%% of its positions lie in exons on %s, and %d%% on %s",
		100*m.hits/m.sampled, m.assembly, 100*m.assumedHits/m.sampled, m.assumed)
}

// likelierAssembly can tell for an exome or a panel: about a third of its variants lie in exons, and on
// the wrong assembly one in twenty.
func (r *Reference) likelierAssembly(ctx context.Context, assumed string, places []catalog.Locus) (misplacement, error) {
	assemblies := []string{genome.GRCh37, genome.GRCh38}
	at := slices.Index(assemblies, assumed)
	const leastHits, margin = 20, 3
	if at < 0 || len(places) < leastHits {
		return misplacement{}, nil
	}
	m := misplacement{assembly: assemblies[1-at], assumed: assumed, sampled: len(places)}
	var err error
	m.assumedHits, err = r.countInExons(ctx, assumed, places)
	if err != nil || m.assumedHits < 0 || margin*m.assumedHits > len(places) {
		return misplacement{}, err
	}
	if m.hits, err = r.countInExons(ctx, m.assembly, places); m.hits < max(leastHits, margin*m.assumedHits) {
		return misplacement{}, err
	}
	return m, nil
}

// countInExons gives -1 when the bundle has no exons on the assembly.
func (r *Reference) countInExons(ctx context.Context, assembly string, places []catalog.Locus) (count int, err error) {
	transcripts, err := optional(ctx, dataset.Exons(assembly), r.source)
	atlas, lack := r.names.Genome(assembly)
	if transcripts == nil || lack != nil {
		return -1, err
	}
	for _, place := range places {
		if slices.ContainsFunc(atlas.GenesAt(place), func(gene int32) bool { return isInExon(lists.At(transcripts, int(gene)), place) }) {
			count++
		}
	}
	return count, nil
}

func isInExon(t genome.Transcript, place catalog.Locus) bool {
	if t.Chromosome != place.Chromosome || len(t.Exons) == 0 {
		return false
	}
	_, distance := t.NearestExon(genome.Span{Start: int32(place.Start), End: int32(place.End)})
	return distance == 0
}

// checkAssembly refuses an exome that the user put on the wrong assembly, where its cause would be lost unseen.
func (r *reader) checkAssembly() error {
	if r.places == nil {
		return nil
	}
	likelier, err := r.genes.reference.likelierAssembly(r.ctx, r.header.Assembly, r.places.places)
	if likelier.assembly != "" {
		return &api.Error{
			Code: api.NeedsAssembly, Choices: []api.Choice{{ID: likelier.assembly, Label: likelier.assembly}},
			Message: fmt.Sprintf("%s looks like %s, and not %s: %s", r.source.Name, likelier.assembly, r.header.Assembly, likelier),
		}
	}
	return err
}
