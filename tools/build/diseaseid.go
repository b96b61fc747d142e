package build

import (
	"regexp"
	"strings"
)

var idPattern = regexp.MustCompile(`^(?:([A-Za-z]+)[:_ ]\s*([0-9]+)|#?([0-9]{6}))$`)

func diseaseID(text string) string {
	match := idPattern.FindStringSubmatch(strings.TrimSpace(text))
	switch {
	case match == nil:
		return ""
	case match[3] != "":
		return "OMIM:" + match[3]
	case catalogueOf(match[1]) == "":
		return ""
	}
	return catalogueOf(match[1]) + ":" + match[2]
}
