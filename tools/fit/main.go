// Command fit fits the default method's parameters, and writes core/model/parameters.json. It runs in
// the repository's root, through `make fit`.
//
// Every stage maximises the log likelihood of the right gene, less a ridge penalty towards the round
// values of start.go. It sees only answers with an even Entrez id, so the odd ones are held out. A whole
// run never reads the parameters in force, and gives the same file from the same data.
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"phenoweave/core/model"
)

func main() {
	log.SetFlags(0)
	evaluation := flag.String("evaluation", ".cache/evaluation", "the bundle with the HPO that cites none of the patients")
	split := flag.String("split", ".cache/split", "the bundle as of 2016")
	out := flag.String("out", "core/model/parameters.json", "the file to write")
	only := flag.String("stages", "", "run only this `LIST` of stages, from the parameters in force")
	if flag.Parse(); flag.NArg() != 1 || flag.Arg(0) == "" {
		log.Fatal("usage: make fit DATA=FOLDER, with the files that docs/accuracy.md lists")
	}
	if err := run(context.Background(), flag.Arg(0), *evaluation, *split, *out, *only); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, data, evaluation, split, out, only string) error {
	p, chosen := startingValues(), stages
	if only != "" {
		p, chosen = model.Fitted(), nil
		for name := range strings.SplitSeq(only, ",") {
			at := slices.IndexFunc(stages, func(s stage) bool { return s.name == name })
			if at < 0 {
				return fmt.Errorf("there is no stage %q: tools/fit/stages.go lists them", name)
			}
			chosen = append(chosen, stages[at])
		}
	}
	cases, err := readCases(ctx, data, evaluation, split)
	if err != nil {
		return err
	}
	for _, stage := range chosen {
		log.Print(stage.title)
		stage.fit(p, cases)
	}
	text, err := encode(p)
	if err != nil {
		return err
	}
	return os.WriteFile(out, text, 0o644)
}

// encode names the parameters by a digest of their values.
func encode(p *model.Parameters) ([]byte, error) {
	p.Version = ""
	values, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(values)
	p.Version = fmt.Sprintf("%x", digest[:4])
	text, err := json.MarshalIndent(p, "", "  ")
	return append(text, '\n'), err
}
