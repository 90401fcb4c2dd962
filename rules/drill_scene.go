package rules

import (
	"math"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// A scene is a state of the fight, but for its order of turns, its round, its wounds and its tokens. Those make the
// states countless, while a few thousand scenes serve a whole run.
type scenes struct {
	// address is that of the attack, counted from that of a round, and tablesOf is where its tables start.
	address                perScene[dice.Address]
	tablesOf               perScene[uint32]
	actor, striker, target perScene[uint8]
	// among are those to aim at; or for an attack, the timers whose place in the order may decide a duration.
	among perScene[uint8]
	// exit is where its own ID is among the exits. Those of the scenes after it follow: by the target that is aimed
	// at; or by the handover. A step has only one.
	exit perScene[uint16]
}

// perScene has room for any ID, and a little more, so that the arrays do not start in the same part of the cache.
type perScene[T any] = [math.MaxUint16 + 1 + 640]T

// scene is one of the scenes, as it is being learnt.
type scene struct {
	cue
	blowKey
	address                       dice.Address
	actor, striker, target, among uint8
}

// sceneID is a scene's cue and its number, or 0 for one that has yet to be learnt.
type sceneID uint16

func (id sceneID) cue() cue       { return cue(id / maxScenes) }
func (id sceneID) number() uint16 { return uint16(id % maxScenes) }

// lost stands for any scene that the drill cannot follow the rules into. It is also the exit, and the way, that leads there.
const lost = 1

// cue is what happens in a scene.
type cue uint8

const (
	swinging cue = iota
	turning
	// retiring ends the turn of a fighter who is out, and whose turns have nothing more in them.
	retiring
	aiming
	// stepping is an action with no dice, such as a move.
	stepping
	closing
	cues = 8
)

// setting is all that tells one scene from another.
type setting struct {
	// Its turn is the index of the actor.
	Cursor
	kits [maxDrilled]uint16
	// foci has, for each side, whom it has found to be the weakest among some.
	foci [maxDrilled]struct{ among, weakest uint8 }
	owed
	// turnOver is set between turns, and unbegun before the first.
	turnOver, unbegun bool
	_                 [3]byte
}

// owed is an attack that is to be made: the deeds that earned it, by whom, and on one of whom.
type owed struct{ earner, striker, targets uint8 }
