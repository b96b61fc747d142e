// Package fetch downloads the publishers' current releases into a sources folder.
package fetch

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"phenoweave/core/api"
	"phenoweave/tools/sources"
)

// Fetcher says what to download, and how patiently.
type Fetcher struct {
	Publishers []Publisher
	Client     *http.Client
	// Tries is the most attempts at one file. The wait between them starts at FirstWait and grows.
	Tries     uint
	FirstWait time.Duration
	// Stall is how long a server may send nothing before the attempt is given up.
	Stall time.Duration
}

// New returns the Fetcher of the current releases.
func New() *Fetcher {
	return &Fetcher{Publishers: Publishers, Client: http.DefaultClient, Tries: 6, FirstWait: 2 * time.Second, Stall: 2 * time.Minute}
}

// OutdatedHits is where Fetch moves an alignment of other sequences than it has just downloaded.
const OutdatedHits = sources.HitsFile + ".outdated"

// Fetch fills dir and returns the releases that it got. Files wait in a scratch folder until all
// have arrived and been read through, so a failed download leaves dir as it was.
func (f *Fetcher) Fetch(ctx context.Context, dir string) ([]api.Source, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(dir, ".fetching-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	var releases []api.Source
	var names []string
	for _, publisher := range f.Publishers {
		for i, file := range publisher.Files {
			release, err := f.download(ctx, file.URL, filepath.Join(scratch, file.Name))
			if err != nil {
				return nil, fmt.Errorf("could not get %s from %s: %w; %s is unchanged", file.Name, file.URL, err, dir)
			}
			if names = append(names, file.Name); i == 0 {
				publisher.Release = release
			}
		}
		releases = append(releases, publisher.Source)
	}
	text, err := json.MarshalIndent(releases, "", "  ")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(scratch, sources.ReleasesFile), append(text, '\n'), 0o644); err != nil {
		return nil, err
	}
	if err := retireHits(scratch, dir); err != nil {
		return nil, err
	}
	return releases, moveIn(scratch, dir, append(names, sources.ReleasesFile))
}

// retireHits keeps a build from pairing new sequences with an alignment of old ones.
func retireHits(scratch, dir string) error {
	hits, err := sources.Find(dir, sources.HitsFile)
	if hits == "" {
		return err
	}
	if fresh := sequencesIn(scratch); fresh != nil && bytes.Equal(fresh, sequencesIn(dir)) {
		return nil
	}
	return os.Rename(hits, filepath.Join(dir, OutdatedHits))
}

func sequencesIn(dir string) []byte {
	path, _ := sources.Find(dir, sources.SequencesFile)
	data, _ := os.ReadFile(path)
	return data
}

// moveIn also removes each file's other spelling, plain or gzipped, which is of an earlier release.
func moveIn(scratch, dir string, names []string) error {
	for _, name := range names {
		target := filepath.Join(dir, name)
		if err := os.Rename(filepath.Join(scratch, name), target); err != nil {
			return err
		}
		for _, path := range sources.Spellings(dir, strings.TrimSuffix(name, ".gz")) {
			if path == target {
				continue
			}
			if err := os.Remove(path); err != nil && !errors.Is(err, os.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

func save(path string, r io.Reader) error {
	return sources.Replace(path, func(w io.Writer) error {
		_, err := io.Copy(w, r)
		return err
	})
}
