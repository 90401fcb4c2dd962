package sim

import (
	"bytes"
	"encoding/json"
)

// MarshalJSON writes null for what an exact result lacks.
func (r Result) MarshalJSON() ([]byte, error) {
	type fields Result
	if !r.Exact {
		return marshal(fields(r))
	}
	return marshal(struct {
		fields
		Encounters *uint64  `json:"encounters"`
		Seed       *uint64  `json:"seed"`
		Notable    *Notable `json:"notable"`
	}{fields: fields(r)})
}

// MarshalJSON writes null for the percentiles where there is no histogram.
func (d Distribution) MarshalJSON() ([]byte, error) {
	type fields Distribution
	if d.Histogram != nil {
		return json.Marshal(fields(d))
	}
	return json.Marshal(struct {
		fields
		Percentiles *Percentiles `json:"percentiles"`
	}{fields: fields(d)})
}

// marshal leaves it to the caller's encoder whether names are escaped for HTML.
func marshal[T any](value T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.Bytes(), err
}
