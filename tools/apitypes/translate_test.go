package main

import (
	"os"
	"testing"
)

func TestCommittedTypesAreCurrent(t *testing.T) {
	want, err := translate("../../core/api")
	if err != nil {
		t.Fatal(err)
	}
	committed, err := os.ReadFile("../../web/src/engine/types.ts")
	if err != nil {
		t.Fatal(err)
	}
	if string(committed) != want {
		t.Fatal("web/src/engine/types.ts is behind core/api: run `make types`")
	}
}
