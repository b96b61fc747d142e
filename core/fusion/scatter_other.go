package fusion

func scatter(sums *[1 << 16]float32, reached *[1 << 16]uint16, count int, cols []uint16, values []float32, scale, floor float32) int {
	return scatterPlain(sums, reached, count, cols, values, scale, floor)
}
