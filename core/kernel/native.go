//go:build !wasm

package kernel

var (
	multiply = multiplyPlain
	product  = productPlain
	absorb   = absorbPlain
	transfer = transferPlain
	add      = addPlain
	scatter  = scatterPlain
	raise    = raisePlain
)
