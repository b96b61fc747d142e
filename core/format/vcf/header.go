package vcf

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/format/wording"
)

// Header is what the lines above the records say.
type Header struct {
	Samples []string
	// References are the texts that may name an assembly.
	References []string
	Contigs    []Contig
	// HasFrequencies says that a population frequency is declared, or has been met in a record. A
	// variant with none is then absent from those populations.
	HasFrequencies bool

	columns int
	// countsCopiesByAllele says that a CN in INFO is that of one chromosome, as it is since VCF 4.4.
	countsCopiesByAllele bool
	// spaced marks a pasted file whose tabs became spaces.
	spaced bool
	// layouts follow annotationKeys.
	layouts []*layout
	// recentRoles are of the keys of the last INFO, in order.
	recentRoles []keyRole
	roles       map[string]role
	// startsWithReference has the INFO keys whose lists have an item for the reference allele.
	startsWithReference map[string]bool
}

// Contig is a sequence that the header lists. Length is 0 when it is not given.
type Contig struct {
	Name   string
	Length int
}

// mostListed bounds what a header keeps. An analysis set with decoys has about 3,400 contigs.
const mostListed = 10_000

func (r *Reader) readHeader() error {
	r.layouts, r.roles = make([]*layout, len(annotationKeys)), map[string]role{}
	r.layouts[placeOfAnnotation("ANN")], r.layouts[placeOfAnnotation("BCSQ")] = snpEffLayout, csqLayout
	r.startsWithReference = map[string]bool{"CAF": true, "TOPMED": true}
	for {
		line, err := r.nextLine()
		if errors.Is(err, io.EOF) {
			return r.Errorf("the VCF ends before its #CHROM line")
		} else if err != nil {
			return err
		}
		line = bytes.TrimLeft(bytes.TrimPrefix(line, []byte(byteOrderMark)), ` "`)
		switch {
		case bytes.HasPrefix(line, []byte("##")):
			r.readMetadata(string(line[len("##"):]))
		case isColumnLine(line):
			return r.readColumns(line)
		case bytes.Count(line, []byte("\t")) >= infoColumn:
			return r.Errorf("the VCF's records start before its #CHROM line")
		}
	}
}

func isColumnLine(line []byte) bool {
	return bytes.EqualFold(line[:min(len(line), len("#CHROM"))], []byte("#CHROM"))
}

func (r *Reader) readColumns(line []byte) error {
	r.spaced = !bytes.Contains(line, []byte("\t"))
	columns := r.columnsOf(line)
	if r.columns = len(columns); r.columns <= infoColumn {
		return r.Errorf("a VCF has at least eight columns, parted by tabs")
	}
	r.Samples = samplesOf(columns)
	seen := map[string]bool{}
	for _, sample := range r.Samples {
		if seen[sample] {
			return r.Errorf("two samples are named %s", wording.Quote(sample))
		}
		seen[sample] = true
	}
	return nil
}

func samplesOf(columns [][]byte) []string {
	samples := []string{}
	for _, sample := range columns[min(firstSampleColumn, len(columns)):] {
		samples = append(samples, strings.ToValidUTF8(string(sample), "?"))
	}
	return samples
}

// readLateHeader allows files that were joined, unless their samples differ.
func (r *Reader) readLateHeader(line []byte) error {
	if info, ok := bytes.CutPrefix(line, []byte("##INFO=")); ok {
		r.readInfoLine(string(info))
	} else if isColumnLine(line) && !slices.Equal(samplesOf(r.columnsOf(line)), r.Samples) {
		return r.Errorf("a second VCF with other samples starts here")
	}
	return nil
}

func (h *Header) readMetadata(text string) {
	key, value, _ := strings.Cut(text, "=")
	switch key {
	case "fileformat":
		h.countsCopiesByAllele = strings.ToUpper(value) >= "VCFV4.4"
	case "INFO":
		h.readInfoLine(value)
	case "reference", "assembly":
		h.addReference(value)
	case "contig":
		h.addReference(attribute(value, "assembly"))
		if name := attribute(value, "ID"); len(h.Contigs) < mostListed && len(name) <= longestKey {
			length, _ := strconv.Atoi(attribute(value, "length"))
			h.Contigs = append(h.Contigs, Contig{strings.Clone(name), length})
		}
	}
}

func (h *Header) addReference(text string) {
	const most = 10
	if text != "" && len(h.References) < most && !slices.Contains(h.References, text) {
		h.References = append(h.References, text)
	}
}

func (h *Header) readInfoLine(text string) {
	id := attribute(text, "ID")
	// A count of one would pass for a frequency of 100%.
	if attribute(text, "Type") == "Integer" && findRole(id).isFrequency() && len(h.roles) < mostListed {
		h.roles[id], h.recentRoles = noRole, nil
	}
	found := h.roleOf([]byte(id))
	if (found != noRole || id == "AF" || id == "AC") && attribute(text, "Number") == "R" {
		h.startsWithReference[id] = true
	}
	if found != annotationRole || id == "BCSQ" {
		return
	}
	if l := parseLayout(text); l != nil {
		h.layouts[placeOfAnnotation(id)] = l
		isFrequency := func(field roleAt) bool { return field.role.isFrequency() }
		h.HasFrequencies = h.HasFrequencies || slices.ContainsFunc(l.evidence, isFrequency)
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

func (r *Reader) columnsOf(line []byte) (columns [][]byte) {
	if r.spaced {
		return bytes.Fields(line)
	}
	for cell := range bytes.SplitSeq(line, []byte("\t")) {
		columns = append(columns, unquoted(cell))
	}
	return columns
}
