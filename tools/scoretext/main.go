// Command scoretext scores the signs found in prose against labelled texts.
//
//	go run ./tools/scoretext [-bundle DIR] [-labels-bundle DIR] [-lines odd|even] [-peer FILE] [-errors] LABELLED.jsonl
//
// A line of the file is {"text": ..., "present": ["HP:..."], "absent": [...]}. Texts that were labelled without
// statuses have "mentions": [[start, end, "HP:..."], ...] instead. A peer's file has a line for each text, in
// either form; peer.py writes one.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/engine"
)

var (
	folder       = flag.String("bundle", "", "the bundle whose terms are looked for (default: the built-in one)")
	labelsFolder = flag.String("labels-bundle", "", "a bundle of the labels' HPO, in which a newer term counts as its ancestors")
	peerPath     = flag.String("peer", "", "score a peer's signs in the same texts instead")
	lines        = flag.String("lines", "all", "odd (for development), even (held out) or all")
	listsErrors  = flag.Bool("errors", false, "list the errors in the odd lines")
)

func main() {
	flag.Parse()
	if err := run(context.Background(), flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "scoretext:", err)
		os.Exit(1)
	}
}

// A document is a text with its labels, or with what a tool found in it.
type document struct {
	Text     string   `json:"text"`
	Present  []string `json:"present"`
	Absent   []string `json:"absent"`
	Mentions [][3]any `json:"mentions"`
	// line counts from 1.
	line       int
	extraction api.Extraction
}

func run(ctx context.Context, path string) error {
	labelled, err := readDocuments(path)
	if err != nil {
		return err
	}
	source, err := openBundle(ctx, *folder)
	if err != nil {
		return err
	}
	s, err := newScorer(ctx, source)
	if err != nil {
		return err
	}
	var found []document
	if *peerPath != "" {
		found, err = readDocuments(*peerPath)
	} else {
		found, err = extractAll(ctx, source, labelled)
	}
	if err != nil {
		return err
	}
	if len(found) != len(labelled) {
		return fmt.Errorf("%s has %d texts, and %s has %d", *peerPath, len(found), path, len(labelled))
	}
	var total tally
	for i := range labelled {
		s.score(&total, labelled[i], found[i])
		if *listsErrors && labelled[i].line%2 == 1 {
			s.listErrors(labelled[i], found[i])
		}
	}
	total.print()
	return nil
}

func extractAll(ctx context.Context, source *bundle.Bundle, labelled []document) ([]document, error) {
	e, err := engine.Open(ctx, source)
	if err != nil {
		return nil, err
	}
	found := make([]document, len(labelled))
	for i, d := range labelled {
		f := &found[i]
		if f.extraction, err = e.Extract(ctx, api.ExtractRequest{Text: d.Text, Suggest: true}); err != nil {
			return nil, err
		}
		for _, sign := range f.extraction.Signs {
			switch {
			case sign.Status == api.SignPresent, d.Mentions != nil:
				f.Present = append(f.Present, sign.ID)
			case sign.Status == api.SignAbsent:
				f.Absent = append(f.Absent, sign.ID)
			}
		}
	}
	return found, nil
}

// readDocuments keeps the chosen lines.
func readDocuments(path string) ([]document, error) {
	skipped, known := map[string]int{"odd": 0, "even": 1, "all": -1}[*lines]
	if !known {
		return nil, errors.New("-lines is odd, even or all")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var documents []document
	for decoder, line := json.NewDecoder(file), 1; ; line++ {
		d := document{line: line}
		if err := decoder.Decode(&d); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, line, err)
		}
		for _, mention := range d.Mentions {
			d.Present = append(d.Present, fmt.Sprint(mention[2]))
		}
		if line%2 != skipped {
			documents = append(documents, d)
		}
	}
}

func openBundle(ctx context.Context, folder string) (*bundle.Bundle, error) {
	if folder == "" {
		return bundle.Open(ctx, bundle.FromFS(human.Files()))
	}
	return bundle.Open(ctx, bundle.FromFS(os.DirFS(folder)))
}
