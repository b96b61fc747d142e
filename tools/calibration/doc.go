// Package calibration checks trust and loci on real data: random sets of genes must fail and pathways pass,
// strangers be named, and random leads give no certainty. `go test ./tools/calibration -v` prints the
// figures of docs/gene-sets.md, and `-args -bundle DIR` takes them from another bundle.
package calibration
