// Command release packs what `make pages` wrote, and the command for each system, into archives.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

type platform struct{ name, system, processor, extension string }

var platforms = []platform{
	{"linux", "linux", "amd64", ".tar.gz"},
	{"linux", "linux", "arm64", ".tar.gz"},
	{"macos", "darwin", "amd64", ".tar.gz"},
	{"macos", "darwin", "arm64", ".tar.gz"},
	{"windows", "windows", "amd64", ".zip"},
}

func main() {
	version := flag.String("version", "development", "the version in the archives' names")
	ldflags := flag.String("ldflags", "", "flags for Go's linker")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: release [flags] DIST_DIR")
	}
	if err := release(flag.Arg(0), "phenoweave-"+*version, *ldflags); err != nil {
		log.Fatal(err)
	}
}

func release(dist, prefix, ldflags string) error {
	site := filepath.Join(dist, "site")
	names := []string{"phenoweave.html", "phenoweave-small.html", prefix + "-site.zip"}
	err := pack(dist, prefix+"-site", ".zip", func(folder string) error { return os.CopyFS(folder, os.DirFS(site)) })
	if err != nil {
		return err
	}
	for _, target := range platforms {
		name := fmt.Sprintf("%s-%s-%s", prefix, target.name, target.processor)
		err := pack(dist, name, target.extension, func(folder string) error {
			return errors.Join(copyDocuments(folder, site), buildCommand(folder, ldflags, target))
		})
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		names = append(names, name+target.extension)
	}
	return writeChecksums(dist, names)
}

func buildCommand(folder, ldflags string, target platform) error {
	build := exec.Command("go", "build", "-trimpath", "-ldflags", ldflags, "-o", folder, "./tools/phenoweave")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.system, "GOARCH="+target.processor)
	build.Stderr = os.Stderr
	return build.Run()
}

func copyDocuments(folder, site string) error {
	for _, document := range []string{"README.md", "CHANGELOG.md", "LICENSE", filepath.Join(site, "licences.txt")} {
		text, err := os.ReadFile(document)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(document)), text, 0o644); err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs"))
}

func writeChecksums(dist string, names []string) error {
	var sums []byte
	for _, name := range names {
		contents, err := os.ReadFile(filepath.Join(dist, name))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(contents), name)
		log.Printf("%s (%.1f MB)", filepath.Join(dist, name), float64(len(contents))/1e6)
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), sums, 0o644)
}
