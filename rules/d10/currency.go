package d10

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
)

// costOf is the improvement points that an attribute costs in all.
func (s *system) costOf(score int) int {
	switch {
	case score < 0:
		return score
	case s.AttributeCost == risingCost:
		return score * (score + 1)
	}
	return 2 * score
}

// Currency implements rules.Merchant.
func (s *system) Currency() rules.Currency {
	// The scale goes past what a character may have, as that is where a strong ability is found out.
	const reach, lowest = 4, -3
	scale := func(score int) (least, most int) { return min(score, max(score-reach, lowest)), score + reach }
	ware := func(name, short string, niche bool) rules.Ware {
		return rules.Ware{Name: name, Paths: []string{"attributes." + short, "attributes." + name}, Niche: niche, Cost: s.costOf, Scale: scale}
	}
	return rules.Currency{Name: "improvement points", Charge: charge, Wares: []rules.Ware{
		ware("Strength", "str", false), ware("Agility", "agi", false), ware("Stamina", "sta", false),
		ware("Dexterity", "dex", true), ware("Intelligence", "int", true), ware("Will", "will", true), ware("Charisma", "cha", true),
	}}
}

// charge counts the free picks of a drawback against its price.
func charge(p rules.Pick) int {
	switch {
	case isFree(p):
		return 0
	case slices.ContainsFunc(earmarks, func(e earmark) bool { return p.Is(e.giver) }):
		return pickCost * p.Rank()
	}
	return pickCost * (p.Rank() - p.FreePicks())
}
