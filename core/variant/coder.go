package variant

import (
	"encoding/binary"
	"math"

	"phenoweave/core/format/vcf"
)

// A coder writes values to bytes or reads them back, so that one function can describe a layout for both.
// Numbers are varints, and a text is its length and its bytes. Flags share bytes, eight at a time, and an
// optional value costs one flag when it is absent. Once a reader has met damage it yields zeros.
type coder struct {
	data []byte
	// taken counts the bytes that a reader is past.
	taken                int
	isReading, isDamaged bool
	// bit is the next free one of flags, which a writer keeps at data[flagsAt].
	flags, bit byte
	flagsAt    int
}

func (c *coder) hasMore() bool { return c.taken < len(c.data) }

func (c *coder) fail() { c.taken, c.isDamaged = len(c.data), true }

func (c *coder) take(length int) []byte {
	if length > len(c.data)-c.taken {
		c.fail()
		return nil
	}
	c.taken += length
	return c.data[c.taken-length : c.taken : c.taken]
}

func (c *coder) takeByte() byte {
	if !c.hasMore() {
		c.fail()
		return 0
	}
	c.taken++
	return c.data[c.taken-1]
}

func (c *coder) takeNumber() int {
	number, length := binary.Uvarint(c.data[c.taken:])
	if length <= 0 || number > math.MaxInt64/2 {
		c.fail()
		return 0
	}
	c.taken += length
	return int(number)
}

func (c *coder) takeSigned() int {
	zigzag := c.takeNumber()
	return zigzag>>1 ^ -(zigzag & 1)
}

func (c *coder) takeText() []byte { return c.take(c.takeNumber()) }

// takeItem reads a place in a list.
func takeItem[T any](c *coder, list []T) (item T) {
	if at := c.takeNumber(); at < len(list) {
		return list[at]
	}
	c.fail()
	return item
}

func appendNumber(data []byte, number int) []byte { return binary.AppendUvarint(data, uint64(number)) }

func appendText[T string | []byte](data []byte, text T) []byte {
	return append(appendNumber(data, len(text)), text...)
}

// has writes a flag and returns it, or reads one.
func (c *coder) has(flag bool) bool {
	switch {
	case c.bit != 0:
	case c.isReading:
		c.bit, c.flags = 1, c.takeByte()
	default:
		c.bit, c.flagsAt, c.data = 1, len(c.data), append(c.data, 0)
	}
	if c.isReading {
		flag = c.flags&c.bit != 0
	} else if flag {
		c.data[c.flagsAt] |= c.bit
	}
	c.bit <<= 1
	return flag
}

func (c *coder) flag(flag *bool) { *flag = c.has(*flag) }

func (c *coder) count(count *int) {
	if c.isReading {
		*count = c.takeNumber()
	} else {
		c.data = appendNumber(c.data, *count)
	}
}

// number may be vcf.Unknown.
func (c *coder) number(number *int) {
	if c.has(*number != vcf.Unknown) {
		c.count(number)
	} else {
		*number = vcf.Unknown
	}
}

// usual is a number that is seldom vcf.Unknown, and so has no flag.
func (c *coder) usual(number *int) {
	if c.isReading {
		*number = c.takeNumber() + vcf.Unknown
	} else {
		c.data = appendNumber(c.data, *number-vcf.Unknown)
	}
}

func (c *coder) text(text *[]byte) {
	switch {
	case !c.has(len(*text) > 0):
		*text = nil
	case c.isReading:
		*text = c.takeText()
	default:
		c.data = appendText(c.data, *text)
	}
}

// decimal is not negative, or else vcf.Unknown. Most have few digits, and take two or three bytes without loss.
func (c *coder) decimal(value *float64) {
	if !c.has(*value != vcf.Unknown) {
		*value = vcf.Unknown
		return
	}
	for _, scale := range [...]float64{1e3, 1e6, 1e9, 1e12} {
		if digits := int(*value*scale + 0.5); c.has(*value < 1e6 && float64(digits)/scale == *value) {
			c.count(&digits)
			*value = float64(digits) / scale
			return
		}
	}
	if !c.isReading {
		c.data = binary.LittleEndian.AppendUint64(c.data, math.Float64bits(*value))
	} else if bits := c.take(8); bits != nil {
		*value = math.Float64frombits(binary.LittleEndian.Uint64(bits))
		c.isDamaged = c.isDamaged || !(*value >= 0 && *value <= math.MaxFloat64)
	}
}
