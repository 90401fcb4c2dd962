package tally

import (
	"iter"
	"math/bits"
)

// Histogram counts how often each value, from 0 up, has occurred.
//
// Values from ExactBelow up share bins a thousandth of their size wide, which bounds its memory; its total stays exact.
type Histogram struct {
	// low counts the first values, if set, and counts the others below ExactBelow.
	low    *[lowValues]uint64
	counts []uint64
	// coarse holds the bins, and excess what was rounded off to fit them.
	coarse []uint64
	excess uint64
}

// ExactBelow is the least value that may be rounded.
const ExactBelow = 1 << exactBits

const (
	exactBits, binBits = 14, 10
	// lowValues is odd in cache lines, so that the low values of many columns do not all compete for the same ones.
	lowValues = 136
)

// Add counts a value some number of times.
func (h *Histogram) Add(value int64, times uint64) {
	if value < lowValues && h.low != nil {
		h.low[value] += times
		return
	}
	if value < ExactBelow {
		h.counts = reach(h.counts, int(value))
		h.counts[value] += times
		return
	}
	shift := bits.Len64(uint64(value)) - 1 - binBits
	bin := (shift-exactBits+binBits-1)<<binBits + int(value>>shift)
	h.coarse = reach(h.coarse, bin)
	h.coarse[bin] += times
	h.excess += uint64(value&(1<<shift-1)) * times
}

// reach doubles a slice until it has the index, so a histogram grows a few times in all, however long the run.
func reach(counts []uint64, index int) []uint64 {
	if index < len(counts) {
		return counts
	}
	return append(counts, make([]uint64, 1<<bits.Len(uint(index))-len(counts))...)
}

// Count is how often a value below ExactBelow has occurred.
func (h *Histogram) Count(value int) uint64 {
	switch {
	case value < lowValues && h.low != nil:
		return h.low[value]
	case value < len(h.counts):
		return h.counts[value]
	}
	return 0
}

// All yields each value that has occurred and its count, in rising order.
func (h *Histogram) All() iter.Seq2[int64, uint64] {
	return func(yield func(int64, uint64) bool) {
		for value := range max(lowValues, len(h.counts)) {
			if count := h.Count(value); count > 0 && !yield(int64(value), count) {
				return
			}
		}
		for bin, count := range h.coarse {
			value := int64(1<<binBits+bin%(1<<binBits)) << (bin>>binBits + exactBits - binBits)
			if count > 0 && !yield(value, count) {
				return
			}
		}
	}
}

// Total is the sum of all the values counted.
func (h *Histogram) Total() float64 {
	total := float64(h.excess)
	for value, count := range h.All() {
		total += float64(float64(value) * float64(count)) // The conversion keeps every processor from fusing the two steps.
	}
	return total
}

func (h *Histogram) merge(other *Histogram) {
	for value, count := range other.All() {
		h.Add(value, count)
	}
	h.excess += other.excess
}
