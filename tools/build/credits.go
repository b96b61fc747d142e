package build

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"

	"phenoweave/core/api"
	"phenoweave/tools/sources"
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
	j.credits = appendOwnFile(j.credits, j.options.GO, "GO terms, in place of the Gene Ontology release")
	j.credits = appendOwnFile(j.credits, j.options.Annotations, "GO annotations, in place of NCBI Gene's")
	j.credits = appendOwnFile(j.credits, j.options.Links, "disease-gene links, in place of HPO's")
	return nil
}

// appendOwnFile credits a file that the user chose, whose release and licence only they know.
func appendOwnFile(credits []api.Source, path, holds string) []api.Source {
	if path == "" {
		return credits
	}
	return append(credits, api.Source{Name: filepath.Base(path), Holds: holds, Release: "own file", Licence: "not stated"})
}
