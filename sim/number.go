package sim

import "strconv"

// Number is a float that is stored with 10 significant digits, so that results compare equal across machines.
type Number float64

// String gives the stored form.
func (n Number) String() string { return strconv.FormatFloat(float64(n), 'g', 10, 64) }

// MarshalJSON writes the stored form.
func (n Number) MarshalJSON() ([]byte, error) { return []byte(n.String()), nil }
