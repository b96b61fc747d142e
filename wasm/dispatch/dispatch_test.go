package dispatch

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"strings"
	"testing"

	"phenoweave/bundle/human"
	"phenoweave/core/api"
)

func TestCalls(t *testing.T) {
	d := New(func(_ context.Context, file string) ([]byte, error) { return fs.ReadFile(human.Files(), file) })
	answer := func(op, args string, files ...io.Reader) string {
		result, err := d.Answer(t.Context(), Call{Op: op, Args: []byte(args), Files: files})
		if err != nil {
			return string(api.AsError(err).Code) + ": " + err.Error()
		}
		return string(result)
	}
	for _, step := range []struct{ got, want string }{
		{answer("info", "{}"), "failed: no bundle is open"},
		{answer("open", "{}"), `"digest":`},
		{answer("rank", `{"query":{"genes":["BRCA1"]},"view":{"limit":1}}`), `"rank":1,`},
		{answer("rank", `{"query":{"gene":["BRCA1"]}}`), `bad-input: the rank request is not valid: json: unknown field "gene"`},
		{answer("read", `{"name":"genes.txt"}`, strings.NewReader("BRCA1\n")), `"terms":[],"excluded":[],"genes":["BRCA1"]`},
		{answer("addLayer", "{}"), "bad-input: a layer needs a file"},
		{answer("dance", "{}"), `no operation "dance"`},
	} {
		if !strings.Contains(step.got, step.want) {
			t.Errorf("got %.200s, want %s", step.got, step.want)
		}
	}
}

func TestEncodeWritesNoNullAndChangesNothing(t *testing.T) {
	ranking := api.Ranking{
		Rows:     []api.Row{{Gene: api.Gene{Symbol: "A"}}},
		Settings: api.Settings{Network: &api.Fusion{Alone: "bp"}},
	}
	filtered := api.VCF{Variants: map[string][]api.Variant{"A": nil}}
	text, err := Encode([]struct {
		Ranking api.Ranking
		VCF     api.VCF
	}{{ranking, filtered}})
	if err != nil || bytes.Contains(text, []byte("null")) {
		t.Fatalf("got %s, %v", text, err)
	}
	for _, want := range []string{`"diseases":[]`, `"weights":{}`, `"variants":{"A":[]}`} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("%s lacks %s", text, want)
		}
	}
	if ranking.Rows[0].Diseases != nil || ranking.Settings.Network.Weights != nil || filtered.Variants["A"] != nil {
		t.Error("Encode changed the engine's data")
	}
}
