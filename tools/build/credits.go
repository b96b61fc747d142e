package build

import (
	"context"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"slices"

	"phenoweave/core/api"
	"phenoweave/tools/sources"
)

// The names under which a sources folder credits its data sets.
const (
	ncbi, uniProt, geneOntology, pfam = "NCBI Gene", "UniProtKB/Swiss-Prot", "Gene Ontology", "Pfam"
	hpo, hpoLinks                     = "Human Phenotype Ontology", "HPO gene links"
	gnomAD, gtex, mgi, clinVar        = "gnomAD", "GTEx", "Mouse Genome Informatics", "ClinVar"
	exac                              = "ExAC"
	bioGRID, stringDB, reactome       = "BioGRID", "STRING", "Reactome"
)

func (j *joined) readCredits(context.Context) error {
	if path := j.paths[sources.ReleasesFile]; path == "" {
		j.report.note("%s has no %s, so the bundle cannot credit its sources.", j.options.Sources, sources.ReleasesFile)
	} else {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(text, &j.credits); err != nil {
			return api.Errorf(api.BadInput, "%s: %v", path, err)
		}
	}
	for _, source := range optionalSources {
		if j.paths[source.file] == "" || source.name == interactomeLayer && j.options.Interactome != "" {
			j.credits = slices.DeleteFunc(j.credits, func(credit api.Source) bool { return credit.Name == source.credit })
		}
	}
	j.credits = appendOwnFile(j.credits, j.options.GO, "GO terms, in place of the Gene Ontology release")
	j.credits = appendOwnFile(j.credits, j.options.Annotations, "GO annotations, in place of NCBI Gene's")
	j.credits = appendOwnFile(j.credits, j.options.Links, "disease-gene links, in place of HPO's")
	for _, path := range j.options.Frequencies {
		j.credits = appendOwnFile(j.credits, path, "allele frequencies")
	}
	return nil
}

// creditHPO gives the release of an HPO that is not the folder's. Its version is like hp/releases/2025-01-16.
func (j *joined) creditHPO(version string) {
	for i := range j.credits {
		if j.credits[i].Name == hpo && j.options.HPO != "" {
			j.credits[i].Release = path.Base(version)
		}
	}
}

// appendOwnFile credits a file that the user chose, whose release and licence only they know.
func appendOwnFile(credits []api.Source, path, holds string) []api.Source {
	if path == "" {
		return credits
	}
	return append(credits, api.Source{Name: filepath.Base(path), Holds: holds, Release: "own file", Licence: "not stated"})
}
