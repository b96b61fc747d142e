package cli

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

// startServing runs `serve` until the test ends, with stand-in assets, and returns its address.
func startServing(t *testing.T, args ...string) string {
	t.Helper()
	assets, engine := t.TempDir(), &fstest.MapFile{Data: []byte("engine")}
	if err := os.CopyFS(assets, fstest.MapFS{"app/engine-light-1.bin": engine, "app/engine-whole-1.bin": engine}); err != nil {
		t.Fatal(err)
	}
	printed, out := io.Pipe()
	root := NewRoot()
	root.SetArgs(append([]string{"serve", "--addr", ":0", "--assets", assets}, args...))
	root.SetOut(out)
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- root.ExecuteContext(ctx)
		out.Close()
	}()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	if address == "" {
		t.Fatalf("printed %q, want an address on loopback", line)
	}
	return address
}

func TestServeSharesOnlyWhatIsPublic(t *testing.T) {
	own := []string{"--bundle", "../../bundle/human/data"}
	for name, test := range map[string]struct {
		args       []string
		host, path string
		status     int
		cors       string
	}{
		"built-in bundle":          {status: http.StatusOK, cors: "*"},
		"missing file":             {path: "go.mod", status: http.StatusNotFound, cors: "*"},
		"own bundle":               {args: own, path: "data/manifest.json", status: http.StatusOK},
		"own bundle on localhost":  {args: own, host: "localhost:9000", status: http.StatusOK},
		"own bundle, foreign name": {args: own, host: "rebound.example", status: http.StatusForbidden},
		"own bundle, shared":       {args: append([]string{"--cors"}, own...), host: "lab.example", status: http.StatusOK, cors: "*"},
	} {
		t.Run(name, func(t *testing.T) {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, startServing(t, test.args...)+test.path, nil)
			if err != nil {
				t.Fatal(err)
			}
			request.Host = test.host
			response, err := http.DefaultClient.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			if cors := response.Header.Get("Access-Control-Allow-Origin"); response.StatusCode != test.status || cors != test.cors {
				t.Errorf("got status %d and CORS %q, want %d and %q", response.StatusCode, cors, test.status, test.cors)
			}
		})
	}
}

func TestSiteAsksWhatToWrite(t *testing.T) {
	if _, _, err := run(t, "site"); err == nil || !strings.Contains(err.Error(), "--out") {
		t.Fatalf("got %v", err)
	}
}
