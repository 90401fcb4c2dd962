package rules

import (
	"math"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// spreading makes an attack fall on more than its target.
type spreading struct {
	// One is set: a number of targets in all, or the side of a square or the length of a line, in squares.
	targets, square, line int
}

type spreadText struct {
	Targets source.Word `key:"targets"`
	Square  source.Word `key:"square"`
	Line    source.Word `key:"line"`
}

func (s *scope) spread(text source.Field) effect {
	keys := decode[spreadText](s, text, "targets")
	if s.when != BeforeAttack && (s.when != onUse || s.ability.Kind != Rider) {
		s.Problems.Add(text.Name.At, "only an attack that is about to be rolled can spread; put this in an attack ability")
	}
	const widest = 20
	switch k := (&spreading{}); {
	case Count(keys.Targets.Given())+Count(keys.Square.Given())+Count(keys.Line.Given()) != 1:
		s.Problems.Add(text.Name.At, "spread needs one of `targets`, `square` and `line`")
		return k
	case keys.Targets.Given():
		return &spreading{targets: s.number(keys.Targets, 1, MaxCombatants)}
	case keys.Square.Given():
		if k.square = s.squares(keys.Square); k.square > widest {
			s.Problems.Add(keys.Square.At, "a square can be %d feet across at most", widest*FeetPerSquare)
		}
		return k
	}
	return &spreading{line: s.squares(keys.Line)}
}

func (k *spreading) matters(*cause) bool { return true }

func (k *spreading) happen(c *cause) {
	e, a := c.e, c.e.attack
	f, others := a.Actor, e.Present()&^a.Actor.Bit&^a.Target.Bit
	switch {
	case k.square > 0:
		a.others, a.distant = a.others|e.bestSquare(f, a.Target, int32(k.square), others), true
	case k.line > 0:
		for other := range e.Each(e.Within(f, k.line, others)) {
			a.others |= other.Bit * Set(Count(toward(f.Square, a.Target.Square, f.Steps(other.Square)) == other.Square))
		}
		a.distant = true
	default:
		others &= e.TargetsWith(f, a.Weapon, 0)
		for n := 1; n < k.targets && others != 0; n++ {
			next := e.WeakestOn(others, a.Weapon.Track)
			a.others, others = a.others|next.Bit, others&^next.Bit
		}
	}
}

// bestSquare places a square beside a fighter so that it holds the target, and as many more enemies than allies
// as it can. It returns the others in it.
func (e *Encounter) bestSquare(f, target *Fighter, side int32, others Set) (caught Set) {
	best := math.MinInt
	for x := target.X - side + 1; x <= target.X; x++ {
		for y := target.Y - side + 1; y <= target.Y; y++ {
			area := Area{Square{x, y}, Square{x + side - 1, y + side - 1}}
			if area.steps(f.Square) != 1 {
				continue
			}
			inside := e.inside(area, others)
			if score := (inside & f.Enemies).Count() - (inside &^ f.Enemies).Count(); score > best {
				best, caught = score, inside
			}
		}
	}
	return caught
}

// outcome is how an attack went against one of its targets.
type outcome struct {
	target                        *Fighter
	rolled, hit, critical, fumble bool
	margin, damage                int
}

// resolveSpread plays an attack against each of its targets, and only then what follows for each.
func (e *Encounter) resolveSpread(a *Attack) {
	outcomes, first := e.outcomes[:0], a.Target
	for next := first; ; next = e.first(a.others) {
		a.others &^= next.Bit
		a.Target, a.Spread = next, true
		a.Rolled, a.Hit, a.Critical, a.Fumble, a.Damage = false, false, false, false, 0
		if e.resolve(a, next == first); a.Rolled {
			a.Shared = true
			outcomes = append(outcomes, outcome{a.Target, a.Rolled, a.Hit, a.Critical, a.Fumble, a.Margin, a.Damage})
		}
		if a.others == 0 {
			break
		}
	}
	e.dropBoosts()
	for i, o := range outcomes {
		a.Target, a.Rolled, a.Hit, a.Critical, a.Fumble, a.Margin, a.Damage = o.target, o.rolled, o.hit, o.critical, o.fumble, o.margin, o.damage
		e.aftermath(a, i == len(outcomes)-1)
	}
}
