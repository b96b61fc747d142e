// Command accuracy runs the published experiments. It writes docs/accuracy/results.json, which the
// page draws, and the tables of docs/accuracy.md. It runs in the repository's root, through `make accuracy`.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"os"

	"phenoweave/core/api"
)

const (
	recordFile = "docs/accuracy/results.json"
	manualFile = "docs/accuracy.md"
)

func main() {
	log.SetFlags(0)
	work := flag.String("work", "", "keep bundles and outputs in `DIR`, and reuse those that it has, to resume a run")
	if flag.Parse(); flag.NArg() != 1 || flag.Arg(0) == "" {
		log.Fatal("usage: make accuracy DATA=FOLDER, with the files that docs/accuracy.md lists")
	}
	if err := publish(flag.Arg(0), *work); err != nil {
		log.Fatal(err)
	}
}

func publish(data, work string) (err error) {
	if work == "" {
		if work, err = os.MkdirTemp("", "phenoweave-accuracy-"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	}
	b, err := newBench(data, work)
	if err != nil {
		return err
	}
	for _, command := range preparations() {
		if _, err := b.run(command); err != nil {
			return err
		}
	}
	var record api.Accuracy
	for _, design := range designs() {
		experiment, err := design.run(b)
		if err != nil {
			return err
		}
		record.Experiments = append(record.Experiments, experiment)
	}
	compared, err := b.comparators()
	if err != nil {
		return err
	}
	record.Experiments = append(record.Experiments, compared...)
	var clinic struct{ Calibration api.Calibration }
	if err := b.decode(clinicCases, &clinic); err != nil {
		return err
	}
	record.Calibration = clinic.Calibration
	blocks := recordTables(record)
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
