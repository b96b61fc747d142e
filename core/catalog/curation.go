package catalog

// Curation is what the user's own tables say of a link.
type Curation struct {
	// Sources names the tables.
	Sources  []string
	Validity Validity
	// IsNew says that the bundle lacks the link.
	IsNew bool
	// Inheritance has HPO terms in ascending order.
	Inheritance []int32
	Mechanism   StatedMechanism
	ActiveCopy  Parent
}

// Validity is how sure a table is that a gene causes a disease, in GenCC's words.
type Validity uint8

// From the least sure to the surest.
const (
	// Unsupported stands for refuted, disputed, no known relationship, and an animal model only.
	Unsupported Validity = iota
	Limited
	Moderate
	// Ungraded is a link that its table lists without a grade.
	Ungraded
	Strong
	Definitive
)

func (v Validity) String() string {
	return [...]string{"unsupported", "limited", "moderate", "ungraded", "strong", "definitive"}[v]
}

// Weight is what a link counts beside an established one. It is less only for one that the user's table adds with a low grade.
func (s LinkSupport) Weight() float64 {
	switch {
	case s.Curation == nil || !s.Curation.IsNew:
		return 1
	case s.Curation.Validity == Limited:
		return 0.2
	case s.Curation.Validity == Moderate:
		return 0.6
	}
	return 1
}

// Inheritance gives a link's modes as HPO terms: those of the user's table, or else its disease's.
func (c *Catalog) Inheritance(link Link) []int32 {
	if curation := c.Support[link].Curation; curation != nil && len(curation.Inheritance) > 0 {
		return curation.Inheritance
	}
	return c.Diseases[link.Disease].Inheritance
}
