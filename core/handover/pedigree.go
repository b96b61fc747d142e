package handover

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// The drawing's measures, in pixels.
const (
	radius        = 13
	column, floor = 84, 84
	// mostDrawn keeps a large pedigree legible: beyond it, only the patient's parents and siblings are drawn.
	mostDrawn = 40
)

// chart has a pedigree's people by generation, each from left to right.
type chart struct {
	people map[string]api.Person
	// ids are in order, and include parents who have no line.
	ids  []string
	rows [][]string
	x, y map[string]int
}

func newChart(family []api.Person, patient string) *chart {
	c := &chart{people: map[string]api.Person{}, x: map[string]int{}, y: map[string]int{}}
	if at := slices.IndexFunc(family, func(p api.Person) bool { return p.ID == patient }); len(family) > mostDrawn && at >= 0 {
		family = nuclearFamily(family, family[at])
	}
	for _, person := range family {
		if person.Father != "" || person.Mother != "" {
			// A symbol needs two parents.
			unnamed := "(with " + person.Father + person.Mother + ")"
			person.Father, person.Mother = cmp.Or(person.Father, unnamed), cmp.Or(person.Mother, unnamed)
		}
		c.people[person.ID], c.ids = person, append(c.ids, person.ID)
	}
	for _, id := range c.ids {
		c.addParent(c.people[id].Father, api.Male)
		c.addParent(c.people[id].Mother, api.Female)
	}
	c.arrange(patient)
	return c
}

func nuclearFamily(family []api.Person, patient api.Person) (kept []api.Person) {
	for _, person := range family {
		if person.ID == patient.Father || person.ID == patient.Mother {
			person.Father, person.Mother = "", ""
			kept = append(kept, person)
		} else if person.Father == patient.Father && person.Mother == patient.Mother && len(kept) < mostDrawn || person == patient {
			kept = append(kept, person)
		}
	}
	return kept
}

func (c *chart) addParent(id, sex string) {
	if id == "" {
		return
	}
	parent, isListed := c.people[id]
	if parent.ID, parent.Sex = id, sex; !isListed {
		c.ids = append(c.ids, id)
	}
	c.people[id] = parent
}

// arrange walks out from the patient. A father's kin go to his left and a mother's to her right, so that couples stay side by side.
func (c *chart) arrange(patient string) {
	generations := map[string]int{}
	rows := map[int][]string{}
	place := func(id string, generation int, isLeft bool) {
		generations[id] = generation
		if isLeft {
			rows[generation] = slices.Insert(rows[generation], 0, id)
		} else {
			rows[generation] = append(rows[generation], id)
		}
	}
	place(patient, 0, false)
	sides := map[string]bool{}
	for waiting := []string{patient}; len(waiting) > 0; waiting = waiting[1:] {
		id := waiting[0]
		visit := func(other string, generation int, isLeft bool) {
			if _, isPlaced := generations[other]; !isPlaced && other != "" {
				place(other, generation, isLeft)
				sides[other], waiting = isLeft, append(waiting, other)
			}
		}
		if person := c.people[id]; id == patient {
			visit(person.Father, -1, true)
			visit(person.Mother, -1, false)
		} else {
			visit(person.Father, generations[id]-1, sides[id])
			visit(person.Mother, generations[id]-1, sides[id])
		}
		for _, other := range c.ids {
			if child := c.people[other]; child.Father == id || child.Mother == id {
				isCouples := generations[id] == -1 && child.Father == c.people[patient].Father && child.Mother == c.people[patient].Mother
				visit(child.Father, generations[id], sides[id])
				visit(child.Mother, generations[id], sides[id])
				visit(other, generations[id]+1, sides[id] && !isCouples)
			}
		}
	}
	for generation := -len(c.ids); generation <= len(c.ids); generation++ {
		if row := rows[generation]; row != nil {
			c.rows = append(c.rows, row)
		}
	}
}

func drawPedigree(p *page, family []api.Person, patient string) {
	c := newChart(family, patient)
	width := column * len(slices.MaxFunc(c.rows, func(a, b []string) int { return len(a) - len(b) }))
	width = max(width, 3*column)
	for generation, row := range c.rows {
		for i, id := range row {
			c.x[id], c.y[id] = (width-column*(len(row)-1))/2+column*i, radius+8+floor*generation
		}
	}
	height := floor * len(c.rows)
	p.markup(`<svg role="img" aria-label="Pedigree" width="%d" viewBox="0 0 %[1]d %d" font-size="11" text-anchor="middle">`, width, height)
	p.markup(`<g fill="none" stroke="#1a232e" stroke-width="1.3">`)
	var couples [][2]string
	for _, id := range c.ids {
		if child := c.people[id]; child.Father != "" {
			couple := [2]string{child.Father, child.Mother}
			if !slices.Contains(couples, couple) {
				couples = append(couples, couple)
			}
			c.drawDescent(p, child, slices.Index(couples, couple))
		}
	}
	for _, id := range c.ids {
		c.drawPerson(p, c.people[id], id == patient)
	}
	p.markup("</g>")
	for _, id := range c.ids {
		// A name in brackets stands for a parent whom nobody named.
		if !strings.HasPrefix(id, "(") {
			p.markup(`<text x="%d" y="%d">%s</text>`, c.x[id], c.y[id]+radius+13, shortened(id))
		}
	}
	p.markup(`<text x="%d" y="%d" fill="#536170" font-size="9">Filled: affected. ?: not known. Arrow: the patient.</text></svg>`, width/2, height-10)
}

func shortened(id string) string {
	const longest = 13
	if letters := []rune(id); len(letters) > longest {
		return "…" + string(letters[len(letters)-longest+1:])
	}
	return id
}

// drawDescent gives each couple's sibship its own height, so that two do not read as one.
func (c *chart) drawDescent(p *page, child api.Person, couple int) {
	left, right := min(c.x[child.Father], c.x[child.Mother]), max(c.x[child.Father], c.x[child.Mother])
	y, middle := c.y[child.Father], (left+right)/2
	if right-left > column || y != c.y[child.Mother] {
		// Their line must pass above those who stand between them.
		y, middle = min(y, c.y[child.Mother])-radius-6, left+column/2
	}
	p.markup(`<path d="M%d %dV%dH%dV%d M%d %dV%dH%dV%d"/>`, c.x[child.Father], c.y[child.Father], y, c.x[child.Mother], c.y[child.Mother],
		middle, y, c.y[child.ID]-radius-14-5*(couple%3), c.x[child.ID], c.y[child.ID])
}

func (c *chart) drawPerson(p *page, person api.Person, isPatient bool) {
	x, y, fill := c.x[person.ID], c.y[person.ID], "#fff"
	if person.Status == api.Affected || isPatient && person.Status == "" {
		fill = "#1a232e"
	}
	switch person.Sex {
	case api.Male:
		p.markup(`<rect x="%d" y="%d" width="%d" height="%[3]d" fill="%s"/>`, x-radius, y-radius, 2*radius, fill)
	case api.Female:
		p.markup(`<circle cx="%d" cy="%d" r="%d" fill="%s"/>`, x, y, radius, fill)
	default:
		p.markup(`<path d="M%d %dl15 15-15 15-15-15z" fill="%s"/>`, x, y-15, fill)
	}
	if isPatient {
		p.markup(`<path d="M%d %dl11-11m-7 0h7v7"/>`, x-radius-16, y+radius+6)
	} else if person.Status == "" {
		p.markup(`<text x="%d" y="%d" fill="#1a232e" stroke="none">?</text>`, x, y+4)
	}
}
