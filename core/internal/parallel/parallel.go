// Package parallel forwards to core/parallel.
package parallel

import "phenoweave/core/parallel"

// These are those of core/parallel.
var (
	Try       = parallel.Try
	TryGroups = parallel.TryGroups
)
