package nn

// addProduct adds a·b to c, where b has n columns, c has as many, and a has a column for each row of b.
//
// Nearly all of the time goes here. Every sum is taken in the same order and each product is
// rounded before it is added, so the vector and the portable code give the same bits.
func addProduct(c, a, b []float32, n int) {
	k := len(b) / n
	for i := range len(c) / n {
		y, x := c[i*n:(i+1)*n], a[i*k:(i+1)*k]
		if done := addRowVector(y, x, b); done < n {
			addRowPortable(y[done:], x, b[done:], n)
		}
	}
}

// addRowPortable adds Σ x[k]·b[k·stride+j] to each y[j].
func addRowPortable(y, x, b []float32, stride int) {
	j := 0
	for ; j+4 <= len(y); j += 4 {
		y0, y1, y2, y3 := y[j], y[j+1], y[j+2], y[j+3]
		for k, v := range x {
			row := b[k*stride+j:][:4]
			y0 += float32(v * row[0])
			y1 += float32(v * row[1])
			y2 += float32(v * row[2])
			y3 += float32(v * row[3])
		}
		y[j], y[j+1], y[j+2], y[j+3] = y0, y1, y2, y3
	}
	for ; j < len(y); j++ {
		sum := y[j]
		for k, v := range x {
			sum += float32(v * b[k*stride+j])
		}
		y[j] = sum
	}
}

// transpose writes to dst the transpose of src, which has n columns.
func transpose(dst, src []float32, n int) []float32 {
	rows := len(src) / n
	for i := range rows {
		for j, v := range src[i*n : (i+1)*n] {
			dst[j*rows+i] = v
		}
	}
	return dst
}

// add adds x to y.
func add(y, x []float32) {
	addProduct(y, one, x, len(y))
}

var one = []float32{1}
