package d10

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// buildRules are the house rules for builds.
type buildRules struct {
	PickCap       int `key:"pick_cap" choices:"both,wide,narrow"`
	AttributeCost int `key:"attribute_cost" choices:"linear,rising"`
	// AttributeLimit is how far from 0 a starting character's attributes may be. At 0 it is the book's.
	AttributeLimit int  `key:"attribute_limit" range:"1,100"`
	IPAsXP         bool `key:"ip_as_xp"`
}

// The choices of pick_cap and attribute_cost.
const (
	bothCaps, wideCap, narrowCap = 0, 1, 2
	risingCost                   = 1
)

// purse is the part of a stat block that only the rules for builds read.
type purse struct {
	XP *int `key:"xp" range:"-10,1000000"`
	// Coins are those gained since it was made.
	Coins int `key:"coins" range:"0,1000000000"`
	// Permitted are the restricted abilities that the QuestMaster allows it.
	Permitted []source.Word `key:"permitted"`
	// Languages are the foreign ones that it is proficient in, each a skill of its own.
	Languages []source.Word `key:"languages"`
}

const (
	firstPoints, pointsAtLevel0, pointsPerLevel = 20, 7, 3
	pickCost                                    = 2
	startingLimit, highestAttribute             = 2, 4
	// wealth is the coins that an ability with that tag gives.
	wealth = 300
)

// auditor draws up the accounts of one build.
type auditor struct {
	*system
	c     *rules.Compiler
	built *rules.Creature
	block *block
	text  *source.Node
	picks []rules.Pick

	level, points int
	// firstTongue is 1 if only its list of languages makes it proficient in speaking, and tongues counts the rest of that list.
	firstTongue, tongues int
}

// audit fills in a creature's Ledger, and notes the rules for builds that it breaks.
func (s *system) audit(c *rules.Compiler, built *rules.Creature, b *block, text *source.Node, picks []rules.Pick) {
	for _, name := range b.Permitted {
		c.Catalog.Abilities.Resolve(name, c.Problems)
	}
	a := auditor{system: s, c: c, built: built, block: b, text: text, picks: picks}
	if a.learnLanguages(); !built.PC && b.Level == nil && b.XP == nil {
		return
	}
	a.settleLevel()
	picked := a.countPicks()
	a.spendPoints(picked.paid())
	a.limitAttributes()
	a.capPicks(picked)
	a.checkChoices()
	held, spare, worn := a.belongings()
	a.fillHands(held, spare)
	a.spendCoins(slices.Concat(held, spare, worn))
	a.note("pounds it can lift", liftingCapacity(built.Base(strength)), "")
	a.note("XP for defeating it", xpForDefeating(a.level), "")
}

// at is the place of a key of the stat block, or else of the block.
func (a *auditor) at(key string) source.Place { return cmp.Or(a.text.Get(key), a.text).At }

// breaks takes words that follow the creature's name. Only a player character is bound by the rules.
func (a *auditor) breaks(at source.Place, format string, args ...any) {
	if a.built.PC {
		a.built.Breaks(at, "%s %s", a.built.Name, fmt.Sprintf(format, args...))
	}
}

func (a *auditor) note(what string, amount int, detail string) {
	a.built.Ledger = append(a.built.Ledger, rules.Expense{What: what, Spent: amount, Detail: detail})
}

// liftingCapacity is in pounds.
func liftingCapacity(strength int) int { return max(200+60*strength, 0) }

// toReach is the experience that a level takes: XP, or under ip_as_xp the improvement points earned.
func (r buildRules) toReach(level int) int {
	if r.IPAsXP {
		return pointsPerLevel * (level - 1)
	}
	return 10*level*level - 10
}

// levelAt is the highest level that some experience reaches.
func (r buildRules) levelAt(xp int) int {
	if r.IPAsXP {
		return (xp + pointsPerLevel) / pointsPerLevel
	}
	return int(math.Sqrt(float64(xp+10) / 10))
}

// settleLevel takes the level as written, or else from experience, or else 1.
func (a *auditor) settleLevel() {
	xp, earned, spare := a.block.XP, 1, 0
	if xp != nil && a.IPAsXP {
		earned, spare = a.levelAt(max(*xp, 0)), max(*xp, 0)%pointsPerLevel
	} else if xp != nil {
		earned = a.levelAt(*xp)
	}
	a.level = *cmp.Or(a.block.Level, &earned)
	if xp != nil && a.level > earned {
		a.breaks(a.at("level"), "is level %d, but its xp of %d reaches only level %d", a.level, *xp, earned)
	}
	if a.points = firstPoints + pointsPerLevel*(a.level-1) + spare; a.level == 0 {
		a.points = pointsAtLevel0
	}
	next := fmt.Sprintf("the next at %d XP", a.toReach(a.level+1))
	if a.IPAsXP {
		next = fmt.Sprintf("the next at %d points earned", a.toReach(a.level+1))
	}
	a.note("level", a.level, next)
}

func (a *auditor) spendPoints(picks int) {
	onAttributes := 0
	for _, score := range a.block.scores() {
		onAttributes += a.costOf(score)
	}
	spent := onAttributes + pickCost*picks
	if a.built.Overspends("improvement points", spent, a.points, fmt.Sprintf("%d on attributes, %d on picks", onAttributes, pickCost*picks)) {
		a.breaks(a.at("level"), "spends %d improvement points, but has %d at level %d", spent, a.points, a.level)
	}
}

func (a *auditor) limitAttributes() {
	limit := cmp.Or(a.AttributeLimit, startingLimit)
	for attribute, score := range a.block.scores() {
		name := title(rules.Stat(attribute))
		if a.level <= 1 && max(score, -score) > limit {
			a.breaks(a.at("attributes"), "has %s %+d, but a starting character's attributes are from %+d to %+d", name, score, -limit, limit)
		} else if most := max(limit, highestAttribute); score > most {
			a.breaks(a.at("attributes"), "has %s %+d, but attributes go up to %+d", name, score, most)
		}
	}
}

// belongings are what is in its hands, what it could take up instead, and what it wears.
func (a *auditor) belongings() (held, spare, worn []gear) {
	var main gear
	if wielded := a.c.Wielded(a.block.Weapon, a.picks); wielded.Value != nil {
		main = readGear(a.c, wielded, weaponGear)
	}
	held = []gear{main, wear(a.c, a.block.OffHand, weaponGear)}
	// A shield that is both wielded and carried is one shield.
	if shield := wear(a.c, a.block.Shield, shieldGear); !slices.ContainsFunc(held, func(g gear) bool { return g.name.Is(shield.name.Text) }) {
		held = append(held, shield)
	}
	// A wand or the like fills one hand whatever its owner's Strength, as a shield does.
	for _, pick := range a.picks {
		if pick.Is("handheld") {
			held = append(held, gear{name: pick.Name(), kind: shieldGear})
		}
	}
	for _, text := range a.block.Spares {
		spare = append(spare, wear(a.c, text, weaponGear))
	}
	return held, spare, []gear{wear(a.c, a.block.Armour, armourGear)}
}

// handsFor is how many hands the creature needs for a thing.
func (a *auditor) handsFor(g gear) int {
	switch str := a.built.Base(strength); {
	case !g.name.Given() || g.isBody():
		return 0
	case g.kind == shieldGear:
		return 1
	case g.is("heavy"):
		return 2 - rules.Count(a.built.Base(size) > 0 && str >= 3)
	case g.is("medium"):
		return 1 + rules.Count(str < 0)
	default:
		return 1 + rules.Count(str < -2)
	}
}

func (a *auditor) fillHands(held, spare []gear) {
	for _, g := range slices.Concat(held, spare) {
		if str := a.built.Base(strength); g.kind == weaponGear && g.is("heavy") && !g.isBody() && str < 1 {
			a.breaks(g.name.At, "has Strength %+d, but %s is heavy and needs +1", str, g.name.Text)
		}
	}
	if hands, detail := itemise(held, a.handsFor); a.built.Overspends("hands", hands, 2, detail) {
		a.breaks(a.at("weapon"), "needs %d hands: %s", hands, detail)
	}
}

func (a *auditor) spendCoins(owned []gear) {
	scores := a.block.Attributes
	wits := scores.Int + scores.Cha + scores.Will
	coins := (6 + wits) * 20
	if a.level == 0 {
		coins = (3 + wits) * 5
	}
	coins = max(coins, 0) + a.block.Coins
	for _, pick := range a.picks {
		coins += wealth * rules.Count(pick.Is("wealth"))
	}
	if spent, detail := itemise(owned, func(g gear) int { return g.Coins }); a.built.Overspends("coins", spent, coins, detail) {
		a.breaks(a.at("coins"), "has gear worth %d coins, but only %d to spend", spent, coins)
	}
}

// itemise adds up what some gear takes, and lists the parts.
func itemise(items []gear, takes func(gear) int) (total int, detail string) {
	var parts []string
	for _, g := range items {
		if amount := takes(g); amount > 0 {
			total, parts = total+amount, append(parts, fmt.Sprintf("%d for %s", amount, g.name.Text))
		}
	}
	return total, strings.Join(parts, ", ")
}
