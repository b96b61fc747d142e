//go:build light

package engine

// IsLight lets the linker leave out variants and fusion. See whole.go.
const IsLight = true
