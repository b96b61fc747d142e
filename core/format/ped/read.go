package ped

import (
	"context"
	"io"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
)

// Line is a person with their family's id.
type Line struct {
	api.Person
	Family string
	Number int
}

// Read returns everyone in a file.
func Read(ctx context.Context, name string, file io.Reader) ([]api.Person, error) {
	all, err := ReadLines(ctx, name, file)
	if err != nil {
		return nil, err
	}
	return People(name, all)
}

// People returns those of a file's lines, and an error if they cannot be so related.
func People(name string, all []Line) (people []api.Person, err error) {
	for _, line := range all {
		people = append(people, line.Person)
	}
	if at, problem := Check(people); problem != "" {
		err = api.Errorf(api.BadInput, "%s, line %d: %s", name, all[at].Number, problem)
	}
	return people, err
}

// ReadLines is Read without the check of how people are related.
func ReadLines(ctx context.Context, name string, file io.Reader) (people []Line, err error) {
	text, err := lines.Open(ctx, name, file)
	if err != nil {
		return nil, err
	}
	if err := text.Limit(lines.WholeLimits); err != nil {
		return nil, err
	}
	for line := range text.All {
		if len(people) == 0 && namesOtherOrder(line.Text) {
			return nil, text.ErrorAt(line.Number, "the columns must be in the order family, person, father, mother, sex and status")
		}
		cells := split(line.Text)
		if cells == nil || len(people) == 0 && isHeading(cells) {
			continue
		}
		person, problem := parse(cells)
		if problem != "" {
			return nil, text.ErrorAt(line.Number, "%s", problem)
		}
		if len(people) == MaxPeople {
			return nil, lines.TooMany(name, MaxPeople, "people")
		}
		people = append(people, Line{person, cells[familyColumn], line.Number})
	}
	if text.Err() != nil {
		return nil, text.Err()
	}
	if len(people) == 0 {
		return nil, api.Errorf(api.BadInput, "%s lists nobody", name)
	}
	qualifySharedIDs(people)
	return people, nil
}

// qualifySharedIDs writes an id that several families use as FAMILY_ID, as PLINK does in a VCF.
// Parents who have no line count too, or two families would be joined by a placeholder.
func qualifySharedIDs(people []Line) {
	firstFamily, isShared, listings := map[string]string{}, map[string]bool{}, map[string]int{}
	for _, person := range people {
		listings[person.ID]++
		for _, id := range []string{person.ID, person.Father, person.Mother} {
			if first, seen := firstFamily[id]; !seen {
				firstFamily[id] = person.Family
			} else if first != person.Family {
				isShared[id] = true
			}
		}
	}
	for i := range people {
		person := &people[i]
		for _, id := range []*string{&person.ID, &person.Father, &person.Mother} {
			// One who is listed once is one person, whatever families name them as a parent.
			if *id == "" || !isShared[*id] || listings[*id] == 1 {
				continue
			}
			if id == &person.ID {
				person.SharedID = *id
			}
			*id = person.Family + "_" + *id
		}
	}
}
