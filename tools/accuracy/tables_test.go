package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"phenoweave/core/api"
)

func TestTheManualHasTheRecordsFigures(t *testing.T) {
	t.Chdir("../..")
	encoded, err := os.ReadFile(recordFile)
	if err != nil {
		t.Fatal(err)
	}
	var record api.Accuracy
	if err := json.Unmarshal(encoded, &record); err != nil {
		t.Fatal(err)
	}
	manual, err := os.ReadFile(manualFile)
	if err != nil {
		t.Fatal(err)
	}
	for name, table := range recordTables(record) {
		if !strings.Contains(string(manual), marked(name, table)) {
			t.Errorf("%s should have:\n%s", manualFile, marked(name, table))
		}
	}
}
