package cohort

import (
	"path"
	"regexp"
	"strings"
)

// A layout says which files go together, by their names and folders.
type layout struct {
	// isSpread says that the VCFs, or the cases, lie in several folders.
	isSpread bool
	// pairs counts, by folder, the names that a VCF shares with a pedigree or a case.
	pairs map[string]int
	// under counts the VCFs and cases anywhere under each folder, of all.
	under map[string]int
	all   int
}

func newLayout(files []*File) layout {
	type name struct{ folder, stem string }
	l := layout{pairs: map[string]int{}, under: map[string]int{}}
	folders, kinds := map[Kind]map[string]bool{VCF: {}, Document: {}}, map[name]map[Kind]bool{}
	for _, file := range files {
		own := name{path.Dir(file.Name), shortName(file)}
		if kinds[own] == nil {
			kinds[own] = map[Kind]bool{}
		}
		if kinds[own][file.Kind] = true; folders[file.Kind] != nil {
			folders[file.Kind][own.folder], l.all = true, l.all+1
			for _, folder := range foldersOf(file) {
				l.under[folder]++
			}
		}
	}
	for own, has := range kinds {
		if has[VCF] && (has[PED] || has[Document]) {
			l.pairs[own.folder]++
		}
	}
	l.isSpread = len(folders[VCF]) > 1 || len(folders[Document]) > 1
	return l
}

// stem names the family whose files go together: F1 for F1.vcf.gz, F1.sv.vcf and F1.ped, and for anything in a folder F1
// that does not hold several such families.
func (l *layout) stem(file *File) string {
	if folder := path.Dir(file.Name); l.isSpread && folder != "." && l.pairs[folder] < 2 {
		return path.Base(folder)
	}
	return shortName(file)
}

// labels are the ids that a file may be named after, the nearest first. A folder that holds the whole cohort is none.
func (l *layout) labels(file *File) []string {
	labels := []string{fullName(file), shortName(file)}
	for _, folder := range foldersOf(file) {
		if l.under[folder] < l.all {
			labels = append(labels, path.Base(folder))
		}
	}
	return labels
}

func foldersOf(file *File) (folders []string) {
	for folder := path.Dir(file.Name); folder != path.Dir(folder); folder = path.Dir(folder) {
		folders = append(folders, folder)
	}
	return folders
}

// fullName has no folder and no extension.
func fullName(file *File) string {
	name := unpackedName(path.Base(file.Name))
	return strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".phenoweave")
}

// toolWords are what tools put before an extension, such as .sv or .hard-filtered.vep.
var toolWords = regexp.MustCompile(`(\.[a-z_-]+|\.[A-Z]{2,})+$`)

func shortName(file *File) string { return toolWords.ReplaceAllString(fullName(file), "") }
