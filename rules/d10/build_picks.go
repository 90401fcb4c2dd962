package d10

import (
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

const (
	startingProficiencies = 4
	// One pick in every mundaneShare is a mundane skill.
	mundaneShare = 4
)

// pickCount is the picks of a build that are paid for, and those that are free. Each rank is one.
type pickCount struct{ abilities, proficiencies, free int }

func (p pickCount) paid() int { return p.abilities + p.proficiencies }

// earmark says that the free picks of an ability with one tag are only for those with another, and from what level.
type earmark struct {
	giver, taker string
	level        int
}

var earmarks = []earmark{{"spell-learning", "spell", 2}, {"unarmed-training", "unarmed-only", 0}}

// bought leaves out what comes with something else, and what anybody has.
func (a *auditor) bought() []rules.Pick {
	return slices.DeleteFunc(slices.Clone(a.picks), isFree)
}

func isFree(p rules.Pick) bool { return p.Included() || p.Common() }

// countPicks spends the free picks in the way that is best for the build.
func (a *auditor) countPicks() pickCount {
	count := pickCount{proficiencies: len(a.block.Proficient) + a.firstTongue + a.tongues}
	given, wanted := make([]int, len(earmarks)), make([]int, len(earmarks))
	open, drawbacks := 0, 0
	for _, pick := range a.bought() {
		if pick.Is("proficiency") {
			count.proficiencies += pick.Rank()
			continue
		}
		count.abilities += pick.Rank()
		if i := slices.IndexFunc(earmarks, func(e earmark) bool { return pick.Is(e.giver) }); i >= 0 {
			given[i] += pick.FreePicks() * rules.Count(a.level >= earmarks[i].level)
		} else if pick.FreePicks() > 0 {
			open, drawbacks = open+pick.FreePicks(), drawbacks+pick.Rank()
		} else if learnt := a.built.Ability(pick.Name().Text); learnt != nil {
			if i := slices.IndexFunc(earmarks, func(e earmark) bool { return learnt.Tags.Is(e.taker) }); i >= 0 {
				wanted[i] += pick.Rank()
			}
		}
	}
	waive := func(picks *int, number int) int {
		*picks, count.free = *picks-number, count.free+number
		return number
	}
	for i := range earmarks {
		waive(&count.abilities, min(given[i], wanted[i]))
	}
	// A drawback is paid for, so that it cannot be its own free pick.
	open -= waive(&count.abilities, min(open, count.abilities-drawbacks))
	waive(&count.proficiencies, min(open, count.proficiencies))
	return count
}

func (a *auditor) capPicks(count pickCount) {
	wide, narrow := 2*a.level+4, a.level+2
	most, detail := wide, ""
	if a.PickCap == narrowCap {
		most = narrow
	}
	if count.free > 0 {
		detail = fmt.Sprintf("and %d free", count.free)
	}
	if a.built.Overspends("picks", count.paid(), most, detail) {
		a.breaks(a.at("abilities"), "has %d picks (each rank, lore and proficiency is one), but level %d allows %d", count.paid(), a.level, most)
	}
	if a.PickCap == bothCaps && a.built.Overspends("picks other than proficiencies", count.abilities, narrow, "") {
		a.breaks(a.at("abilities"), "has %d picks other than proficiencies, but level %d allows %d (the house rule pick_cap: wide lifts this)",
			count.abilities, a.level, narrow)
	}
	trained, mundane := a.tongues, a.tongues
	for _, skill := range a.creatures[a.built.Index].trained {
		trained++
		mundane += rules.Count(skill >= concentration)
	}
	if a.level > 1 {
		a.note("proficiencies", trained, "")
	} else if a.built.Overspends("proficiencies", trained, startingProficiencies, "") {
		a.breaks(a.at("proficient"), "has %d proficiencies, but a starting character can have %d", trained, startingProficiencies)
	}
	quota := count.paid() / mundaneShare
	if a.note("mundane proficiencies", mundane, fmt.Sprintf("at least %d", quota)); mundane < quota {
		a.breaks(a.at("proficient"), "needs a mundane proficiency, such as perception, for every fourth pick: %d for its %d picks, and it has %d",
			quota, count.paid(), mundane)
	}
}

// checkChoices looks for picks that are not open to the creature.
func (a *auditor) checkChoices() {
	var specialised []source.Word
	for _, pick := range a.bought() {
		name := pick.Name()
		if pick.Is("restricted") && !slices.ContainsFunc(a.block.Permitted, func(w source.Word) bool { return w.Is(name.Text) }) {
			a.breaks(name.At, "has %s, which is restricted; if the QuestMaster allows it, list it under `permitted`", name.Text)
		}
		if skill := pick.Param("skill"); pick.Is("speciality") && skill.Given() {
			if slices.ContainsFunc(specialised, func(w source.Word) bool { return w.Is(skill.Text) }) {
				a.breaks(name.At, "specialises in %s twice", skill.Text)
			}
			specialised = append(specialised, skill)
		}
	}
}

// anyLanguage is the tag of a creature that speaks some foreign language.
const anyLanguage = "any-language"

// learnLanguages makes the creature proficient in speaking, and tags it with each language, for the rules that ask.
func (a *auditor) learnLanguages() {
	own, spoken := &a.creatures[a.built.Index], []string{anyLanguage}
	for _, name := range a.block.Languages {
		if slices.ContainsFunc(spoken, name.Is) {
			a.c.Problems.Add(name.At, "%s is listed twice; proficiency counts once", name.Text)
		}
		spoken = append(spoken, source.Key(name.Text))
	}
	if !slices.Contains(own.trained, language) {
		if len(a.block.Languages) == 0 {
			return
		}
		own.trained, a.firstTongue = append(own.trained, language), 1
		a.built.Add("proficient", proficiency, language)
	}
	a.tongues = max(len(a.block.Languages)-1, 0)
	a.built.Tags, a.c.Terms().Tags = a.c.Tags(a.block.Tags, spoken...), append(a.c.Terms().Tags, spoken...)
}
