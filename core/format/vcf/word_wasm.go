package vcf

import "unsafe"

// wordAt reads eight bytes at once. For WebAssembly, encoding/binary reads them one by one, and a VCF takes a twentieth longer.
func wordAt(text []byte) uint64 { return *(*uint64)(unsafe.Pointer((*[wordBytes]byte)(text))) }
