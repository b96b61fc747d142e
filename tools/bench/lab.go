package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/catalog"
)

// build is a checkout in which `make site` has run.
type build string

func (b build) command() string { return filepath.Join(string(b), "bin", "phenoweave") }
func (b build) site() string    { return filepath.Join(string(b), "dist", "site") }

const now build = "."

// lab has what the rows share. Any failure ends the run, so its methods panic with a failure.
type lab struct {
	options
	ctx     context.Context
	scratch string
	catalog *catalog.Catalog
	pool    pool
	browser *browser
	// made has the paths of what has been generated, by name.
	made map[string]string
}

type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (l *lab) open() {
	l.scratch = must(os.MkdirTemp("", "phenoweave-bench-"))
	l.catalog = must(must(bundle.Open(l.ctx, bundle.FromFS(human.Files()))).Catalog(l.ctx))
	l.pool = newPool(l.catalog)
	l.browser = startBrowser(l.ctx)
	fmt.Printf("%d cores, %s, %s\n\n%s\n", runtime.NumCPU(), runtime.Version(), l.browser.version, reportHeading)
}

// close tidies up, and turns a failure into an error.
func (l *lab) close(err *error) {
	cause := recover()
	if l.browser != nil {
		l.browser.stop()
	}
	_ = os.RemoveAll(l.scratch)
	if f, failed := cause.(failure); failed {
		*err = f.error
	} else if cause != nil {
		panic(cause)
	}
}

// once returns the path of a file or folder, which it has write make on first use.
func (l *lab) once(name string, write func(path string)) string {
	if l.made[name] == "" {
		l.made[name] = filepath.Join(l.scratch, name)
		write(l.made[name])
	}
	return l.made[name]
}

func (l *lab) file(name string, contents func() []byte) string {
	return l.once(name, func(path string) { check(os.WriteFile(path, contents(), 0o600)) })
}

func (l *lab) baseline() build {
	if l.before != "" {
		return build(l.before)
	}
	return build(l.once("before", func(folder string) {
		log.Printf("Building %s", baselineCommit)
		l.output("git", "clone", "--quiet", "--no-checkout", ".", folder)
		l.output("git", "-C", folder, "checkout", "--quiet", baselineCommit)
		l.output("make", "-C", folder, "site")
	}))
}

func (l *lab) output(program string, args ...string) []byte {
	var printed bytes.Buffer
	cmd := exec.CommandContext(l.ctx, program, args...)
	cmd.Stdout = &printed
	finish(cmd)
	return printed.Bytes()
}

// timed runs a program, drops what it prints, and returns the milliseconds that it took.
func (l *lab) timed(program string, args ...string) float64 {
	start := time.Now()
	finish(exec.CommandContext(l.ctx, program, args...))
	return 1000 * time.Since(start).Seconds()
}

func finish(cmd *exec.Cmd) {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	if err := cmd.Run(); err != nil {
		check(fmt.Errorf("%s: %w\n%s", cmd, err, complaints.Bytes()[max(0, complaints.Len()-2000):]))
	}
}
