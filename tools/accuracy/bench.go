package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// bench is a scratch folder in which each command runs just as the docs print it.
type bench struct {
	folder  string
	outputs map[string][]byte
}

func newBench(data, sources string) (*bench, error) {
	folder, err := os.MkdirTemp("", "phenoweave-accuracy-")
	if err != nil {
		return nil, err
	}
	for name, path := range map[string]string{"data": data, "sources": sources, "phenoweave": "bin/phenoweave"} {
		if path, err = filepath.Abs(path); err != nil {
			return nil, err
		}
		if err := os.Symlink(path, filepath.Join(folder, name)); err != nil {
			return nil, err
		}
	}
	return &bench{folder: folder, outputs: map[string][]byte{}}, nil
}

// run runs a command once, however many tables it serves.
func (b *bench) run(command string) ([]byte, error) {
	if output, ran := b.outputs[command]; ran {
		return output, nil
	}
	log.Print("phenoweave ", command)
	var messages strings.Builder
	cmd := exec.Command("./phenoweave", strings.Fields(command)...)
	cmd.Dir, cmd.Stderr = b.folder, &messages
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, messages.String())
	}
	b.outputs[command] = output
	return output, nil
}

func (b *bench) decode(command string, result any) error {
	output, err := b.run(command + " --format json")
	if err != nil {
		return err
	}
	return json.Unmarshal(output, result)
}

// results are what `evaluate --format json` prints, by key.
type results map[string]json.RawMessage
