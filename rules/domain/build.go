package domain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// auditor draws up the accounts of one build.
type auditor struct {
	*block
	built *rules.Creature
	text  *source.Node
	// level is the one that it is built to.
	level int
}

// audit fills in a player character's Ledger, and notes the rules for builds that it breaks.
func (s *system) audit(built *rules.Creature, b *block, text *source.Node, carried []item) {
	if !built.PC {
		return
	}
	a := auditor{b, built, text, *cmp.Or(b.Level, &s.StartingLevel)}
	a.spendPoints()
	a.pairTraits()
	a.allotSkills()
	a.accountFor(carried)
	a.carry(carried)
}

// fault takes the key of the stat block that is at fault, and words that follow the creature's name.
func (a *auditor) fault(key, format string, args ...any) {
	a.built.Breaks(cmp.Or(a.text.Get(key), a.text).At, "%s %s", a.built.Name, fmt.Sprintf(format, args...))
}

func (a *auditor) spendPoints() {
	scores, spent := a.Attributes, a.characterLevel()
	detail := fmt.Sprintf("Body %d + Mind %d + Will %d + Strengths %d - Weaknesses %d", scores.Body, scores.Mind, scores.Will, len(a.Strengths), len(a.Weaknesses))
	if a.built.Overspends("character level", spent, a.level, detail) {
		a.fault("attributes", "spends %d points on attributes and unpaired Strengths, but has %d at level %[2]d", spent, a.level)
	}
}

func (a *auditor) pairTraits() {
	pairs := min(len(a.Strengths), len(a.Weaknesses))
	switch {
	case a.built.Overspends("pairs of traits", pairs, a.level, ""):
		a.fault("strengths", "has %d pairs of a Strength and a Weakness, but may have %d at level %[2]d", pairs, a.level)
	case pairs == 0:
		a.fault("strengths", "needs at least one pair of a Strength and a Weakness")
	}
	if len(a.Weaknesses) > len(a.Strengths) {
		a.fault("weaknesses", "has more Weaknesses than Strengths; a Weakness comes only in a pair, and buys no points")
	}
}

// allotSkills lets each point of experience account for the skill level that earned it.
func (a *auditor) allotSkills() {
	extra := 0
	for _, entry := range a.Skills {
		extra += max(entry.Value.Level-1, 0)
	}
	if a.built.Overspends("skill levels above 1", extra, a.level+a.XP, "") {
		a.fault("skills", "has %d skill levels above 1, but may have %d", extra, a.level+a.XP)
	}
}

// accountFor matches the items, best first, with the rewards and the one starting item at +0. Items of the same
// bonus can be traded, so only the bonuses matter.
func (a *auditor) accountFor(carried []item) {
	carried = slices.SortedStableFunc(slices.Values(carried), func(x, y item) int { return y.Bonus - x.Bonus })
	allowed := slices.Sorted(slices.Values(append([]int{0}, a.Rewards...)))
	var names []string
	for _, it := range carried {
		names = append(names, fmt.Sprintf("%s %+d", it.name.Text, it.Bonus))
	}
	a.built.Overspends("items", len(carried), len(allowed), strings.Join(names, ", "))
	for _, it := range carried {
		if last := len(allowed) - 1; last >= 0 && allowed[last] >= it.Bonus {
			allowed = allowed[:last]
		} else {
			a.built.Breaks(it.name.At, "%s starts with one item at +0, and none of its `rewards` accounts for %s %+d", a.built.Name, it.name.Text, it.Bonus)
		}
	}
}

func (a *auditor) carry(carried []item) {
	var counts [domainCount]int
	for _, it := range carried {
		counts[a.domainOf(it)]++
	}
	for domain, score := range a.scores() {
		if counts[domain] > 0 && a.built.Overspends(domains[domain]+" items carried", counts[domain], score, "") {
			a.fault("equipment", "carries %d %s items, but its %s of %d allows only %[4]d", counts[domain], domains[domain], attributes[domain], score)
		}
	}
}
