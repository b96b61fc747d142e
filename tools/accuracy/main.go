// Command accuracy runs the published experiments. It writes docs/accuracy/results.json, which the
// page draws, and the tables of docs/accuracy.md. It runs in the repository's root, after `make build`.
package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"strings"

	"phenoweave/core/api"
)

const (
	recordFile = "docs/accuracy/results.json"
	manualFile = "docs/accuracy.md"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: make accuracy DATA=FOLDER, with the files that docs/accuracy.md lists")
	}
	if err := publish(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func publish(data, sources string) (err error) {
	b, err := newBench(data, sources)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.folder)) }()
	setUp := preparations()
	for _, command := range setUp {
		if _, err := b.run(command); err != nil {
			return err
		}
	}
	var record api.Accuracy
	blocks := map[string]string{"set-up": "    phenoweave " + strings.Join(setUp, "\n    phenoweave ") + "\n"}
	for _, design := range designs() {
		experiment, err := design.run(b)
		if err != nil {
			return err
		}
		record.Experiments = append(record.Experiments, experiment)
		blocks[experiment.ID] = experimentTable(experiment)
	}
	for name, table := range map[string]func(*bench) (string, error){"sweeps": sweepTable, "alzheimer": alzheimerTable, "orphan": orphanTable} {
		if blocks[name], err = table(b); err != nil {
			return err
		}
	}
	encoded, err := json.Marshal(record)
	if err != nil {
		return err
	}
	if err := os.WriteFile(recordFile, append(encoded, '\n'), 0o644); err != nil {
		return err
	}
	return fillManual(blocks)
}
