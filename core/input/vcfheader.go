package input

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/names"
)

// The fixed columns of a VCF.
const (
	vcfChromosome = iota
	vcfPosition
	_
	vcfRef
	vcfAlt
	_
	vcfFilter
	vcfInfo
	vcfFormat
	vcfFirstSample
)

// vcfHeader is what the lines above a VCF's records say.
type vcfHeader struct {
	samples []string
	columns int
	// spaced marks a pasted file whose tabs became spaces.
	spaced bool
	// annotations are by INFO key.
	annotations map[string]*annotationFormat
	// The assembly as the chromosomes' lengths show it, and as the header names it.
	measuredAssembly, namedAssembly string
	hasOddLengths                   bool
}

func marksVCF(l line) bool {
	text := strings.ToUpper(strings.TrimLeft(l.text[:min(len(l.text), 40)], " \""))
	columns := strings.Fields(strings.TrimPrefix(text, "#"))
	return strings.HasPrefix(text, "##FILEFORMAT=VCF") || len(columns) > 4 && slices.Equal(columns[:5], []string{"CHROM", "POS", "ID", "REF", "ALT"}) && text[0] == '#'
}

func readVCFHeader(text *lines) (*vcfHeader, error) {
	h := &vcfHeader{annotations: map[string]*annotationFormat{}}
	for next := range text.all {
		content := strings.TrimLeft(next.text, " \"")
		switch {
		case strings.HasPrefix(content, "##"):
			h.readMetadata(content)
		case strings.HasPrefix(strings.ToUpper(content), "#CHROM"):
			h.spaced = !strings.Contains(content, "\t")
			columns := h.split(strings.TrimSpace(content), nil, MaxLineBytes)
			if h.columns = len(columns); h.columns <= vcfInfo {
				return nil, text.errorAt(next.number, "a VCF has at least eight columns, parted by tabs")
			}
			for _, sample := range columns[min(vcfFirstSample, len(columns)):] {
				h.samples = append(h.samples, names.Clean(sample))
			}
			return h, nil
		case strings.Count(strings.TrimSpace(content), "\t") >= vcfInfo:
			return nil, text.errorAt(next.number, "the VCF's records start before its #CHROM line")
		}
	}
	return nil, text.errorAt(text.number, "the VCF ends before its #CHROM line")
}

// split returns the first columns of a record, in a buffer that it reuses.
func (h *vcfHeader) split(text string, buffer []string, wanted int) []string {
	if h.spaced {
		return strings.Fields(text)
	}
	buffer = buffer[:0]
	for more := true; more && len(buffer) < wanted; {
		var cell string
		cell, text, more = strings.Cut(text, "\t")
		// A spreadsheet puts quotes around a cell with a comma.
		buffer = append(buffer, strings.Trim(cell, " \""))
	}
	return buffer
}

func (h *vcfHeader) readMetadata(text string) {
	key, value, _ := strings.Cut(text[len("##"):], "=")
	switch key {
	case "INFO":
		if id := attribute(value, "ID"); slices.Contains(annotationKeys, id) {
			if format := parseAnnotationFormat(id, value); format != nil {
				h.annotations[id] = format
			}
		}
	case "reference", "assembly":
		h.namedAssembly = cmp.Or(h.namedAssembly, names.AssemblyIn(value))
	case "contig":
		h.namedAssembly = cmp.Or(h.namedAssembly, names.AssemblyIn(attribute(value, "assembly")))
		chromosome, ok := names.Chromosome(attribute(value, "ID"))
		if length, err := strconv.Atoi(attribute(value, "length")); ok && err == nil && chromosome != "MT" {
			assembly := assemblyWithLength(length)
			h.measuredAssembly, h.hasOddLengths = cmp.Or(h.measuredAssembly, assembly), h.hasOddLengths || assembly == ""
		}
	}
}

// attribute returns a value from <ID=chr1,length=248956422>.
func attribute(text, key string) string {
	for pair := range strings.SplitSeq(strings.Trim(text, "<>\" \t"), ",") {
		if value, ok := strings.CutPrefix(strings.TrimSpace(pair), key+"="); ok {
			return strings.Trim(value, `"`)
		}
	}
	return ""
}

// chromosomeLengths are those of 1 to 22, X and Y, or of the first alone.
var chromosomeLengths = map[string][]int{
	"GRCh38": {248956422, 242193529, 198295559, 190214555, 181538259, 170805979, 159345973, 145138636,
		138394717, 133797422, 135086622, 133275309, 114364328, 107043718, 101991189, 90338345,
		83257441, 80373285, 58617616, 64444167, 46709983, 50818468, 156040895, 57227415},
	"GRCh37": {249250621, 243199373, 198022430, 191154276, 180915260, 171115067, 159138663, 146364022,
		141213431, 135534747, 135006516, 133851895, 115169878, 107349540, 102531392, 90354753,
		81195210, 78077248, 59128983, 63025520, 48129895, 51304566, 155270560, 59373566},
	"NCBI36":    {247249719},
	"T2T-CHM13": {248387328},
}

func assemblyWithLength(length int) string {
	for assembly, lengths := range chromosomeLengths {
		if slices.Contains(lengths, length) {
			return assembly
		}
	}
	return ""
}
