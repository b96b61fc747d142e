// Package names finds the genes, diseases, phenotype terms and regions that people's words stand for.
package names

import (
	"sync"

	"phenoweave/core/catalog"
	"phenoweave/core/search"
	"phenoweave/core/sparse"
)

// Index looks names up in a catalog. Each table is built when first needed, so that a first
// ranking pays only for the ones that it uses. An Index is safe for concurrent use.
type Index struct {
	catalog *catalog.Catalog
	words   *search.Index

	symbols, aliases, accessions, lookalikes func() lookup
	diseaseSynonyms, mondoIDs                func() lookup
	diseaseIDs, diseaseNames                 func() lookup
	termIDs                                  func() map[string]int32
	termNames, termSynonyms                  func() lookup
	genome                                   func() *places

	// lastList is the list of candidates that was last resolved.
	lastListLock sync.Mutex
	lastList     *List
}

// New returns an index of the catalog, which must not change afterwards.
func New(c *catalog.Catalog) *Index {
	x := &Index{catalog: c, words: search.New(c)}
	x.symbols = sync.OnceValue(x.listSymbols)
	x.aliases = sync.OnceValue(x.listAliases)
	x.accessions = sync.OnceValue(x.listAccessions)
	x.lookalikes = sync.OnceValue(x.listLookalikes)
	x.diseaseIDs = sync.OnceValue(x.listDiseaseIDs)
	x.diseaseNames = sync.OnceValue(x.listDiseaseNames)
	x.diseaseSynonyms = sync.OnceValue(x.listDiseaseSynonyms)
	x.mondoIDs = sync.OnceValue(x.listMONDOIDs)
	x.termIDs = sync.OnceValue(c.Terms.Index)
	x.termNames = sync.OnceValue(x.listTermNames)
	x.termSynonyms = sync.OnceValue(x.listTermSynonyms)
	x.genome = sync.OnceValue(func() *places { return mapGenome(c.Genes) })
	return x
}

// Catalog returns the catalog that the index's numbers refer to.
func (x *Index) Catalog() *catalog.Catalog { return x.catalog }

// lookup maps a key to the entries that go by it, in ascending order.
type lookup map[string][]int32

func (l lookup) add(key string, entry int) {
	switch known := l[key]; {
	case key == "" || len(known) > 0 && known[len(known)-1] == int32(entry):
	case len(known) == 0 && entry < sparse.MaxSize:
		l[key] = counting()[entry : entry+1 : entry+1]
	default:
		l[key] = append(known, int32(entry))
	}
}

// counting has each number in its own place. Nearly all keys have one entry, and share this for their list.
var counting = sync.OnceValue(func() []int32 {
	numbers := make([]int32, sparse.MaxSize)
	for i := range numbers {
		numbers[i] = int32(i)
	}
	return numbers
})
