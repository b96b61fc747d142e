package input

import (
	"fmt"
	"strconv"

	"phenoweave/core/api"
)

const megabyte = 1 << 20

// Limits on a file, beside those of package api. Sizes count the bytes after decompression.
const (
	// MaxStreamBytes bounds a VCF or a network, of which little is kept.
	MaxStreamBytes = 2048 * megabyte
	// MaxTableBytes bounds a table or a BED file.
	MaxTableBytes = 256 * megabyte
	// MaxWholeBytes bounds what is held in memory whole, or read word by word: a phenopacket,
	// ReadTable's table or a list.
	MaxWholeBytes = 32 * megabyte
	MaxLineBytes  = 8 * megabyte
	MaxColumns    = 16_384
	// MaxRows bounds the lines of a list, a table or a BED file, and the entries of a list.
	MaxRows = 2_000_000
	// maxLineWords lets one line hold the longest list, and a few words with each name.
	maxLineWords = 5 * api.MaxListedGenes
	// maxStreamRows stops a small gzip file of endless short lines.
	maxStreamRows = 50_000_000
	// maxNameBytes is far beyond any real name, and bounds the memory that a list can take.
	maxNameBytes = 300
)

func tooMany(name string, limit int, things string) error {
	return api.Errorf(api.TooLarge, "%s has more than %s %s, which is the limit", name, thousands(limit), things)
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

// count writes "1 row" or "1,200 rows".
func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return thousands(n) + " " + thing + "s"
}
