package rules

import (
	"bytes"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// register numbers the different values, all of one size, that it is shown.
type register struct {
	values []byte
	// draft is for the value to be shown.
	draft  []byte
	places []uint16
}

// newRegister has room for a power of two, of which the first are reserved.
func newRegister(size, room, reserved int) register {
	return register{make([]byte, size*reserved, size*room), make([]byte, size), make([]uint16, 2*room)}
}

func (r *register) value(number uint16) []byte {
	return r.values[int(number)*len(r.draft):][:len(r.draft)]
}

func (r *register) count() int { return len(r.values) / len(r.draft) }

// number is that of the draft, or 0 if there is no room for it.
func (r *register) number() (number uint16, fresh bool) {
	for i := int(dice.Hash(r.draft)); ; i++ {
		switch place := &r.places[i&(len(r.places)-1)]; {
		case *place != 0 && bytes.Equal(r.value(*place), r.draft):
			return *place, false
		case *place == 0 && len(r.values) == cap(r.values):
			return 0, false
		case *place == 0:
			*place, r.values = uint16(r.count()), append(r.values, r.draft...)
			return *place, true
		}
	}
}
