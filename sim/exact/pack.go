package exact

import (
	"encoding/binary"
	"math"
	"slices"
)

const wordSize = 8

// pack appends a state in a tenth of its room, as most of it is statuses that nobody has. Each word that is not 0
// follows a count of those before it that are.
func pack(key, state []byte) []byte {
	zeros := byte(0)
	for ; len(state) > wordSize; state = state[wordSize:] {
		if word := binary.LittleEndian.Uint64(state); word != 0 || zeros == math.MaxUint8 {
			key, zeros = binary.LittleEndian.AppendUint64(append(key, zeros), word), 0
		} else {
			zeros++
		}
	}
	return append(append(key, zeros), state...)
}

// unpack undoes pack, into room that it reuses.
func unpack(room, key []byte, size int) []byte {
	state := slices.Grow(room[:0], size)[:size]
	clear(state)
	for at := 0; len(key) > 0; {
		at += wordSize * int(key[0])
		copied := copy(state[at:], key[1:min(1+wordSize, len(key))])
		at, key = at+copied, key[1+copied:]
	}
	return state
}
