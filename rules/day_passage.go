package rules

import "slices"

// passage takes the party from one fight to another. Each fight numbers its counters and statuses in its own way.
type passage struct {
	// counters has the links of each member.
	counters [][]link
	meters   []link
	// statuses are those of the later fight, by their index in the earlier.
	statuses [MaxStatuses]*Status
}

func newPassage(from, to *leg, members int) passage {
	var p passage
	for key, status := range from.statuses {
		p.statuses[status.index] = to.statuses[key]
	}
	for i, m := range from.fight.meters {
		if m.lasts == PerDay {
			p.meters = append(p.meters, link{i, slices.IndexFunc(to.fight.meters, func(other meter) bool { return other.name.Is(m.name.Text) })})
		}
	}
	for i := range members {
		p.counters = append(p.counters, lastingCounters(from.fight.Combatants[i].Creature, to.fight.Combatants[i].Creature))
	}
	return p
}

// lastingCounters links the System's counters, and those of daily uses.
func lastingCounters(from, to *Creature) (links []link) {
	later := to.systemCounters()
	for i, counter := range from.systemCounters() {
		if i < len(later) {
			links = append(links, link{counter, later[i]})
		}
	}
	for _, ability := range from.Abilities {
		same := to.counterpart(from, ability)
		if same != nil && ability.daily() {
			links = append(links, link{ability.counter, same.counter})
		}
		if same != nil && ability.charges > 0 {
			links = append(links, link{ability.drawn, same.drawn})
		}
	}
	return links
}

func (a *Ability) daily() bool { return a.Period == PerDay && a.uses != unlimited }

// systemCounters are those that no ability or zone has made.
func (c *Creature) systemCounters() (indexes []int) {
	var taken []int
	for _, a := range c.Abilities {
		if a.uses != unlimited {
			taken = append(taken, a.counter)
		}
		if a.charges > 0 {
			taken = append(taken, a.drawn)
		}
		if a.price != nil && a.price.targets >= 0 {
			taken = append(taken, a.price.targets, a.price.targets+1)
		}
	}
	for _, k := range c.zonings {
		taken = append(taken, k.first, k.first+1, k.first+2)
	}
	for i := range c.counters {
		if !slices.Contains(taken, i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// carry gives the party of an encounter that has been reset, but has not begun, all that lasts from another.
func (p *passage) carry(from, to *Encounter) {
	for i, counters := range p.counters {
		was, f := &from.Fighters[i], &to.Fighters[i]
		f.Wounds = was.Wounds
		f.scarred = f.AllWounds() != int(f.Wounds[0])
		for _, l := range counters {
			f.Counters[l.to] = was.Counters[l.from]
		}
		for _, l := range p.meters {
			f.meters[l.to] = was.meters[l.from]
		}
		for index := range ones(was.statuses) {
			if held, status := was.slots[index], p.statuses[index]; held.ends >= withShortRest && status != nil {
				held.giver = p.giver(from, to, f, from.Fight.statuses[index], held.giver)
				f.slots[status.index] = held
				f.statuses |= 1 << status.index
			}
		}
		f.countUses()
		if to.rebuild(f); was.Fate == Dead || f.leastHealth(f.Vital) <= 0 {
			f.Fate = max(was.Fate, Stable)
			to.Standing &^= f.Bit
			to.Waiting &^= f.Bit
			f.asTarget &^= waitingBit
		}
	}
	to.markSurrounded(to.everyone)
	to.judge()
}

// giver is whom a status counts as coming from in the later fight: one of the party, or a bygone.
func (p *passage) giver(from, to *Encounter, bearer *Fighter, status *Status, was giver) giver {
	switch {
	case !status.credits:
		return giver{source: uint8(bearer.Index)}
	case was.gone():
	case int(was.source) >= len(p.counters):
		i := slices.IndexFunc(to.Fight.bygones, from.Fight.bygoneOf(was).equals)
		return giver{uint8(bearer.Index), uint8(firstBygone + max(i, 0))}
	case was.origin > 0:
		key := from.Fighters[was.source].Abilities[was.origin-1].key
		was.origin = uint8(1 + slices.IndexFunc(to.Fighters[was.source].Abilities, func(a *Ability) bool { return a.key == key }))
	}
	return was
}

// bygone is what a lasting status keeps of a giver that has been left behind in an earlier encounter.
type bygone struct {
	// tags and rank are those of the ability that applied it.
	tags    *Tags
	rank    int
	aim     Track
	hostile bool
}

// The origins of a giver that stand for bygones.
const (
	firstBygone = MaxAbilities + 1
	maxBygones  = 1<<8 - firstBygone
)

// gone reports whether the giver is a bygone. Its source is then the bearer, only so that it is a valid index.
func (g giver) gone() bool { return g.origin >= firstBygone }

// bygoneOf describes any giver as a bygone would be.
func (f *Fight) bygoneOf(g giver) bygone {
	if g.gone() {
		return f.bygones[g.origin-firstBygone]
	}
	c := &f.Combatants[g.source]
	b := bygone{tags: noTags, aim: c.Aim(), hostile: c.Side != 0}
	if g.origin > 0 {
		b.tags, b.rank = c.Abilities[g.origin-1].Tags, c.Abilities[g.origin-1].Rank
	}
	return b
}

var noTags = &Tags{}

func (b bygone) equals(other bygone) bool {
	return b.rank == other.rank && b.aim == other.aim && b.hostile == other.hostile && slices.Equal(b.tags.keys, other.tags.keys)
}

// recallGivers keeps the bygones of an earlier fight at their indexes, and adds those that stay behind in it.
func (c *Compiler) recallGivers(earlier *Fight, members int) {
	add := func(b bygone) {
		if len(c.fight.bygones) < maxBygones && !slices.ContainsFunc(c.fight.bygones, b.equals) {
			b.tags = c.Tags(nil, b.tags.keys...)
			c.fight.bygones = append(c.fight.bygones, b)
		}
	}
	for _, b := range earlier.bygones {
		add(b)
	}
	for i := members; i < len(earlier.Combatants); i++ {
		for origin := range len(earlier.Combatants[i].Abilities) + 1 {
			add(earlier.bygoneOf(giver{uint8(i), uint8(origin)}))
		}
	}
}
