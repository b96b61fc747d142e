//go:build light

// Package edition says which engine is being built.
package edition

// IsLight lets the linker leave out variants and fusion. See whole.go.
const IsLight = true
