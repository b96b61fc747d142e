package cases

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"phenoweave/core/api"
)

// MaxSavedBytes bounds a saved analysis.
const MaxSavedBytes = 100_000_000

// MarksSaved reports the name or the start of a saved analysis.
func MarksSaved(name string, head []byte) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, ".phenoweave") && strings.HasSuffix(name, ".json") || bytes.Contains(head, []byte(`"`+format+`"`))
}

// Open reads a saved analysis of any version.
func Open(name string, file io.Reader) (api.Analysis, error) {
	text, err := io.ReadAll(io.LimitReader(file, MaxSavedBytes+1))
	if err != nil {
		return api.Analysis{}, err
	}
	if len(text) > MaxSavedBytes {
		return api.Analysis{}, api.Errorf(api.TooLarge, "%s is over %d MB, too large for a saved analysis", name, MaxSavedBytes/1_000_000)
	}
	var stated header
	err = json.Unmarshal(text, &stated)
	switch _, isSyntax := errors.AsType[*json.SyntaxError](err); {
	case isSyntax:
		return api.Analysis{}, api.Errorf(api.BadInput, "%s is not a whole saved analysis: it is not valid JSON", name)
	case err != nil || stated.Format != format || stated.Version < 1:
		return api.Analysis{}, api.Errorf(api.BadInput, "%s is not a saved Phenoweave analysis", name)
	case stated.Version > version:
		return api.Analysis{}, api.Errorf(api.WrongVersion, "%s was saved by a newer release of Phenoweave", name)
	}
	analysis, err := decode(text, stated.Version)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return analysis, api.Errorf(api.BadInput, "%s is damaged: %q cannot be a JSON %s", name, key, mismatch.Value)
	} else if err != nil {
		return analysis, api.Errorf(api.BadInput, "%s is damaged: %s", name, strings.TrimPrefix(err.Error(), "json: "))
	}
	return analysis, nil
}

func decode(text []byte, stated int) (api.Analysis, error) {
	var saved savedFile
	var err error
	if stated < version {
		saved.Analysis, err = migrate(text)
	} else {
		err = decodeStrictly(text, &saved)
	}
	if err != nil {
		return api.Analysis{}, err
	}
	for _, file := range saved.Files {
		if file.Callset == nil || file.Callset.Digest != file.Digest {
			return api.Analysis{}, errors.New("it lacks the variants of " + file.Name)
		}
	}
	saved.Query.Exome = nil
	applied, err := Apply(api.ApplyRequest{Case: saved.Case})
	saved.Case = applied.Case
	return saved.Analysis, err
}

// decodeStrictly refuses an unknown key, so that nothing stored is lost unseen.
func decodeStrictly(text []byte, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(value)
}
