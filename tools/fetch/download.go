package fetch

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"phenoweave/core/api"
	"phenoweave/tools/sources"
)

// download saves url at path, trying again after faults that may pass, and returns the file's release.
func (f *Fetcher) download(ctx context.Context, url, path string) (string, error) {
	waits := backoff.NewExponentialBackOff()
	waits.InitialInterval = f.FirstWait
	announce := func(err error, _ time.Duration) {
		_ = api.Report(ctx, fmt.Sprintf("Trying %s again (%v)", filepath.Base(path), err), 0, 0)
	}
	return backoff.Retry(ctx, func() (string, error) { return f.attempt(ctx, url, path) },
		backoff.WithBackOff(waits), backoff.WithMaxTries(f.Tries), backoff.WithMaxElapsedTime(0), backoff.WithNotify(announce))
}

func (f *Fetcher) attempt(ctx context.Context, url, path string) (string, error) {
	header, err := f.receive(ctx, url, path)
	if err != nil {
		return "", err
	}
	if strings.HasSuffix(url, ".zip") {
		if err := unzipInPlace(path); err != nil {
			return "", err
		}
	}
	version, err := check(ctx, path)
	if err != nil {
		return "", err
	}
	return cmp.Or(version, header.Get("X-UniProt-Release"), dateOf(header)), nil
}

var errStalled = errors.New("the server stopped sending")

func (f *Fetcher) receive(outer context.Context, url, path string) (http.Header, error) {
	ctx, cancel := context.WithCancelCause(outer)
	defer cancel(nil)
	// Files run to gigabytes, so silence is limited rather than the total time.
	watchdog := time.AfterFunc(f.Stall, func() { cancel(errStalled) })
	defer watchdog.Stop()
	ctx = api.WithProgress(ctx, func(p api.Progress) {
		watchdog.Reset(f.Stall)
		_ = api.Report(outer, p.Stage, p.Done, p.Total)
	})
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, backoff.Permanent(err)
	}
	response, err := f.Client.Do(request)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	defer func() { _ = response.Body.Close() }()
	if err := statusError(response); err != nil {
		return nil, err
	}
	body := sources.Metered(ctx, "Downloading "+filepath.Base(path), response.Body, response.ContentLength)
	if err := save(path, body); err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return response.Header, nil
}

func statusError(response *http.Response) error {
	err := fmt.Errorf("the server answered %s", response.Status)
	switch code := response.StatusCode; {
	case code == http.StatusOK:
		return nil
	case code >= http.StatusInternalServerError, code == http.StatusTooManyRequests, code == http.StatusRequestTimeout:
		return err
	}
	return backoff.Permanent(err)
}

// maxUnzipped is many times the size of all of BioGRID.
const maxUnzipped = 16 << 30

func unzipInPlace(path string) error {
	archivePath := path + ".zip"
	if err := os.Rename(path, archivePath); err != nil {
		return err
	}
	archive, err := zip.OpenReader(archivePath)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	if len(archive.File) != 1 || archive.File[0].UncompressedSize64 > maxUnzipped {
		return backoff.Permanent(errors.New("the archive should hold one file of at most 16 GB"))
	}
	member, err := archive.File[0].Open()
	if err != nil {
		return err
	}
	defer func() { _ = member.Close() }()
	return save(path, member)
}

// dateOf stands in for the release of a file that states none.
func dateOf(header http.Header) string {
	if modified, err := http.ParseTime(header.Get("Last-Modified")); err == nil {
		return modified.Format(time.DateOnly)
	}
	return "downloaded " + time.Now().UTC().Format(time.DateOnly)
}
