//go:build !wasm

package vcf

import "encoding/binary"

func wordAt(text []byte) uint64 { return binary.LittleEndian.Uint64(text) }
