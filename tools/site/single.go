package site

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// Single makes one HTML file that holds the whole app and bundle.
func Single(ctx context.Context, assets, data fs.FS) ([]byte, error) {
	return singleFile(ctx, singleEdition, assets, data)
}

// Small is Single without the layers and the edge evidence.
func Small(ctx context.Context, assets, data fs.FS) ([]byte, error) {
	return singleFile(ctx, smallEdition, assets, data)
}

const holder = `<script type="text/plain" data-path=%q data-size="%d">%s</script>` + "\n"

// asLetters writes each 13 bits as two of the 91 characters from # to ~ without <, low bits and low digit first.
// That makes the small file 0.8 MB smaller than base64 would. web/src/files/inline.ts undoes it.
func asLetters(data []byte) []byte {
	const base, width = 91, 13
	var letters []byte
	var held, count int
	for len(data) > 0 || count > 0 {
		for ; count < width && len(data) > 0; count += 8 {
			held, data = held|int(data[0])<<count, data[1:]
		}
		value := held % (1 << width)
		letters = append(letters, asLetter(value%base), asLetter(value/base))
		held, count = held>>width, count-width
	}
	return letters
}

func asLetter(digit int) byte {
	if digit >= '<'-'#' {
		digit++
	}
	return byte('#' + digit)
}

func singleFile(ctx context.Context, kind edition, assets, data fs.FS) ([]byte, error) {
	built, err := readAssets(assets)
	if err != nil {
		return nil, err
	}
	r, err := newRelease(ctx, kind, built, data)
	if err != nil {
		return nil, err
	}
	description, err := r.seal(built)
	if err != nil {
		return nil, err
	}
	script, style := inlineScript(built[string(kind)+".js"]), string(built[string(kind)+".css"])

	// The app starts, and then ranks, while the browser is still reading the rest.
	var body strings.Builder
	fmt.Fprintf(&body, "<script>%s</script>\n", script)
	for _, when := range []need{neededFirst, neededOffline, neededOnDemand} {
		for _, path := range slices.Sorted(maps.Keys(r.Files)) {
			if r.Files[path].Need == when {
				fmt.Fprintf(&body, holder, path, r.Files[path].Size, asLetters(r.contents[path]))
			}
		}
	}
	fmt.Fprintf(&body, "<script type=\"text/plain\" id=\"licences\">\n%s</script>", built[licenceFile])

	return page{
		scripts: hashSource(script), styles: hashSource(style), workers: "blob:", connections: "'none'",
		head: "<style>" + style + "</style>", body: body.String(),
	}.render(built, description), nil
}
