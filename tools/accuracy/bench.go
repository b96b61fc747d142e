package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"phenoweave/core/api"
)

// bench is a scratch folder in which each command runs just as the docs print it.
type bench struct{ folder string }

func newBench(data, folder string) (*bench, error) {
	for name, path := range map[string]string{
		"data": data, "phenoweave": "bin/phenoweave", "2025": ".cache/evaluation",
		"2016": ".cache/split", "early-2025": ".cache/second-split", "no-mouse": ".cache/split-without-mouse",
	} {
		path, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		if err := os.Symlink(path, filepath.Join(folder, name)); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
	}
	return &bench{folder}, nil
}

// run runs one of Phenoweave's commands.
func (b *bench) run(command string) ([]byte, error) {
	cmd := exec.Command("./phenoweave", strings.Fields(command)...)
	cmd.Dir = b.folder
	return b.once(cmd)
}

// once runs a command once, however many tables it serves.
func (b *bench) once(cmd *exec.Cmd) ([]byte, error) {
	line := strings.Join(cmd.Args, " ")
	kept := filepath.Join(b.folder, fmt.Sprintf("%x.out", sha256.Sum256([]byte(line))))
	if output, err := os.ReadFile(kept); err == nil {
		return output, nil
	}
	log.Print(line)
	var messages strings.Builder
	cmd.Stderr = &messages
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, messages.String())
	}
	return output, os.WriteFile(kept, output, 0o644)
}

func (b *bench) decode(command string, result any) error {
	output, err := b.run(command + " --format json")
	if err != nil {
		return err
	}
	return json.Unmarshal(output, result)
}

// comparators runs the feature-based methods, which are no part of the command.
func (b *bench) comparators() ([]api.Experiment, error) {
	output, err := b.once(exec.Command("go", "run", "./tools/comparators", "-json"))
	if err != nil {
		return nil, err
	}
	var record api.Accuracy
	err = json.Unmarshal(output, &record)
	return record.Experiments, err
}

// results are what `evaluate --format json` prints, by key.
type results map[string]json.RawMessage
