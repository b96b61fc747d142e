package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
)

// browser is web/bench/main.js, which takes jobs and answers them as lines of JSON.
type browser struct {
	cmd     *exec.Cmd
	jobs    io.WriteCloser
	answers *json.Decoder
	version string
}

func startBrowser(ctx context.Context) *browser {
	cmd := exec.CommandContext(ctx, "node", "web/bench/main.js")
	cmd.Stderr = os.Stderr
	b := &browser{cmd: cmd, jobs: must(cmd.StdinPipe()), answers: json.NewDecoder(must(cmd.StdoutPipe()))}
	check(cmd.Start())
	b.read(&b.version)
	return b
}

func (b *browser) stop() {
	_ = b.jobs.Close()
	_ = b.cmd.Wait() // A job that failed has said so.
}

func (b *browser) read(answer any) {
	if err := b.answers.Decode(answer); err != nil {
		check(errors.Join(errors.New("the browser's half of the benchmark stopped"), err))
	}
}

// object is a request in JSON. The two builds' types differ, so those of package api would not serve.
type object = map[string]any

// call is one of the engine's operations, with the paths of its files.
type call struct {
	Op    string   `json:"op"`
	Args  any      `json:"args"`
	Files []string `json:"files,omitempty"`
}

// outcome has a call's milliseconds, as the page sees them, and then the MB of the worker and of its helpers.
type outcome struct{ Time, Memory, HelpersMemory float64 }

func (o outcome) allMemory() float64 { return o.Memory + o.HelpersMemory }

// calls makes calls in turn on a new engine.
func (b *browser) calls(site string, calls ...call) (outcomes []outcome) {
	check(json.NewEncoder(b.jobs).Encode(object{"job": "calls", "site": site, "calls": calls}))
	b.read(&outcomes)
	return outcomes
}

// program runs a folder's main.wasm, and gives the number that it prints.
func (b *browser) program(folder string, args ...string) (printed float64) {
	check(json.NewEncoder(b.jobs).Encode(object{"job": "program", "site": folder, "args": args}))
	b.read(&printed)
	return printed
}

// visit has the milliseconds that a visitor waits, and the MB transferred before the first table.
type visit struct{ First, Transferred, Key, Explanation float64 }

func (b *browser) visit(site, fragment string) (v visit) {
	check(json.NewEncoder(b.jobs).Encode(object{"job": "visit", "site": site, "fragment": fragment}))
	b.read(&v)
	return v
}

// stored gives the milliseconds until a link's table is painted, on a site that was visited before.
func (b *browser) stored(site, fragment string) (milliseconds float64) {
	check(json.NewEncoder(b.jobs).Encode(object{"job": "stored", "site": site, "fragment": fragment}))
	b.read(&milliseconds)
	return milliseconds
}

// workOnCase gives the milliseconds of each step in web/bench/case.js, and the worker's MB at the end as "memory".
func (b *browser) workOnCase(marks int, files ...string) (steps map[string]float64) {
	check(json.NewEncoder(b.jobs).Encode(object{"job": "case", "site": now.site(), "files": files, "marks": marks}))
	b.read(&steps)
	return steps
}
