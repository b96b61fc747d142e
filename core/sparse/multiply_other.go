package sparse

func multiply(out []float32, x *Vector, rows []uint16, widths []int32, cols []uint16, values []float32) {
	multiplyPlain(out, x, rows, widths, cols, values)
}
