package main

import (
	"bytes"
	"os"
	"testing"

	"phenoweave/core/model"
)

func TestTheParametersAreAsTheFitWroteThem(t *testing.T) {
	file, err := os.ReadFile("../../core/model/parameters.json")
	if err != nil {
		t.Fatal(err)
	}
	if text, err := encode(new(*model.Fitted())); err != nil || !bytes.Equal(text, file) {
		t.Errorf("the file does not match its version (%v): run make fit", err)
	}
}
