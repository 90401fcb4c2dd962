package tally

import (
	"math/big"
	"math/bits"
)

// Moments are the sums from which the mean and the variance of some integers follow.
type Moments struct {
	Sum, Squares Wide
	// NonZero counts the values that were not 0.
	NonZero uint64
}

// Wide is a signed integer of 192 bits, lowest word first. It holds the sum of 2⁶⁴ squares of any int64.
type Wide [3]uint64

func (w *Wide) add(other Wide) {
	var carry uint64
	w[0], carry = bits.Add64(w[0], other[0], 0)
	w[1], carry = bits.Add64(w[1], other[1], carry)
	w[2] += other[2] + carry
}

func widen(n int64) Wide { return Wide{uint64(n), uint64(n >> 63), uint64(n >> 63)} }

func (w Wide) big() *big.Int {
	n := big.NewInt(int64(w[2]))
	for _, word := range []uint64{w[1], w[0]} {
		n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(word))
	}
	return n
}

// Add counts some values.
func (m *Moments) Add(values []int64) {
	// So many values of this size cannot overflow one word, and nearly all are that small.
	const batch, small = 1 << 14, 1 << 24
	for len(values) > 0 {
		some := values[:min(len(values), batch)]
		values = values[len(some):]
		var sum, squares int64
		var spread uint64
		for _, value := range some {
			sum, squares, spread = sum+value, squares+value*value, spread|uint64(value+small)
			m.NonZero += uint64(value|-value) >> 63
		}
		if spread < 2*small {
			m.Sum.add(widen(sum))
			m.Squares.add(widen(squares))
			continue
		}
		for _, value := range some {
			size := uint64(max(value, -value))
			high, low := bits.Mul64(size, size)
			m.Sum.add(widen(value))
			m.Squares.add(Wide{low, high})
		}
	}
}

// Merge adds the moments of other values.
func (m *Moments) Merge(other Moments) {
	m.Sum.add(other.Sum)
	m.Squares.add(other.Squares)
	m.NonZero += other.NonZero
}

// Describe gives the mean of the n values counted, and the sum of their squared distances from it.
// Each is worked out in integers and rounded once, so every machine gives the same.
func (m Moments) Describe(n uint64) (mean, scatter float64) {
	count, sum, squares := new(big.Int).SetUint64(n), m.Sum.big(), m.Squares.big()
	mean, _ = new(big.Rat).SetFrac(sum, count).Float64()
	scatter, _ = new(big.Rat).SetFrac(squares.Sub(squares.Mul(squares, count), sum.Mul(sum, sum)), count).Float64()
	return mean, scatter
}
