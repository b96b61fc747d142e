package extract

import (
	"slices"

	"phenoweave/core/phenotype/extract/prose"
)

// readHeading gives the parts of the body that start a line of an examination, as in "EARS:" or "Hands and feet:".
func (s *sentence) readHeading() (sites []concept) {
	const longest = 4
	colon := slices.IndexFunc(s.words[:min(len(s.words), longest+1)], func(w word) bool { return w.text == ":" })
	for at := range max(colon, 0) {
		if s.words[at].isCoordinator {
			continue
		}
		if !s.isKnown(at) {
			return nil
		}
		// A sign before a colon waits for its answer.
		part := s.words[at].concept
		if isSign := s.isLesion(part) && s.labelWith(s.keys[part]) != 0; isSign || s.site(s.keys[part]) == none {
			return nil
		}
		sites = append(sites, part)
	}
	if len(sites) > 0 {
		s.words = s.words[colon:]
	}
	return sites
}

// site finds the abnormality of the part of the body that has a key.
func (d *dictionary) site(part key) int32 {
	for at := d.labelWith(part + d.keys[d.abnormal]); at != 0; at = d.labels[at].next {
		if term := d.labels[at].term; d.hasChildren[term] {
			return term
		}
	}
	return none
}

// underHeading completes what an examination leaves out because its heading says it: "EARS: cupped", "NOSE: wide bridge".
func (s *sentence) underHeading(found []match) []match {
	// A sentence longer than longestFinding is no examination's, and comparing its matches would be slow.
	const longest, longestFinding = 4, 100
	for from := range min(len(s.words), longestFinding) {
		if !s.startsPhrase(from) {
			continue
		}
		var used []int
		sum := key(0)
		for at := from; len(used) < longest && s.isKnown(at); at++ {
			used, sum = append(used, at), sum+s.keys[s.words[at].concept]
			if !s.endsPhrase(at) {
				continue
			}
			if m, ok := s.withSite(used, sum); ok && s.improves(&m, found) {
				found = append(slices.DeleteFunc(found, func(other match) bool { return other.within(&m) }), m)
			}
		}
	}
	return sorted(found)
}

func (s *sentence) startsPhrase(at int) bool {
	return s.isBreak(at-1) || s.isPassing(at-1) || s.words[at].follows != "" || prose.EndsIn(s.words[at-1].text, "ly")
}

// improves says that a match's words mean nothing else yet, or only a wider sign.
func (s *sentence) improves(m *match, found []match) bool {
	return !slices.ContainsFunc(found, func(other match) bool {
		isWider := len(s.sites) == 1 && m.label != 0 && other.within(m) && other.term != m.term && s.isBelow(m.term, other.term)
		return other.overlaps(m) && !isWider
	})
}

// withSite finds the one sign that some words name together with the heading's part, or else with a part of that.
func (s *sentence) withSite(used []int, sum key) (match, bool) {
	words, saysWhat := make([]string, len(used)), len(used) > 1
	for i, at := range used {
		words[i] = s.words[at].text
		saysWhat = saysWhat || s.isLesion(s.words[at].concept) || s.isQuality(at)
	}
	// On a checklist, "Renal: absent" denies.
	if len(used) == 1 && words[0] == "absent" && !slices.Contains(s.sites, s.find("reflexes")) {
		return match{}, false
	}
	if s.onlyPassing(used[0], used[len(used)-1]+1) || len(used) == 1 && s.isQuality(used[0]) && !s.standsAlone(used[0]) {
		return match{}, false
	}
	var labels []int32
	for _, site := range s.sites {
		if first := s.labelWith(sum + s.keys[site]); first != 0 && saysWhat {
			labels = append(labels, s.choose(first, words))
		}
	}
	isDirect := len(labels) > 0
	if start, _ := cutCompound(words[0]); !isDirect && (saysWhat || start != "") {
		labels = s.inParts(used, sum)
	}
	if len(labels) == 0 {
		return match{}, false
	}
	l := &s.labels[labels[0]]
	isRival := func(other int32) bool { return !s.isBelow(s.labels[other].term, l.term) }
	if slices.ContainsFunc(labels, isRival) || slices.Contains(s.conceptsOf(l), s.abnormal) || l.standing == guessed {
		return match{}, false
	}
	m := s.newMatch(l.term, used, inRow)
	if isDirect && l.standing == ownName {
		m.label = labels[0]
	}
	return m, true
}

// standsAlone is false for the "flat" of "HEAD: fontanelle soft and flat", which is said of something else.
func (s *sentence) standsAlone(quality int) bool {
	for at := range quality {
		w := &s.words[at]
		isSite := slices.Contains(s.sites, w.concept)
		if !w.isBreak && !isSite && !s.isPassing(at) && !s.isQuality(at) && !s.isLesion(w.concept) {
			return false
		}
	}
	return s.isBreak(quality+1) || s.isPassing(quality+1)
}

// inParts lists the names that are the words and a part of the heading's: "EYES: upslanting". The words must be rare in HPO.
func (s *sentence) inParts(used []int, sum key) (names []int32) {
	const mostAlone = 12
	labels := s.labelsUsing(s.words[used[0]].concept)
	if len(used) == 1 && len(labels) > mostAlone {
		return nil
	}
	for _, at := range labels {
		l := &s.labels[at]
		if part := s.site(l.key - sum); l.standing == ownName && part != none && s.isWithin(part, s.sites) {
			names = append(names, at)
		}
	}
	return names
}

// isWithin says whether one of the parts is in the name of a term, or of a term above it.
func (d *dictionary) isWithin(term int32, parts []concept) bool {
	isPart := func(c concept) bool { return slices.Contains(parts, c) }
	return slices.ContainsFunc(d.conceptsOf(&d.labels[d.firstLabel[term]]), isPart) ||
		slices.ContainsFunc(d.terms[term].IsA, func(parent int32) bool { return d.isWithin(parent, parts) })
}
