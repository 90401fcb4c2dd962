package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// Area is a rectangle of squares, with both corners in it.
type Area struct {
	From Square `json:"from"`
	To   Square `json:"to"`
}

// steps is the distance from a square to the nearest in the area.
func (a Area) steps(at Square) int {
	return at.Steps(Square{min(max(at.X, a.From.X), a.To.X), min(max(at.Y, a.From.Y), a.To.Y)})
}

// spanning is the least area that holds two squares.
func spanning(a, b Square) Area {
	return Area{Square{min(a.X, b.X), min(a.Y, b.Y)}, Square{max(a.X, b.X), max(a.Y, b.Y)}}
}

// around is the area within some steps of a square.
func (s Square) around(steps int) Area {
	return Area{Square{s.X - int32(steps), s.Y - int32(steps)}, Square{s.X + int32(steps), s.Y + int32(steps)}}
}

func (e *Encounter) inside(area Area, among Set) (inside Set) {
	for f := range e.Each(among) {
		inside |= f.Bit * Set(Count(area.steps(f.Square) == 0))
	}
	return inside
}

// Terrain is a part of the field in which everybody has a status.
type Terrain struct {
	Area
	Status *Status
}

// zone is terrain, or a part of the field that an ability can make so for a while.
type zone struct {
	Terrain
	// maker is nil for terrain, and owner is then -1.
	maker *zoning
	owner int
}

// zoning puts a status on all in a square.
type zoning struct {
	status *Status
	side   *Expr
	centre party
	// timer is on the owner for as long as the zone lasts, and three counters from first hold its corner and side.
	timer applying
	first int
}

type zoneText struct {
	statusText
	Status source.Word `key:"status"`
	At     source.Word `key:"at"`
	Square source.Word `key:"square"`
	For    source.Word `key:"for"`
}

func (s *scope) zone(text source.Field) effect {
	keys := decode[zoneText](s, text, "status")
	k := &zoning{status: s.statusOf(keys.Status, keys.statusText, text), side: constant(0), timer: applying{rounds: constant(0)}}
	k.status.credits = true
	where := s.recipients(recipientsText{To: keys.At}, text.Name.At, "target")
	if k.centre = where.party; k.centre > theAttacker {
		s.Problems.Add(keys.At.At, "a zone is centred on self or on the target")
	}
	if s.aimAt(where, AtEnemy); s.required(keys.Square, "square", text) {
		k.side = s.amount(keys.Square)
	}
	s.duration(&k.timer, s.word(keys.For), source.Word{})
	switch {
	case !s.terms.Field:
		s.Problems.Add(text.Name.At, "this system has no positions, so it has no zones")
	case s.status != nil:
		s.Problems.Add(text.Name.At, "a status may be on anybody, so it cannot make a zone; put this in an ability")
	case s.creature != nil:
		k.timer.status, k.first = s.marker(s.why+" zone", text.Value.At), s.creature.NewCounter(0)
		k.timer.status.ended = func(e *Encounter, _ *Fighter) { e.settleZones(nil) }
		s.creature.NewCounter(0)
		s.creature.NewCounter(0)
		s.creature.zonings = append(s.creature.zonings, k)
	}
	return k
}

// matters is false while its last zone stands: one that is cast again would only move.
func (k *zoning) matters(c *cause) bool { return c.self.statuses>>k.timer.status.index&1 == 0 }

func (k *zoning) happen(c *cause) {
	centre, f := k.centre.of(c), c.self
	if centre == nil || !c.has(k.side.needs|k.timer.rounds.needs) {
		return
	}
	side := int32(min(max(k.side.reckon(c, c.why)/FeetPerSquare, 1), source.MaxNumber))
	f.Counters[k.first], f.Counters[k.first+1], f.Counters[k.first+2] = centre.X-(side-1)/2, centre.Y-(side-1)/2, side
	c.e.apply(f, f, k.timer.status, Duration{k.timer.ends, k.timer.rounds.reckon(c, c.why)}, c.ability)
	c.e.settleZones(nil)
}

// area is where a zone is, if it is there at all.
func (e *Encounter) area(z *zone) (Area, bool) {
	if z.maker == nil {
		return z.Area, true
	}
	owner := e.byIndex[z.owner]
	at := owner.Counters[z.maker.first:]
	return Area{Square{at[0], at[1]}, Square{at[0] + at[2] - 1, at[1] + at[2] - 1}}, owner.statuses>>z.maker.timer.status.index&1 != 0
}

// settleZones gives each fighter the statuses of the zones that it is in, and no others. The mover, if any, has just walked.
func (e *Encounter) settleZones(mover *Fighter) {
	for f := range e.Each(e.Standing) {
		var wanted, entered uint64
		for i := range e.Fight.zones {
			z := &e.Fight.zones[i]
			if area, there := e.area(z); !there || area.steps(f.Square) != 0 {
				continue
			}
			bit, from := uint64(1)<<z.Status.index, f
			if z.maker != nil {
				from = e.byIndex[z.owner]
			}
			if wanted |= bit; f.statuses&bit == 0 {
				entered |= bit
				e.Apply(from, f, z.Status, Duration{ends: onLeaving})
			}
		}
		for index := range ones(f.statuses &^ wanted) {
			if f.slots[index].ends == onLeaving {
				e.remove(f, e.Fight.statuses[index])
			}
		}
		for index := range ones(entered * uint64(Count(f == mover))) {
			e.fireStatus(f, e.Fight.statuses[index], EntersZone)
		}
	}
}

// hazardous reports whether stepping into a square would set off a zone's rules for entering it.
func (e *Encounter) hazardous(f *Fighter, at Square) bool {
	for i := range e.Fight.zones {
		z := &e.Fight.zones[i]
		if area, there := e.area(z); there && z.endangers(f) && area.steps(at) == 0 {
			return true
		}
	}
	return false
}

func (z *zone) endangers(f *Fighter) bool {
	return z.Status.triggers&EntersZone != 0 && f.statuses>>z.Status.index&1 == 0 && f.immune&z.Status.Tags.Bits() == 0
}

func (e *Encounter) slows(z *zone, f *Fighter) bool {
	return z.Status.flags&Hampered != 0 && e.aloft&f.Bit == 0
}

// difficult reports whether a square halves a fighter's pace.
func (e *Encounter) difficult(f *Fighter, at Square) bool {
	if e.aloft&f.Bit != 0 {
		return false
	}
	for i := range e.Fight.zones {
		z := &e.Fight.zones[i]
		if area, there := e.area(z); there && e.slows(z, f) && area.steps(at) == 0 {
			return true
		}
	}
	// A status that it has from a zone is left behind with the zone.
	hampered := f.base.flags&Hampered != 0
	for index := range ones(f.statuses) {
		hampered = hampered || e.Fight.statuses[index].flags&Hampered != 0 && f.slots[index].ends != onLeaving
	}
	return hampered
}
