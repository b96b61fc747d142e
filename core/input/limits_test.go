package input_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/input"
)

// endless repeats a text for ever, so only a reader with a limit returns.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestListsHoldUpToTheirLimit(t *testing.T) {
	for format, limit := range map[string]int{"GENE%dX\n": 50_000, "HP:%07d\n": 500, "ORPHA:%d\n": 500, "chr1:%d\n": 500} {
		got := mustRead(t, api.ReadRequest{}, numbered(format, limit))
		if count := len(got.Genes) + len(got.Terms) + len(got.Diseases) + len(got.Regions); count != limit {
			t.Errorf("%q: read %d of %d", format, count, limit)
		}
		checkRefusals(t, api.ReadRequest{}, api.TooLarge, map[string]string{numbered(format, limit+1): "which is the limit"})
	}
}

func TestEndlessFilesAreRefused(t *testing.T) {
	longLine := strings.Repeat("x", 1<<20) + "\n"
	for _, test := range []struct{ start, repeated, want string }{
		{"", strings.Repeat("FBN1 ", 1000), "a line may be 8 MB long"},
		{"", strings.Repeat("\n", 1000), "more than 2,000,000 lines"},
		{"gene,p\nFBN1,1\nTP53,2\nMET,3\n", strings.Repeat(",", 20_000) + "\n", "more than 16,384 columns"},
		{"", strings.Repeat("FBN1,", 250_001) + "\n", "more than 250,000 words in a line"},
		{"{\n", longLine, "more than 32 MB"},
		// A gzip file may have any number of members, so this is a bomb of any size.
		{"", gzipped(longLine[:1<<20]), "a line may be 8 MB long"},
		{gzipped("FBN1\n"), gzipped(strings.Repeat(" ", 1<<20) + "\n"), "more than 256 MB"},
	} {
		_, err := input.Read(t.Context(), humanIndex(), api.ReadRequest{}, io.MultiReader(strings.NewReader(test.start), &endless{text: test.repeated}))
		checkError(t, err, api.TooLarge, test.want)
	}
}

type sized struct {
	endless
	size int64
}

func (s *sized) Size() int64 { return s.size }

func TestFileThatIsTooLargeIsRefusedUnread(t *testing.T) {
	for text, want := range map[string]string{"FBN1\t0.5\n": "256 MB", vcfStart: "2,048 MB"} {
		file := &sized{endless{text: text}, 3 << 30}
		_, err := input.Read(t.Context(), humanIndex(), api.ReadRequest{}, file)
		if checkError(t, err, api.TooLarge, want); file.read > 1<<20 {
			t.Errorf("read %d bytes first", file.read)
		}
	}
}

func TestNetworkLimits(t *testing.T) {
	for want, file := range map[string]io.Reader{
		"more than 65,535 nodes":    strings.NewReader(numbered("HUB\tN%d\n", 65_535)),
		"more than 5,000,000 edges": &endless{text: "A\tpp" + strings.Repeat("\tB", 1000) + "\n"},
	} {
		_, err := input.ReadEdges(t.Context(), "network", file, nil)
		checkError(t, err, api.TooLarge, want)
	}
}

// heapProbe is an empty file that measures the live heap when it is reached.
type heapProbe struct{ bytes int }

func (h *heapProbe) Read([]byte) (int, error) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	h.bytes = int(stats.HeapAlloc)
	return 0, io.EOF
}

func TestVCFIsStreamed(t *testing.T) {
	record := "1\t1\t.\tC\tT\t.\t.\tX=" + strings.Repeat("x", 2000) + ";ANN=T|stop_gained|HIGH|MET|\tGT\t0/1\n"
	records := func(count int) io.Reader { return io.LimitReader(&endless{text: record}, int64(count*len(record))) }
	var early, late heapProbe
	file := io.MultiReader(strings.NewReader(vcf("", "p")), records(1000), &early, records(10_000), &late)
	got, err := input.Read(t.Context(), humanIndex(), api.ReadRequest{}, file)
	if err != nil || got.VCF.Total != 11_000 {
		t.Fatalf("got %+v, error %v", got.VCF, err)
	}
	checkNote(t, got.Notes, "10,950 variants not shown")
	if kept := late.bytes - early.bytes; kept > len(record)*1000 {
		t.Errorf("kept %d bytes of 10,000 more records", kept)
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	file := io.MultiReader(strings.NewReader(vcf("", "p")), &endless{text: "1\t1\t.\tC\tT\t.\tq\t.\tGT\t0/1\n"})
	if _, err := input.Read(api.WithProgress(ctx, func(api.Progress) { cancel() }), humanIndex(), onGRCh38, file); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
