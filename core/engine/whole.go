//go:build !light

package engine

// IsLight is true under the build tag light, which makes the engine that a site sends first. That one has no
// variants and no fusion, and so holds nothing of the user's. It takes 0.4 MB off a first ranking's download.
const IsLight = false
