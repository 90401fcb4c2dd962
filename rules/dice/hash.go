package dice

import "encoding/binary"

// Hash mixes some bytes into an address.
func Hash(data []byte) Address {
	sum := uint64(len(data))
	for ; len(data) >= 8; data = data[8:] {
		sum = mix(sum + spread ^ binary.LittleEndian.Uint64(data))
	}
	for _, b := range data {
		sum = mix(sum + spread ^ uint64(b))
	}
	return Address(sum)
}
