package ped

import (
	"fmt"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// maxGenerations bounds the work of finding how people are related.
const maxGenerations = 30

// Check finds the first person of whom a pedigree says something impossible. The problem is empty
// when there is none. A parent need not be listed.
func Check(people []api.Person) (at int, problem string) {
	places := map[string]int{}
	for i, person := range people {
		if _, seen := places[person.ID]; seen {
			return i, wording.Quote(person.ID) + " is listed twice"
		}
		places[person.ID] = i
	}
	for i, person := range people {
		if person.Father != "" && person.Father == person.Mother {
			return i, wording.Quote(person.Father) + " is both the father and the mother of " + wording.Quote(person.ID)
		}
		for _, parent := range []struct{ id, role, otherSex string }{{person.Father, "father", api.Female}, {person.Mother, "mother", api.Male}} {
			if at, listed := places[parent.id]; listed && people[at].Sex == parent.otherSex {
				return i, fmt.Sprintf("%s is the %s of %s, but is listed as %s", wording.Quote(parent.id), parent.role, wording.Quote(person.ID), parent.otherSex)
			}
		}
	}
	// Everyone's generation settles within as many rounds as there are generations, unless there is a loop.
	generations := make([]int, len(people))
	for unsettled := true; unsettled; {
		unsettled = false
		for i, person := range people {
			for _, parent := range []string{person.Father, person.Mother} {
				if at, listed := places[parent]; listed && generations[i] <= generations[at] {
					generations[i], unsettled = generations[at]+1, true
				}
			}
			if generations[i] >= maxGenerations {
				return i, fmt.Sprintf("the ancestors of %s form a loop, or go back more than %d generations", wording.Quote(person.ID), maxGenerations)
			}
		}
	}
	return 0, ""
}
