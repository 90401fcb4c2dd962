package rules

import "slices"

// Gauge is something of one member of the party that a Day reads after every step.
type Gauge struct {
	Name string
	Kind GaugeKind
	// Member is an index into the Roster's combatants.
	Member int
	Start  int
}

// GaugeKind says what a Gauge counts.
type GaugeKind string

// The kinds of gauge. One that is dead has none of anything, but keeps its wounds.
const (
	HealthGauge   GaugeKind = "health"
	WoundsGauge   GaugeKind = "wounds"
	ResourceGauge GaugeKind = "resource"
	UsesGauge     GaugeKind = "uses"
	CounterGauge  GaugeKind = "counter"
	StatusGauge   GaugeKind = "status"
)

// fitGauges lists all that any encounter could change, and gives each leg a way to read it.
func (d *Day) fitGauges() {
	for member := range d.members {
		for _, l := range d.legs {
			d.eachGauge(l.fight, member, func(kind GaugeKind, name string, read func(f *Fighter) int) {
				gauge := Gauge{Name: name, Kind: kind, Member: member}
				if !slices.Contains(d.Gauges, gauge) {
					d.Gauges = append(d.Gauges, gauge)
				}
				i := slices.Index(d.Gauges, gauge)
				for len(l.gauges) <= i {
					l.gauges = append(l.gauges, nil)
				}
				// Namesakes add up.
				if other := l.gauges[i]; other != nil {
					l.gauges[i] = func(f *Fighter) int { return other(f) + read(f) }
				} else {
					l.gauges[i] = read
				}
			})
		}
	}
	for _, l := range slices.Backward(d.legs) {
		e := newEncounter(l.fight)
		e.reset(0)
		for i, read := range l.gauges {
			if read != nil {
				d.Gauges[i].Start = d.read(l, e, i)
			}
		}
	}
}

func (d *Day) eachGauge(fight *Fight, member int, add func(kind GaugeKind, name string, read func(f *Fighter) int)) {
	c := fight.Combatants[member].Creature
	add(HealthGauge, "health", func(f *Fighter) int { return d.health(f) })
	if len(fight.Terms.Tracks) > 1 {
		add(WoundsGauge, "wounds", (*Fighter).AllWounds)
	}
	for _, resource := range fight.Terms.Resources {
		if resource.Has == nil || resource.Has(c) {
			add(ResourceGauge, resource.Name, resource.Left)
		}
	}
	for _, ability := range c.Abilities {
		if ability.daily() {
			add(UsesGauge, ability.Name, func(f *Fighter) int { return f.UsesLeft(ability) })
		}
		if ability.charges > 0 {
			add(UsesGauge, ability.Name+" charges", func(f *Fighter) int { return f.chargesLeft(ability) })
		}
	}
	for i, m := range fight.meters {
		if m.lasts == PerDay {
			add(CounterGauge, m.name.Text, func(f *Fighter) int { return int(f.meters[i]) })
		}
	}
	for _, status := range fight.statuses {
		if status.outlasts {
			add(StatusGauge, status.Name, func(f *Fighter) int { return int(f.slots[status.index].stacks) })
		}
	}
}

// health is a member's least on the tracks that any foe of the day attacks, or 0 if it is out.
func (d *Day) health(f *Fighter) int {
	if f.Fate == Dead || f.leastHealth(f.Vital) <= 0 {
		return 0
	}
	return max(f.leastHealth(d.Roster.Combatants[f.Index].threatened), 0)
}

func (d *Day) read(l *leg, e *Encounter, gauge int) int {
	g := &d.Gauges[gauge]
	f := &e.Fighters[g.Member]
	switch {
	case f.Fate == Dead && g.Kind != WoundsGauge:
		return 0
	case gauge >= len(l.gauges) || l.gauges[gauge] == nil:
		return g.Start
	}
	return max(l.gauges[gauge](f), 0)
}
