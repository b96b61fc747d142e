// Command apitypes writes the page's view of core/api into a folder: types.ts has the types of its
// JSON and of the engine's operations.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const header = "// Code generated from core/api by `make types`. DO NOT EDIT.\n"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "apitypes:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: apitypes FOLDER")
	}
	p, err := readPackage("core/api")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(args[0], "types.ts"), []byte(header+p.types()+operations()), 0o666)
}
