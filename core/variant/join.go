package variant

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
)

// MostFiles bounds a family's VCFs: three kinds for each of its samples.
const MostFiles = 3 * MostSamples

// Join unpacks a family's callsets as one, whatever their order. Samples join by name, and an allele
// that several files have becomes one. A sample is not called where its own files are silent.
func Join(callsets []*api.Callset) (*Callset, error) {
	if len(callsets) == 0 || len(callsets) > MostFiles {
		return nil, api.Errorf(api.BadInput, "a family's variants come from 1 to %d VCFs", MostFiles)
	}
	callsets = slices.SortedFunc(slices.Values(callsets), func(a, b *api.Callset) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Digest, b.Digest))
	})
	var sets []*Callset
	for _, c := range slices.CompactFunc(callsets, func(a, b *api.Callset) bool { return a.Digest == b.Digest }) {
		set, err := Unpack(c)
		if err != nil {
			return nil, err
		}
		sets = append(sets, set)
	}
	if len(sets) == 1 {
		return sets[0], nil
	}
	h, err := joinHeaders(sets)
	if err != nil {
		return nil, err
	}
	j := joiner{builder: newBuilder(h)}
	for _, set := range sets {
		file := joinedFile{cursor: set.cursor()}
		for _, sample := range set.Samples {
			file.places = append(file.places, slices.Index(h.Samples, sample))
		}
		j.files = append(j.files, file)
	}
	err = j.run()
	return j.callset(), err
}

func joinHeaders(sets []*Callset) (header, error) {
	var h header
	var names []string
	var placed *Callset
	for _, set := range sets {
		if set.Assembly != "" {
			placed = cmp.Or(placed, set)
		}
		switch {
		case set.Filtered != nil:
			return h, set.cannotChange("joined to another file")
		case set.Assembly != "" && set.Assembly != placed.Assembly:
			return h, api.Errorf(api.BadInput, "%s is on %s and %s on %s: a family's VCFs must be on one assembly",
				nameOf(placed.Name), placed.Assembly, nameOf(set.Name), set.Assembly)
		}
		names, h.Samples, h.Tables = union(names, set.Name), union(h.Samples, set.Samples...), union(h.Tables, set.Tables...)
		h.Assembly, h.Annotation = cmp.Or(h.Assembly, set.Assembly), cmp.Or(h.Annotation, set.Annotation)
		if h.ImpactNote == "" && set.ImpactNote != "" {
			h.ImpactNote = wording.Quote(set.Name) + ": " + set.ImpactNote
		}
		h.HasFrequencies = h.HasFrequencies || set.HasFrequencies
		h.HasOldMitochondrion = h.HasOldMitochondrion || set.HasOldMitochondrion
		h.IsGenome, h.IsBrief = h.IsGenome || set.IsGenome, h.IsBrief || set.IsBrief
	}
	h.Name = strings.Join(names, " and ")
	return h, nil
}

func union(list []string, more ...string) []string {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

type joiner struct {
	*builder
	files []joinedFile
}

type joinedFile struct {
	*cursor
	// places are those of its samples among all.
	places []int
}

// A part is one file's entry for an allele.
type part struct {
	allele
	details details
	file    *joinedFile
	// identity is the same for the parts of one allele.
	identity string
}

// run goes through all files' alleles in the genome's order, and merges those of each place.
func (j *joiner) run() error {
	type stop struct {
		place uint64
		file  int32
		mark  bookmark
	}
	var stops []stop
	for i := range j.files {
		file := &j.files[i]
		for mark := file.mark; file.next(); mark = file.mark {
			stops = append(stops, stop{placeOf(file.contig.number, file.position), int32(i), mark})
		}
		if err := file.err(); err != nil {
			return err
		}
		for _, p := range file.set.patterns {
			merged, _ := j.mergeCalls([]part{{allele: allele{pattern: p}, file: file}})
			j.addUnlisted(merged, p.unlisted)
		}
	}
	slices.SortFunc(stops, func(a, b stop) int {
		return cmp.Or(cmp.Compare(a.place, b.place), cmp.Compare(a.file, b.file), cmp.Compare(a.mark.offset, b.mark.offset))
	})
	var parts []part
	for i, s := range stops {
		parts = append(parts, j.files[s.file].partAt(s.mark))
		if i+1 == len(stops) || stops[i+1].place != s.place {
			j.addPlace(parts)
			parts = parts[:0]
		}
	}
	return nil
}

func (f *joinedFile) partAt(mark bookmark) part {
	f.seek(mark)
	f.next()
	p := part{allele: f.allele, file: f}
	p.effects = slices.Clone(p.effects)
	p.details.unpack(&p.allele)
	p.details.isCovered = p.details.isCovered && f.set.HasFrequencies
	// One person's <CNV> may be a loss, and another's a gain.
	if p.identity = p.key(p.details.end); string(p.alt) == "<CNV>" {
		p.identity += lists.At(p.effects, 0).terms
	}
	return p
}

func (j *joiner) addPlace(parts []part) {
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.identity, b.identity) })
	start := 0
	for i := range parts {
		if i+1 == len(parts) || parts[i+1].identity != parts[i].identity {
			j.merge(parts[start : i+1])
			start = i + 1
		}
	}
}

// merge takes an allele's annotation from the file that knows most of it.
func (j *joiner) merge(parts []part) {
	knowledge := func(p part) int {
		switch {
		case p.details.frequency >= 0 || p.details.isCovered:
			return 3
		case p.file.set.Annotation != "" && p.allele.details != nil:
			return 2
		}
		return min(1, len(p.allele.details))
	}
	best := slices.MaxFunc(parts, func(a, b part) int { return cmp.Compare(knowledge(a), knowledge(b)) })
	a, d := best.allele, best.details
	if a.pattern, d.reads = j.mergeCalls(parts); a.details != nil {
		a.details = d.appendTo(nil)
	}
	j.add(&a)
}

// mergeCalls gives each sample its best call. A FILTER that only some of the files set becomes their samples' own.
func (j *joiner) mergeCalls(parts []part) (*pattern, []reads) {
	filter, samples := parts[0].pattern.filter, len(j.set.Samples)
	if slices.ContainsFunc(parts, func(p part) bool { return p.pattern.filter == "" }) {
		filter = ""
	}
	worth := func(c call) int {
		switch {
		case c.carries() && c.filter == "":
			return 3
		case c.carries():
			return 2
		}
		return min(1, int(DoseOf(c.gt)))
	}
	calls, figures := slices.Repeat([]call{noCall}, samples), slices.Repeat([]reads{noReads}, samples)
	for _, p := range parts {
		for own, place := range p.file.places {
			c := p.pattern.calls[own]
			if filter == "" {
				c.filter = cmp.Or(p.pattern.filter, c.filter)
			}
			if calls[place] != noCall && worth(c) <= worth(calls[place]) {
				continue
			}
			if calls[place] = c; own < len(p.details.reads) {
				figures[place] = p.details.reads[own]
			}
		}
	}
	return j.pattern(packPattern(filter, calls)), figures
}
