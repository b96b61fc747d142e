package scope

import (
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

// Words that say nothing of whether a sign is present.
var (
	fillers = prose.Set(`the a an any of for has had have is was are were with he she his her their in this does did to be
		been also following status maternal paternal pertinent relevant important main other additional past so far my our
		all both evidence id ids term terms label labels name names type code codes`)
	// listWords start a new list, and partWords divide one.
	listWords = prose.Set(`hpo hpos hpoids phenotype phenotypes phenotypic sign signs symptom symptoms feature features
		finding findings clinical indication indications presentation presenting complaint problem problems diagnosis diagnoses
		disease diseases gene genes known case history hx pmh pmhx hpc hpi pc medical social summary referral reason list
		investigations ix results impression imp assessment plan medications review`)
	partWords = prose.Set(`general growth development developmental
		neuro neurology neurological neurologic cns cardiac cardiovascular cvs heart eye eyes ocular ear ears ent face facial
		craniofacial head skeletal musculoskeletal msk limbs skin renal kidney gi gastrointestinal respiratory endocrine
		metabolic prenatal behaviour behavior system brain muscle vision hearing liver blood hands feet imaging laboratory labs`)
)

func isNeutral(u unit) bool { return fillers[u.text] || listWords[u.text] || partWords[u.text] }

// readLabel reads units with no sign. The status is "" if they state none.
func readLabel(us units) (status api.SignStatus, isUnderstood bool) {
	var roles role
	denials := 0
	for i, u := range us {
		if u.isWord && u.roles == 0 && !isNeutral(u) {
			return "", false
		}
		// "Patient no 12" denies nothing.
		if u.is(number) && len(us) > 1 || u.text == "no" && us.at(i+1).is(number) {
			continue
		}
		if roles |= u.roles; u.is(denial | no) {
			denials++
		}
	}
	switch {
	case roles&relative != 0:
		return relatives, true
	case roles&(doubts|maybe) != 0, denials > 1, denials > 0 && us.hasText("yes", "y", "true", "/"):
		return uncertain, true
	case denials > 0:
		return absent, true
	case roles&yes != 0:
		return present, true
	}
	return "", slices.ContainsFunc(us, func(u unit) bool { return u.isWord && !u.is(number) })
}

var wordStart = regexp.MustCompile(`(\p{Ll}{2})(\p{Lu})`)

// labelUnits parts "negatedHpoIds" and "is_present" into words.
func labelUnits(text string) units {
	return plainUnits(strings.ReplaceAll(wordStart.ReplaceAllString(text, "$1 $2"), "_", " "))
}

// longestLabel is in bytes.
const longestLabel = 200

// Label reads a heading, a key or an answer that states a status and nothing else, such as "Negative for:", "yes",
// "-", "not assessed" or "Family history".
func Label(text string) (status api.SignStatus, ok bool) {
	if len(text) > longestLabel {
		return "", false
	}
	us := labelUnits(text)
	if len(us) == 1 && us[0].text == "-" {
		return absent, true
	}
	status, _ = readLabel(us)
	return status, status != ""
}

// Heading gives what a title or a column's name says of the signs under it: "" if nothing, and uncertain if it has a
// cue that is not understood.
func Heading(text string) api.SignStatus {
	// "Present?" asks, and doubts nothing.
	us := labelUnits(strings.TrimSuffix(text[:min(len(text), longestLabel)], "?"))
	if us.hasText("/") && us.has(yes) && us.has(no) {
		return present
	}
	us = slices.DeleteFunc(us, func(u unit) bool { return u.is(number) })
	status, isUnderstood := readLabel(us)
	if !isUnderstood && us.upTo("(").has(withholds) {
		return uncertain
	}
	return status
}
