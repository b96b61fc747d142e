// Command release packs what `make pages` wrote, and the command for each system, into archives.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

type platform struct{ name, system, processor string }

var platforms = []platform{
	{"linux", "linux", "amd64"}, {"linux", "linux", "arm64"},
	{"macos", "darwin", "amd64"}, {"macos", "darwin", "arm64"},
	{"windows", "windows", "amd64"},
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
	names := []string{"phenoweave.html", "phenoweave-small.html", prefix + "-site.zip"}
	if err := archive(filepath.Join(dist, prefix+"-site.zip"), os.DirFS(filepath.Join(dist, "site"))); err != nil {
		return err
	}
	for _, target := range platforms {
		name, err := packCommand(dist, prefix, ldflags, target)
		if err != nil {
			return fmt.Errorf("%s on %s: %w", target.name, target.processor, err)
		}
		names = append(names, name)
	}
	return writeChecksums(dist, names)
}

func packCommand(dist, prefix, ldflags string, target platform) (name string, err error) {
	staging, err := os.MkdirTemp("", "phenoweave-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)

	build := exec.Command("go", "build", "-trimpath", "-ldflags", ldflags, "-o", staging, "./tools/phenoweave")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.system, "GOARCH="+target.processor)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return "", err
	}
	for _, document := range []string{"README.md", "CHANGELOG.md", "LICENSE", filepath.Join(dist, "site", "licences.txt")} {
		text, err := os.ReadFile(document)
		if err != nil {
			return "", err
		}
		if err := os.WriteFile(filepath.Join(staging, filepath.Base(document)), text, 0o644); err != nil {
			return "", err
		}
	}
	if err := os.CopyFS(filepath.Join(staging, "docs"), os.DirFS("docs")); err != nil {
		return "", err
	}

	extension := ".tar.gz"
	if target.system == "windows" {
		extension = ".zip"
	}
	name = fmt.Sprintf("%s-%s-%s%s", prefix, target.name, target.processor, extension)
	return name, archive(filepath.Join(dist, name), os.DirFS(staging))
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
