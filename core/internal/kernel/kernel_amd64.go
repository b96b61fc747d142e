package kernel

import "golang.org/x/sys/cpu"

//go:noescape
func multiplyWideAVX(out []Wide, x *WideVector, rows []uint16, widths []int32, cols []uint16, values []float32)

//go:noescape
func productWideAVX(out, a []Wide, b []float32)

//go:noescape
func absorbWideAVX(sum, term, next []Wide, change *Wide, share float32)

//go:noescape
func transferWideAVX(to, from []Wide, targets, sources []uint16, scales []float32)

//go:noescape
func productAVX(out, a, b []float32)

//go:noescape
func addScaledAVX(sum, x []float32, scale float32)

//go:noescape
func addScaledBytesAVX(sum []float32, x []int8, scale float32)

//go:noescape
func dotBytesAVX(sums *Wide, x []float32, y []int8)

//go:noescape
func totalAVX(sums *Wide, x []float32)

//go:noescape
func largestAVX(best *Wide, x []float32)

//go:noescape
func expsAVX(out, x []float32, scale, shift float32)

//go:noescape
func addLogsAVX(sums, values []float32, scale float32)

// These run four to fourteen times as fast as the plain forms. The sparse loops gain too little to be worth it.
func init() {
	if cpu.X86.HasAVX2 {
		WidePays = true
		multiplyWide, productWide, absorbWide, transferWide = multiplyWideAVX, productWideAVX, absorbWideAVX, transferWideAVX
		product, addScaled, addScaledBytes, dotBytes = productAVX, addScaledAVX, addScaledBytesAVX, dotBytesAVX
		total, largest, exps, addLogs = totalAVX, largestAVX, expsAVX, addLogsAVX
	}
}
