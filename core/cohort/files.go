package cohort

import (
	"io"
	"path"
	"strings"
)

// Kind is what a file is for.
type Kind int

// The kinds. A table whose kind the user did not say is told by its headings.
const (
	unused Kind = iota
	VCF
	PED
	// Document is a phenopacket, a saved case or an earlier result.
	Document
	anyTable
	Patients
	DeNovos
	Earlier
	Frequencies
)

// File is opened once at most.
type File struct {
	// Name is its path within the cohort's folder, with slashes.
	Name string
	// Kind is absent where the name is to tell.
	Kind Kind
	// MayBeEarlier says that, if it is a cohort's result, only what is new since is wanted.
	MayBeEarlier bool
	Use          func(read func(io.Reader) error) error
}

var kindsByExtension = map[string]Kind{
	".vcf": VCF, ".ped": PED, ".fam": PED, ".json": Document, ".tsv": anyTable, ".csv": anyTable, ".txt": anyTable,
	".xlsx": anyTable,
}

func unpackedName(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, ".gz"), ".bgz")
}

// KindOf goes by a file's extension.
func KindOf(name string) Kind { return kindsByExtension[strings.ToLower(path.Ext(unpackedName(name)))] }

// isIndex reports what lies beside VCFs, or in any folder, and needs no mention.
func isIndex(name string) bool {
	return strings.HasPrefix(path.Base(name), ".") || strings.HasSuffix(name, ".tbi") || strings.HasSuffix(name, ".csi")
}
