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
	// GO, Annotations and Interactome are files to use in place of the folder's.
	GO, Annotations, Interactome string
	// HPO is a folder with the hp.obo and phenotype.hpoa of another release.
	HPO string
	// Links is a table of diseases and genes to use in place of HPO's links. The genes stay those of
	// a build without it, and any that it adds.
	Links string
	// Frequencies are sites VCFs or tables, whose common alleles the bundle gives to every VCF.
	Frequencies []string
	// Catalogues keeps only the diseases of some of OMIM, ORPHA and DECIPHER.
	Catalogues []string
	// LastPubMed leaves out papers with a higher id. 0 keeps all.
	LastPubMed int
	// Without names layers and optional sources to leave out.
	Without []string
}

// optionalSources can be left out by name, with their credits.
var optionalSources = []struct{ name, file, credit string }{
	{interactomeLayer, sources.InteractomeFile, bioGRID},
	{stringLayer, sources.StringFile, stringDB},
	{"reactome", sources.PathwaysFile, reactome},
	{"clinvar", sources.ClinVarFile, clinVar},
	{"constraint", sources.ConstraintFile, gnomAD},
	{"expression", sources.ExpressionFile, gtex},
	{"mouse", sources.MouseFile, mgi},
}

// Omissible lists what Options.Without may name.
func Omissible() []string {
	var names []string
	for _, layer := range layerRecipes {
		if layer.similarity != nil {
			names = append(names, layer.name)
		}
	}
	for _, source := range optionalSources {
		names = append(names, source.name)
	}
	return names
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
		if !slices.Contains(Omissible(), name) {
			return api.Errorf(api.BadInput, "%q is no layer or optional source: choose among %s", name, strings.Join(Omissible(), ", "))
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

func catalogueOfID(id string) string {
	prefix, _, _ := strings.Cut(id, ":")
	return prefix
}

func (o Options) keepsDisease(id string) bool {
	prefix := catalogueOfID(id)
	return len(o.Catalogues) == 0 || slices.ContainsFunc(o.Catalogues, func(name string) bool { return catalogueOf(name) == prefix })
}

func (o Options) wants(layer string) bool { return !slices.Contains(o.Without, layer) }

// settings records the options in the manifest. Folders are left out, so that the bytes do not
// depend on where the build ran.
func (o Options) settings() map[string]string {
	settings := map[string]string{}
	for flag, path := range map[string]string{"go": o.GO, "annotations": o.Annotations, "links": o.Links, "interactome": o.Interactome, "hpo": o.HPO} {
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
		sources.GeneInfoFile, sources.ProteinsFile, sources.HPOFile, sources.PhenotypesFile,
		sources.GOFile, sources.AnnotationsFile, sources.PapersFile,
	}
	optional := []string{
		sources.GeneDiseaseFile, sources.GenePhenotypeFile, sources.SequencesFile, sources.HitsFile,
		sources.InteractomeFile, sources.ProteinInfoFile, sources.ReleasesFile, sources.HGNCFile, sources.DomainNamesFile,
		sources.Genes38File, sources.Genes37File, sources.RefGeneFile, sources.Bands38File, sources.Bands37File,
		sources.MondoFile, sources.OrphanetFile, sources.OrphanetAgesFile, sources.ClinVarFile, sources.ConstraintFile,
		sources.ExpressionFile, sources.MouseFile, sources.MouseTermsFile, sources.StringFile, sources.StringNamesFile, sources.PathwaysFile,
		sources.MIM2GeneFile, sources.RatesFile,
	}
	for _, path := range append([]string{o.GO, o.Annotations, o.Links, o.Interactome}, o.Frequencies...) {
		if _, err := os.Stat(path); path != "" && err != nil {
			return nil, err
		}
	}
	found := paths{sources.GOFile: o.GO, sources.AnnotationsFile: o.Annotations, sources.InteractomeFile: o.Interactome}
	for _, name := range slices.Concat(required, optional) {
		folder := o.Sources
		if name == sources.HPOFile || name == sources.PhenotypesFile {
			folder = cmp.Or(o.HPO, folder)
		}
		path, err := sources.Find(folder, name)
		if err != nil {
			return nil, err
		}
		if found[name] = cmp.Or(found[name], path); found[name] == "" && slices.Contains(required, name) {
			return nil, api.Errorf(api.BadInput, "%s has no %s or %[2]s.gz, so it is not a whole sources folder: %s", folder, name, howToGetSources)
		}
	}
	for _, either := range [][2]string{{sources.GeneDiseaseFile, sources.GenePhenotypeFile}, {sources.Genes38File, sources.RefGeneFile}} {
		if found[either[0]] == "" && found[either[1]] == "" {
			return nil, api.Errorf(api.BadInput, "%s has neither %s nor %s", o.Sources, either[0], either[1])
		}
	}
	for _, source := range optionalSources {
		if !o.wants(source.name) {
			found[source.file] = ""
		}
	}
	if found[sources.HitsFile] == "" && o.wants(sequenceLayer) {
		return nil, api.Errorf(api.BadInput, "%s has no %s, which the seq layer needs. %s", o.Sources, sources.HitsFile, sources.HowToAlign(o.Sources))
	}
	return found, nil
}
