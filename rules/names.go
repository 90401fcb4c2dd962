package rules

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// scope is what the names in one ability, status or script mean.
type scope struct {
	*Compiler
	// creature is whose rules these are; nil in a status, which anybody may bear.
	creature *Creature
	why      string
	rank     int
	params   map[string]*param
	allowed  sees
	// status is set inside a status, and ability inside an ability.
	status  *Status
	ability *Ability
	// when is the trigger of the rule being compiled; 0 for a rule that holds all the time.
	when Triggers
	// unreachable is set inside a rule that can never run, which is compiled for its faults alone.
	unreachable bool
	// spending is set in a script's condition for spending something.
	spending bool
	// wielding is the weapon whose rules these are, if its owner has others.
	wielding *Weapon
}

type param struct {
	name, value source.Word
	used        bool
}

// sees are the things that a rule can refer to, which depend on its trigger.
type sees uint8

const (
	seesTarget sees = 1 << iota
	seesAttacker
	seesAttack
	seesCheck
	seesDice
	seesDamage
	seesAlly
)

// word returns the value of the parameter that a word names, or else the word itself.
func (s *scope) word(word source.Word) source.Word {
	if p := s.params[source.Key(word.Text)]; p != nil {
		p.used = true
		return p.value
	}
	return word
}

func reads(read func(c *cause) int) *Expr { return &Expr{eval: read} }

func readsKey(read func(c *cause) int) *Expr { return &Expr{eval: read, keyed: true} }

// plainNames are the names without a dot that mean the same everywhere.
var plainNames = map[string]func(c *cause) int{
	"actions_left":     func(c *cause) int { return int(c.e.ActionsLeft) * Count(c.e.Actor() == c.self && c.e.acted > 0) },
	"moved_straight":   func(c *cause) int { return int(c.e.Straight) * Count(c.e.Actor() == c.self) },
	"allies":           func(c *cause) int { return (c.self.Allies & c.e.Standing).Count() },
	"adjacent_enemies": func(c *cause) int { return (c.self.Enemies & c.self.Adjacent & c.e.Standing).Count() },
	"enemies":          func(c *cause) int { return (c.self.Enemies & c.e.Standing).Count() },
	"in_reach":         inReach,
	"nearest_enemy":    nearestEnemy,
	"attacking":        func(c *cause) int { return Count(c.e.attack != nil && c.e.attack.Actor == c.self) },
	"defending":        func(c *cause) int { return Count(c.e.attack != nil && c.e.attack.Target == c.self) },
}

func (s *scope) name(word source.Word) *Expr {
	if p := s.params[source.Key(word.Text)]; p != nil {
		inner := *s
		inner.params = nil
		return inner.expression(s.word(word), false)
	}
	subject, rest, dotted := strings.Cut(word.Text, ".")
	if !dotted {
		return s.plainName(word)
	}
	property := source.Word{Text: rest, At: word.At.Shift(len([]rune(subject)) + 1)}
	word.Text = subject
	if read, known := lookUp(s.terms.Subjects, word); known {
		return s.read(itself, read(s.Compiler, s.word(property)))
	}
	subjects := []string{"self", "target", "attacker", "source", "ally", "attack", "weapon", "check", "uses", "roll", "damage", "scene", "house", "harms",
		"allies", "enemies", "caught"}
	switch i := s.Problems.Choose("name", word, append(subjects, names(s.terms.Subjects)...)...); {
	case i < 0:
	case i <= int(theAlly):
		if s.canSee(party(i), word) {
			return s.property(party(i), property)
		}
	case word.Is("allies"), word.Is("enemies"):
		return s.total(word.Is("allies"), property)
	case word.Is("caught"):
		return s.caughtWord(word, property)
	case word.Is("weapon"):
		return s.weaponWord(property)
	case word.Is("uses"):
		return s.usesLeft(property)
	case word.Is("roll"):
		return s.rollWord(property)
	case word.Is("scene"):
		return constant(Count(s.InScene(s.word(property))))
	case word.Is("house"):
		value, _ := find(s.Problems, "house rule", s.terms.House, property)
		return constant(value)
	case word.Is("attack") && s.allowed&seesAttack != 0:
		return s.attackWord(property)
	case word.Is("harms") && s.allowed&seesAttack != 0:
		track := s.track(property)
		return readsKey(func(c *cause) int { return Count(c.e.attack != nil && c.e.attack.Weapon.Track == track) })
	case word.Is("check") && s.allowed&seesCheck != 0:
		return s.checkWord(property)
	case word.Is("damage") && s.allowed&seesDamage != 0:
		return s.damageWord(property)
	default:
		s.Problems.Add(word.At, "there is no %s here to look at", subjects[i])
	}
	return constant(0)
}

func (s *scope) plainName(word source.Word) *Expr {
	switch {
	case word.Is("true"), word.Is("false"):
		return &Expr{value: Count(word.Is("true")), truth: true}
	case word.Is("rank") && s.rank > 0:
		return constant(s.rank)
	case word.Is("round"):
		s.fight.horizon = math.MaxInt32
		return &Expr{round: true, eval: func(c *cause) int { return int(c.e.Round) }}
	case word.Is("stacks") && s.status != nil:
		return &Expr{needs: needsStacks, eval: func(c *cause) int { return int(c.slot.stacks) }}
	case word.Is("from_source") && s.status != nil:
		s.status.credits = true
		return reads(func(c *cause) int { return Count(c.other != nil && c.other == theSource.of(c)) })
	case word.Is("hit_chance") && s.allowed&(seesTarget|seesAttacker) != 0:
		return s.hitChance()
	case word.Is("reachable") && s.allowed&(seesTarget|seesAttacker) != 0:
		return &Expr{needs: needsOther, eval: func(c *cause) int { return Count(c.e.Targets(c.self)&c.other.Bit != 0) }}
	case word.Is("distance") && s.terms.Field && s.allowed&(seesTarget|seesAttacker) != 0:
		return &Expr{needs: needsOther, eval: func(c *cause) int { return c.self.Steps(c.other.Square) * FeetPerSquare }}
	}
	if read, known := lookUp(plainNames, word); known {
		return &Expr{eval: read, keyed: word.Is("attacking") || word.Is("defending")}
	}
	known := append(names(plainNames), "round")
	for _, key := range names(s.params) {
		known = append(known, s.params[key].name.Text)
	}
	if _, personal := lookUp(s.properties(), word); personal {
		s.Problems.Add(word.At, "whose %s? Write self.%[1]s or target.%[1]s", word.Text)
	} else {
		s.unknownName("name", word, known)
	}
	return constant(0)
}

// unknownName knows the commonest cause: names may hold hyphens, so a minus sign needs its spaces.
func (s *scope) unknownName(what string, word source.Word, known []string) {
	for i, r := range word.Text {
		if left := (source.Word{Text: word.Text[:i]}); r == '-' && slices.ContainsFunc(known, left.Is) {
			s.word(left)
			s.Problems.Add(word.At, "unknown %s %q; to subtract, put spaces round the minus: %s - %s", what, word.Text, left.Text, word.Text[i+1:])
			return
		}
	}
	s.Problems.Unknown(what, word, known)
}

func lookUp[V any](table map[string]V, word source.Word) (value V, known bool) {
	key := source.Key(word.Text)
	if value, known = table[key]; !known {
		value, known = table[strings.ReplaceAll(key, "-", "_")]
	}
	return value, known
}

func names[V any](table map[string]V) []string { return slices.Sorted(maps.Keys(table)) }

// find is lookUp for a word that has to be known.
func find[V any](problems *source.Problems, what string, table map[string]V, word source.Word) (V, bool) {
	value, known := lookUp(table, word)
	if !known {
		problems.Unknown(what, word, names(table))
	}
	return value, known
}
