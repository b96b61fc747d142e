package build

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/tools/sources"
)

// Options say what to build from. Only Sources is required.
type Options struct {
	// Sources is the folder that `make sources` or `phenoweave fetch` filled.
	Sources string
	// GO and Annotations are files to use in place of the folder's.
	GO, Annotations string
	// Links is a table of diseases and genes to use in place of HPO's links. The genes stay those of
	// a build without it, and any that it adds.
	Links string
	// Catalogues keeps only the diseases of some of OMIM, ORPHA and DECIPHER.
	Catalogues []string
	// LastPubMed leaves out papers with a higher id. 0 keeps all.
	LastPubMed int
	// Without names layers to leave out.
	Without []string
}

var catalogueNames = map[string]string{
	"OMIM": "OMIM", "MIM": "OMIM", "ORPHA": "ORPHA", "ORPHANET": "ORPHA", "DECIPHER": "DECIPHER",
}

func (o Options) check() error {
	for _, name := range o.Catalogues {
		if catalogueOf(name) == "" {
			return api.Errorf(api.BadInput, "%q is no disease catalogue: choose among OMIM, ORPHA and DECIPHER", name)
		}
	}
	for _, name := range o.Without {
		if !slices.Contains(layerNames, name) {
			return api.Errorf(api.BadInput, "%q is no layer: choose among %s", name, strings.Join(layerNames, ", "))
		}
	}
	if o.LastPubMed < 0 {
		return api.Errorf(api.BadInput, "the last PubMed id cannot be negative")
	}
	if info, err := os.Stat(o.Sources); err != nil || !info.IsDir() {
		return api.Errorf(api.BadInput, "there is no sources folder at %q: %s", o.Sources, howToGetSources)
	}
	return nil
}

const howToGetSources = "`make sources` or `phenoweave fetch` fills one"

func catalogueOf(prefix string) string {
	return catalogueNames[strings.ToUpper(strings.TrimSpace(prefix))]
}

func (o Options) catalogues() []string {
	var prefixes []string
	for _, name := range o.Catalogues {
		prefixes = append(prefixes, catalogueOf(name))
	}
	return sources.SortedSet(prefixes)
}

func (o Options) keepsDisease(id string) bool {
	prefix, _, _ := strings.Cut(id, ":")
	return len(o.Catalogues) == 0 || slices.ContainsFunc(o.Catalogues, func(name string) bool { return catalogueOf(name) == prefix })
}

func (o Options) wants(layer string) bool { return !slices.Contains(o.Without, layer) }

// settings records the options in the manifest. Folders are left out, so that the bytes do not
// depend on where the build ran.
func (o Options) settings() map[string]string {
	settings := map[string]string{}
	for flag, path := range map[string]string{"go": o.GO, "annotations": o.Annotations, "links": o.Links} {
		if path != "" {
			settings[flag] = filepath.Base(path)
		}
	}
	if len(o.Catalogues) > 0 {
		settings["catalogues"] = strings.Join(o.catalogues(), ",")
	}
	if o.LastPubMed > 0 {
		settings["last-pubmed"] = strconv.Itoa(o.LastPubMed)
	}
	if len(o.Without) > 0 {
		settings["without"] = strings.Join(sources.SortedSet(slices.Clone(o.Without)), ",")
	}
	return settings
}

// paths has the path of each source by its name in the folder, or "" for an optional one that is absent.
type paths map[string]string

// locate finds every file before any is read, so that a missing one costs no waiting.
func (o Options) locate() (paths, error) {
	required := []string{
		sources.GeneInfoFile, sources.PositionsFile, sources.ProteinsFile, sources.HPOFile, sources.PhenotypesFile,
		sources.GOFile, sources.AnnotationsFile, sources.PapersFile,
	}
	optional := []string{
		sources.GeneDiseaseFile, sources.GenePhenotypeFile, sources.SequencesFile, sources.HitsFile,
		sources.InteractomeFile, sources.ProteinInfoFile, sources.ReleasesFile,
	}
	for _, path := range []string{o.GO, o.Annotations, o.Links} {
		if _, err := os.Stat(path); path != "" && err != nil {
			return nil, err
		}
	}
	found := paths{sources.GOFile: o.GO, sources.AnnotationsFile: o.Annotations}
	for _, name := range slices.Concat(required, optional) {
		path, err := sources.Find(o.Sources, name)
		if err != nil {
			return nil, err
		}
		if found[name] = cmp.Or(found[name], path); found[name] == "" && slices.Contains(required, name) {
			return nil, api.Errorf(api.BadInput, "%s has no %s or %[2]s.gz, so it is not a whole sources folder: %s", o.Sources, name, howToGetSources)
		}
	}
	if found[sources.GeneDiseaseFile] == "" && found[sources.GenePhenotypeFile] == "" {
		return nil, api.Errorf(api.BadInput, "%s has neither %s nor %s", o.Sources, sources.GeneDiseaseFile, sources.GenePhenotypeFile)
	}
	if found[sources.HitsFile] == "" && o.wants(sequenceLayer) {
		return nil, api.Errorf(api.BadInput, "%s has no %s, which the seq layer needs. %s", o.Sources, sources.HitsFile, sources.HowToAlign(o.Sources))
	}
	return found, nil
}
