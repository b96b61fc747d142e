package vcf

import (
	"bytes"
	"slices"
	"strings"
)

// A role is what an INFO key, or a field of an annotation, is read for.
type role uint8

const (
	noRole role = iota
	annotationRole

	// frequencyRole is a whole database or a continental population.
	frequencyRole
	// founderRole is a founder or a very small population, where a disease allele can be common.
	founderRole
	// highestRole is the highest of several populations, which highestPopulationRole may name.
	highestRole
	highestPopulationRole

	clinVarRole
	submissionsRole
	reviewRole
	revelRole
	caddRole
	alphaMissenseRole
	spliceAIRole
	// repeatRole marks a record of a caller of tandem repeats.
	repeatRole

	annovarStart
	annovarRegion
	annovarGene
	annovarEffect
	annovarChange
	annovarEnd
)

func (r role) isFrequency() bool { return r >= frequencyRole && r <= highestRole }

const longestKey = 100

// roleOf remembers the roles of INFO keys, which need not be declared.
func (h *Header) roleOf(key []byte) role {
	if len(key) < len("CSQ") || len(key) > longestKey {
		return noRole
	}
	found, known := h.roles[string(key)]
	if !known && len(h.roles) < mostListed {
		found = findRole(string(key))
		h.roles[string(key)] = found
		h.HasFrequencies = h.HasFrequencies || found.isFrequency()
	}
	return found
}

type keyRole struct {
	key  []byte
	role role
}

// roleAt is roleOf for a key's place in INFO. It spares hashing, since most records repeat the last one's keys.
func (h *Header) roleAt(place int, key []byte) role {
	if len(key) > longestKey {
		return noRole
	}
	for place = min(place, mostListed); place >= len(h.recentRoles); {
		h.recentRoles = append(h.recentRoles, keyRole{})
	}
	recent := &h.recentRoles[place]
	if !bytes.Equal(recent.key, key) {
		recent.key, recent.role = append(recent.key[:0], key...), h.roleOf(key)
	}
	return recent.role
}

var namedRoles = map[string]role{
	"ANNOVAR_DATE": annovarStart, "ALLELE_END": annovarEnd, "TRID": repeatRole, "STR_STATUS": repeatRole,
	// dbSNP's own frequencies.
	"CAF": frequencyRole, "TOPMED": frequencyRole,
}

// annovarRoles are by the start of a key, which goes on with the name of a gene table.
var annovarRoles = map[string]role{
	"Func": annovarRegion, "Gene": annovarGene, "ExonicFunc": annovarEffect, "AAChange": annovarChange,
}

// clinVarEndings follow whatever a pipeline puts before them, such as a release's date.
var clinVarEndings = []string{"clnsig", "clinsig", "clinvarsig", "clinvarsignificance", "clinicalsignificance"}

var reviewEndings = []string{"clnrevstat", "clinvarreview", "clinvarreviewstatus", "clinvarstars", "goldstars"}

func findRole(key string) role {
	if named, ok := namedRoles[key]; ok {
		return named
	}
	if placeOfAnnotation(key) >= 0 {
		return annotationRole
	}
	if start, _, ok := strings.Cut(key, "."); ok && annovarRoles[start] != noRole {
		return annovarRoles[start]
	}
	words := wordsOf(key)
	joined := strings.Join(words, "")
	switch endsWith := func(end string) bool { return strings.HasSuffix(joined, end) }; {
	case slices.ContainsFunc(clinVarEndings, endsWith) && !strings.Contains(joined, "somatic"):
		return clinVarRole
	case endsWith("clnsigconf"):
		return submissionsRole
	case slices.ContainsFunc(reviewEndings, endsWith):
		return reviewRole
	case endsWith("maxafpops"):
		return highestPopulationRole
	}
	switch strings.TrimPrefix(joined, "dbnsfp") {
	case "revel", "revelscore":
		return revelRole
	case "cadd", "caddphred":
		return caddRole
	case "alphamissense", "alphamissensescore", "ampathogenicity":
		return alphaMissenseRole
	case "spliceai", "spliceaimax", "spliceaidsmax", "spliceaipred",
		"spliceaipreddsag", "spliceaipreddsal", "spliceaipreddsdg", "spliceaipreddsdl":
		return spliceAIRole
	}
	return frequencyRoleOf(words)
}

func wordsOf(key string) []string {
	return strings.FieldsFunc(strings.ToLower(key), func(r rune) bool { return strings.ContainsRune("_.- '", r) })
}

var (
	databases   = []string{"gnomad", "exac", "1000g", "1kg", "esp", "topmed", "ukb", "swegen", "tgp", "alfa", "allofus", "aou"}
	continental = []string{"afr", "amr", "eas", "eur", "nfe", "sas", "aa", "ea"}
	// founders also has the small and the mixed groups that gnomAD leaves out of its own highest frequency.
	founders = []string{
		"asj", "fin", "ami", "mid", "oth", "remaining", "rmi", "swegen", "ashkenazi", "finnish", "amish", "other",
		"bgr", "est", "nwe", "onf", "seu", "swe", "jpn", "kor", "oea",
	}
	highestWords   = []string{"max", "popmax", "grpmax"}
	frequencyWords = []string{"af", "maf", "freq", "frequency", "faf", "faf95", "faf99"}
	// gnomADWords name a figure in gnomAD's own files, which do not name gnomAD.
	gnomADWords = []string{"joint", "exomes", "genomes", "faf", "faf95", "faf99"}
	subsets     = []string{"all", "exome", "exomes", "genome", "genomes", "nontcga", "nonpsych"}
	// otherWords mark counts, and the frequency of one end of a structural variant.
	otherWords = []string{"ac", "an", "nhomalt", "het", "hemi", "filter", "left", "right", "anc"}
)

// isDatabase allows a release, as in gnomad41, but not a count, as in GNOMADAC.
func isDatabase(word string) bool {
	return slices.ContainsFunc(databases, func(database string) bool {
		rest, ok := strings.CutPrefix(word, database)
		return ok && !slices.Contains(otherWords, rest) && !strings.Contains(rest, "hom")
	})
}

// frequencyRoleOf knows fields such as gnomADg_AF, GNOMADAF, AF_popmax and ExAC_ALL. A bare AF in
// INFO is not one: it is the share among the file's own samples.
func frequencyRoleOf(words []string) role {
	for i, word := range words {
		if start, ok := strings.CutSuffix(word, "af"); ok && len(start) > 1 {
			words[i], words = start, append(words, "af")
		}
	}
	has := func(list []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(list, word) })
	}
	hasDatabase := slices.ContainsFunc(words, isDatabase)
	hasPopulation := has(continental) || has(founders) || has(highestWords)
	isFrequency := has(frequencyWords) && (hasDatabase || hasPopulation || has(gnomADWords))
	if !isFrequency && hasDatabase && (hasPopulation || slices.Contains(words, "all")) {
		// ANNOVAR writes ExAC_AFR. With any further word, it may be a count or a score.
		known := slices.Concat(continental, founders, highestWords, subsets)
		isFrequency = !slices.ContainsFunc(words, func(word string) bool { return !isDatabase(word) && !slices.Contains(known, word) })
	}
	switch {
	case !isFrequency || has(otherWords):
		return noRole
	case has(founders):
		return founderRole
	case has(highestWords):
		return highestRole
	}
	return frequencyRole
}

// namesOnlyFounders reads a list such as gnomADe_ASJ&gnomADg_AMI.
func namesOnlyFounders(populations []byte) bool {
	for population := range strings.SplitSeq(string(populations), "&") {
		if !slices.Contains(founders, strings.ToLower(population[strings.LastIndexByte(population, '_')+1:])) {
			return false
		}
	}
	return true
}
