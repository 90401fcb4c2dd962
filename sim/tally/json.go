package tally

import (
	"encoding/json"
	"fmt"
	"math"
)

// storedHistogram is a Histogram in JSON: each value that has occurred, with its count.
type storedHistogram struct {
	Counts [][2]uint64 `json:"counts"`
	Excess uint64      `json:"excess,omitempty"`
}

// MarshalJSON writes only the values that have occurred.
func (h Histogram) MarshalJSON() ([]byte, error) {
	stored := storedHistogram{Excess: h.excess}
	for value, count := range h.All() {
		stored.Counts = append(stored.Counts, [2]uint64{uint64(value), count})
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what MarshalJSON wrote. A Tally read from JSON can be read and merged, but takes no records.
func (h *Histogram) UnmarshalJSON(data []byte) error {
	var stored storedHistogram
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*h = Histogram{excess: stored.Excess}
	for _, entry := range stored.Counts {
		if entry[0] > math.MaxInt64 {
			return fmt.Errorf("a histogram cannot hold the value %d", entry[0])
		}
		h.Add(int64(entry[0]), entry[1])
	}
	return nil
}
