package rules

import (
	"bytes"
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

const (
	maxScenes, maxKits, maxKeys, maxStakes, maxDice, maxAccounts, maxWays = 1 << 13, 1 << 11, 1 << 10, 1 << 18, 1 << 12, 1 << 5, 1 << 19
	// lost stands for any scene that the drill cannot follow the rules into. It is also the exit that leads there.
	lost = 1
)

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

// way is where a blow leads from a scene.
type way uint32

func newWay(exit uint16, account int, turns bool) way {
	return way(exit+uint16(Count(turns))) | way(anyHandover*Count(turns))<<16 | way(account*laneCount)<<20
}

// exit is that of the scene that it leads to; or if that ends a turn, the first of those after it.
func (w way) exit() uint16 { return uint16(w) }

// turns is a mask that keeps a handover only if the turn ends.
func (w way) turns() handover { return handover(w>>16) & anyHandover }

// account is where the lanes' counts for the blow's account start.
func (w way) account() uint { return uint(w >> 20) }

// account gathers the blows of a fighter that are credited to the same abilities. The first are those with none.
type account struct {
	fighter uint8
	// uses and credits are the columns that get the attacks, and the damage. Spare ones take what is nobody's.
	uses    [2]uint8
	credits [3]uint8
}

const spareColumns = 5

// A drill adds to a blow what it needs of the order of turns, which limits the timers of a scene.
const (
	soonerShift = deedsShift + 8
	maxTimers   = hitShift - soonerShift - 2
	blowKinds   = 2 << (hitShift - deedsShift)
)

// kind is all about a blow that its way depends on, given the most damage that its target can stand.
func (b blow) kind(margin int32) uint {
	return uint(b>>deedsShift)%(blowKinds/2)*2 + uint(uint32(margin-int32(b.damage()))>>31)
}

// primer is what a Drill has learnt from the rules. Its room is fixed, and what does not fit is left to the rules.
type primer struct {
	scenes
	exits [1 << 16]sceneID
	// tableAt is by an attack's key and stakes, and number its dice. The first dice are those of no table.
	tableAt [maxStakes]uint16
	dice    [maxDice]blowDice
	// ways has a row for each kind of blow that has been met, and in it a place for each scene. The first row is empty.
	ways     [maxWays]way
	rows     [blowKinds]uint32
	accounts [math.MaxUint8 + 1]account
	// These say how much of the room is taken.
	exitsUsed, tablesUsed, diceUsed, rowsUsed, accountsUsed int

	keyOfScene  [maxScenes]blowKey
	tablesOfKey [maxKeys]uint32
	opening     sceneID
	openings    [maxDrilled]opening
	fates       [maxDrilled][maxOverkill + 1]fate
	// dyingRoll is the die that the fallen roll after each round.
	dyingRoll oneDie
}

// registers number the settings of the scenes, the fighters' parts of them, and the keys of their attacks.
type registers struct{ settings, kits, keys register }

// rowLength is no round number, or the busy start of every row would crowd into the same part of the cache.
const rowLength = maxScenes + 208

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
