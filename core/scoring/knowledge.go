// Package scoring is what all ranking methods share: the knowledge and the network that they work
// on, a question, and its scores. Package method lists the methods. Ranking, explanation and
// evaluation all go through a Scorer, so what is evaluated is what users get.
package scoring

import (
	"reflect"
	"sync"

	"phenoweave/core/catalog"
	"phenoweave/core/phenotype"
	"phenoweave/core/rank"
	"phenoweave/core/regression"
	"phenoweave/core/sparse"
)

// Knowledge is everything but the gene network, which a user can swap.
type Knowledge struct {
	Catalog        *catalog.Catalog
	GenesByDisease [][]int32
	DiseasesByGene [][]int32
	Profiles       func() *phenotype.Profiles
	// DiseaseSide is the disease network, ready for walking.
	DiseaseSide *rank.Side
	// Regression is nil for a bundle with none. Set it before the first question.
	Regression *regression.Regression
	Tables     Tables
}

// NewKnowledge takes the catalog and its disease network.
func NewKnowledge(c *catalog.Catalog, diseaseNetwork *sparse.Matrix) *Knowledge {
	return &Knowledge{
		Catalog: c, GenesByDisease: c.GenesByDisease(), DiseasesByGene: c.DiseasesByGene(),
		Profiles:    sync.OnceValue(func() *phenotype.Profiles { return phenotype.NewProfiles(c) }),
		DiseaseSide: rank.NewSide(diseaseNetwork),
	}
}

// SetDiseaseNetwork replaces that network, before the first question.
func (k *Knowledge) SetDiseaseNetwork(network *sparse.Matrix) { k.DiseaseSide = rank.NewSide(network) }

// DiseaseNetwork is the network that the knowledge was made with.
func (k *Knowledge) DiseaseNetwork() *sparse.Matrix { return k.DiseaseSide.Matrix }

// Network is a gene network.
type Network struct {
	Matrix *sparse.Matrix
	Tables Tables
	// latest is the walk of the settings that were last used.
	latest *rank.Operator
	mutex  sync.Mutex
}

// NewNetwork takes a symmetric matrix.
func NewNetwork(m *sparse.Matrix) *Network { return &Network{Matrix: m} }

// Side is the network, ready for walking.
func (n *Network) Side() *rank.Side {
	return Table(&n.Tables, func() *rank.Side { return rank.NewSide(n.Matrix) })
}

// Enrichment measures how a set of genes is concentrated around each gene.
func (n *Network) Enrichment() *rank.Enrichment {
	return Table(&n.Tables, func() *rank.Enrichment { return rank.NewEnrichment(n.Side()) })
}

// Tables holds what methods build on first use, one value of each type.
type Tables struct{ byType sync.Map }

// Table returns the value of type T, and builds it if there is none.
func Table[T any](tables *Tables, build func() T) T {
	stored, _ := tables.byType.LoadOrStore(reflect.TypeFor[T](), sync.OnceValue(build))
	get, _ := stored.(func() T)
	return get()
}
