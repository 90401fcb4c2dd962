// Package dice is the one source of chance in an encounter. The same Dice can sample, list every outcome with its
// weight, or follow a script, so the rules are written once for all three.
//
// Sampled rolls are addressed, not consumed: a roll depends only on the seed, the encounter and its Address.
package dice

import "math/bits"

// Address tells one roll of an encounter from every other. The addresses of a roll's parts add up:
// Round(r) + Turn(seat, action) + Nth(purpose, n).
type Address uint64

// The parts of an address are the digits of one number, which an odd multiplier spreads over 64 bits.
// Odd radixes keep a change in any digit from touching only the high bits.
const (
	spread                                       = 0x9e3779b97f4a7c15
	repeats, purposes, followUps, actions, seats = 1<<16 + 1, 17, 1025, 67, 4099

	perPurpose  = spread * repeats % (1 << 64)
	perFollowUp = perPurpose * purposes % (1 << 64)
	perAction   = perFollowUp * followUps % (1 << 64)
	perSeat     = perAction * actions % (1 << 64)
	perRound    = perSeat * seats % (1 << 64)
)

// Round is the part of an address that a round's number gives.
func Round(round int) Address { return Address(round) * perRound }

// Turn is the part that tells whose action it is (a seat below 4,096) and which (below 64).
func Turn(seat, action int) Address { return Address(seat)*perSeat + Address(action)*perAction }

// FollowUp is added for each further attack of one action, of which there can be 1,024.
const FollowUp Address = perFollowUp

// Nth is the part that tells what a roll is for (below 16), and how many such came before it in the attack or action.
func Nth(purpose, n int) Address { return Address(purpose)*perPurpose + Address(n)*spread }

// Start returns the address from which the rolls of one encounter are counted.
func Start(seed, encounter uint64) Address { return Address(mix(mix(seed+spread) + encounter*spread)) }

// mix is the finaliser of SplitMix64 (Steele, Lea and Flood, 2014, with Stafford's constants).
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// word folds a 128-bit product, as Wang Yi's wyrand does. That is enough, as every address starts out well mixed.
func (a Address) word() uint64 {
	high, low := bits.Mul64(uint64(a), uint64(a)^0xe7037ed1a0b428db)
	return high ^ low
}

// Pick returns which of n equally likely outcomes falls at this address, from 0.
func (a Address) Pick(n uint64) uint64 {
	outcome, _ := bits.Mul64(a.word(), n)
	return outcome
}

// Dice gives an encounter its rolls. The zero value samples.
type Dice struct {
	// Start is added to the address of every sampled roll.
	Start Address
	// Paths, if set, chooses each roll so as to list every outcome.
	Paths *Paths
	// Script, if not empty, holds the next faces to fall, in order.
	Script []int
	// Shown, if set, is told every face.
	Shown func(sides, face int)

	guided bool
}

// Reset readies the dice for an encounter; call it after changing a field.
func (d *Dice) Reset(start Address) {
	d.Start, d.guided = start, d.Paths != nil || len(d.Script) > 0 || d.Shown != nil
}

// Die rolls one die with faces from 1 to sides.
func (d *Dice) Die(at Address, sides int) int {
	if d.guided {
		return d.guideDie(at, sides)
	}
	return d.Sample(at, sides)
}

// Guided reports whether the dice do anything but sample in silence.
func (d *Dice) Guided() bool { return d.guided }

// Sample is Die for dice that are not Guided. It is small enough to inline.
func (d *Dice) Sample(at Address, sides int) int { return int((d.Start + at).Pick(uint64(sides))) + 1 }

// Roll rolls a pool.
func (d *Dice) Roll(at Address, pool *Pool) int {
	if d.guided || pool.totals == nil {
		return d.guidePool(at, pool)
	}
	return int(pool.totals[(d.Start + at).Pick(uint64(len(pool.totals)))])
}

func (d *Dice) guideDie(at Address, sides int) int {
	if d.Paths != nil {
		return d.Paths.choose(at, sides, nil, nil)
	}
	faces := d.stream(at)
	return faces.face(sides)
}

func (d *Dice) guidePool(at Address, pool *Pool) int {
	if d.Paths != nil {
		odds := pool.listed
		if odds == nil && d.Paths.Weighted {
			odds, _ = pool.Odds() // A pool that has none is Unlisted.
		}
		if odds != nil {
			return d.Paths.choose(at, 0, pool, odds)
		}
		d.Paths.Unlisted = true
	}
	faces := d.stream(at)
	return pool.roll(&faces)
}

func (d *Dice) stream(at Address) stream {
	return stream{word: (d.Start + at).word(), from: d.Start + at, dice: d}
}

// stream deals faces out of one random word, as the digits of a fraction. So a table indexed by Pick over all
// the dice at once gives the same faces as rolling them one by one.
type stream struct {
	word, dealt uint64
	from        Address
	dice        *Dice
}

func (s *stream) face(sides int) int {
	// A word gives out 32 bits at most, which leaves no bias that could be measured.
	if s.dealt = max(s.dealt, 1) * uint64(sides); s.dealt > 1<<32 {
		s.from = Address(mix(uint64(s.from)))
		s.word, s.dealt = s.from.word(), uint64(sides)
	}
	var digit uint64
	digit, s.word = bits.Mul64(s.word, uint64(sides))
	face := int(digit) + 1
	if d := s.dice; d != nil {
		if len(d.Script) > 0 {
			face, d.Script = d.Script[0], d.Script[1:]
		}
		if d.Shown != nil {
			d.Shown(sides, face)
		}
	}
	return face
}
