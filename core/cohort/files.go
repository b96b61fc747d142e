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

// stemOf names the family whose files go together: F1 for F1.vcf.gz, F1.ped and anything in a folder F1.
func stemOf(name string, isByFolder bool) string {
	if isByFolder && path.Dir(name) != "." {
		return path.Base(path.Dir(name))
	}
	name = unpackedName(path.Base(name))
	return strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".phenoweave")
}

// isByFolder reports that each family has a folder. A folder for each kind of file is not that, nor is one with several
// pedigrees or cases, unless only their folders tell the VCFs apart.
func isByFolder(files []*File) bool {
	folders, isVCFName, hasSeveral := map[Kind]map[string]bool{VCF: {}, PED: {}, Document: {}}, map[string]bool{}, false
	for _, file := range files {
		folder, name := path.Dir(file.Name), path.Base(file.Name)
		switch file.Kind {
		case VCF:
			if isVCFName[name] {
				return true
			}
			isVCFName[name] = true
		case PED, Document:
			hasSeveral = hasSeveral || folders[file.Kind][folder]
		default:
			continue
		}
		folders[file.Kind][folder] = true
	}
	return !hasSeveral && max(len(folders[VCF]), len(folders[Document])) > 1
}

// isIndex reports what lies beside VCFs, or in any folder, and needs no mention.
func isIndex(name string) bool {
	return strings.HasPrefix(path.Base(name), ".") || strings.HasSuffix(name, ".tbi") || strings.HasSuffix(name, ".csi")
}
