package value

import (
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
)

// overall is the mean of the scenarios' figures.
func overall(scenarios []Scenario) Worth {
	first := scenarios[0].Worth
	if len(scenarios) == 1 {
		return first
	}
	// They play on the same dice, so their errors are not independent. The mean of the ends of their intervals is
	// wide enough however those errors are related.
	mean := func(of func(Worth) sim.Estimate) (e sim.Estimate) {
		for _, s := range scenarios {
			part, n := of(s.Worth), sim.Number(len(scenarios))
			e = sim.Estimate{Value: e.Value + part.Value/n, Low: e.Low + part.Low/n, High: e.High + part.High/n}
		}
		return e
	}
	worth := Worth{Measure: unsided(first.Measure, scenarios), Total: mean(func(w Worth) sim.Estimate { return w.Total }), Orders: first.Orders,
		Abilities: []Ability{}, Pairs: []Pair{}}
	for i, ability := range first.Abilities {
		ability.Marginal = mean(func(w Worth) sim.Estimate { return w.Abilities[i].Marginal })
		ability.Shapley = mean(func(w Worth) sim.Estimate { return w.Abilities[i].Shapley })
		ability.Alone = mean(func(w Worth) sim.Estimate { return w.Abilities[i].Alone })
		for _, s := range scenarios[1:] {
			own := s.Abilities[i]
			ability.NoEffect, ability.Candidate = ability.NoEffect && own.NoEffect, ability.Candidate || own.Candidate
			ability.Changes = ability.Changes[:agreed(ability.Changes, own.Changes)]
			if own.Price != nil {
				ability.Price = &Price{Currency: own.Price.Currency, Book: own.Price.Book, Quotes: slices.Concat(ability.Price.Quotes, own.Price.Quotes)}
				ability.Price.settle()
			}
		}
		ability.Changes = slices.Clone(ability.Changes)
		for m, change := range ability.Changes {
			ability.Changes[m] = Change{unsided(change.Measure, scenarios),
				mean(func(w Worth) sim.Estimate { return w.Abilities[i].Changes[m].With }),
				mean(func(w Worth) sim.Estimate { return w.Abilities[i].Changes[m].Without }),
				mean(func(w Worth) sim.Estimate { return w.Abilities[i].Changes[m].Change })}
		}
		worth.Abilities = append(worth.Abilities, ability)
	}
	for i, pair := range first.Pairs {
		pair.Together = mean(func(w Worth) sim.Estimate { return w.Pairs[i].Together })
		pair.Synergy = mean(func(w Worth) sim.Estimate { return w.Pairs[i].Synergy })
		pair.Clear = pair.Synergy.Clear() && slices.ContainsFunc(scenarios, func(s Scenario) bool { return s.Pairs[i].Clear })
		worth.Pairs = append(worth.Pairs, pair)
	}
	if first.Tiers != nil {
		worth.Tiers = overallTiers(scenarios, mean)
	}
	return worth
}

// agreed is how many measures, from the first, two lists of changes have in common.
func agreed(a, b []Change) (n int) {
	for n < min(len(a), len(b)) && a[n].Measure.Metric == b[n].Measure.Metric && a[n].Measure.Creature == b[n].Measure.Creature {
		n++
	}
	return n
}

// unsided drops the name of the creature's side from a measure, unless every scenario has that name for it.
func unsided(y Yardstick, scenarios []Scenario) Yardstick {
	if y.Side == scenarios[0].Side && slices.ContainsFunc(scenarios, func(s Scenario) bool { return s.Side != y.Side }) {
		y.Side = ""
	}
	return y
}

// overallTiers ranks the abilities that the creature can take in every scenario.
func overallTiers(scenarios []Scenario, mean func(func(Worth) sim.Estimate) sim.Estimate) *Tiers {
	first := scenarios[0].Tiers
	tiers := &Tiers{Base: first.Base, Entries: []Entry{}, Skipped: slices.Clone(first.Skipped)}
	for _, entry := range first.Entries {
		place := func(w Worth) int {
			return slices.IndexFunc(w.Tiers.Entries, func(e Entry) bool { return e.String() == entry.String() })
		}
		if i := slices.IndexFunc(scenarios, func(s Scenario) bool { return place(s.Worth) < 0 }); i >= 0 {
			tiers.Skipped = append(tiers.Skipped, Skipped{entry.Named, "cannot be taken in " + scenarios[i].Name})
			continue
		}
		entry.Value = mean(func(w Worth) sim.Estimate { return w.Tiers.Entries[place(w)].Value })
		tiers.Entries = append(tiers.Entries, entry)
	}
	tiers.rank(scenarios[0].Measure)
	return tiers
}
