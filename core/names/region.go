package names

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

// Region is a stretch of a chromosome, and the genes that overlap it in ascending order.
type Region struct {
	Genes []int32
	// Locus is on Assembly. For bands in a bundle that has only labels, it spans their genes.
	Locus    catalog.Locus
	Assembly string
	// Lead is the position that a window was put around, or 0.
	Lead int
	// Name is the rs id that came with the lead position, if any.
	Name string
}

// Locate finds coordinates, a cytogenetic finding, cytobands, an arm or a chromosome. Coordinates count
// from 1 and need an assembly, from their own text or else from the caller: the error says when it is
// missing (api.NeedsAssembly) or is not in the bundle. One position gains window bases on either side.
func (x *Index) Locate(text, assembly string, window int) (Region, api.Resolution, error) {
	if window < 0 {
		return Region{}, api.Resolution{Input: text, Status: api.Unknown},
			api.Errorf(api.BadInput, "the window around a position cannot be negative")
	}
	name := Clean(text)
	if span, ok := parseBands(name); ok {
		region, note := x.inBands(span, assembly)
		if len(region.Genes) == 0 {
			return Region{}, unknown(text, "is no band with a known gene"), nil
		}
		return region, foundRegion(text, span.label, region.Genes, note), nil
	}
	given, err := parseCoordinates(name)
	switch {
	case err != nil:
		return Region{}, unknown(text, err.Error()), nil
	case given.End < given.Start:
		return Region{}, unknown(text, "ends before it starts"), nil
	}
	genes, err := x.Genome(cmp.Or(given.assembly, assembly))
	if err != nil {
		return Region{}, api.Resolution{Input: text, Status: api.Unknown}, fmt.Errorf("region %s: %w", Quote(text), err)
	}
	if length := genes.Bands.Length(given.Chromosome); length > 0 && given.Start > length {
		return Region{}, unknown(text, fmt.Sprintf("lies past the end of chromosome %s on %s", given.Chromosome, genes.Assembly)), nil
	}
	region := Region{Locus: given.Locus, Assembly: genes.Assembly, Name: given.name}
	flank := given.flank
	if given.Start == given.End {
		region.Lead, flank = given.Start, cmp.Or(flank, window)
	}
	region.Locus.Start, region.Locus.End = max(1, given.Start-flank), given.End+min(flank, math.MaxInt32-given.End)
	region.Genes = genes.GenesAt(region.Locus)
	id := fmt.Sprintf("chr%s:%d-%d", region.Locus.Chromosome, region.Locus.Start, region.Locus.End)
	if given.assembly != "" && genes.Assembly != AssemblyIn(assembly) {
		// The id is read again from links, and must not fall back on the caller's assembly.
		id += " (" + genes.Assembly + ")"
	}
	return region, foundRegion(text, id, region.Genes, LeftOutNote(genes.Unplaced, "position")), nil
}

func foundRegion(text, id string, genes []int32, note string) api.Resolution {
	label := strconv.Itoa(len(genes)) + " genes"
	switch len(genes) {
	case 0:
		note = strings.TrimSpace(Quote(text) + " holds no gene. " + note)
	case 1:
		label = "1 gene"
	}
	return found(text, api.Choice{ID: id, Label: label}, note)
}

// LeftOutNote counts the genes that a region cannot select for lack of a "position" or a "cytoband".
// It is "" when there are none.
func LeftOutNote(genes int, lacking string) string {
	if genes == 0 {
		return ""
	}
	return fmt.Sprintf("Genes with no known %s (%d) cannot be selected this way.", lacking, genes)
}
