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
	"actions_left":   func(c *cause) int { return int(c.e.ActionsLeft) * Count(c.e.Actor() == c.self && c.e.acted > 0) },
	"moved_straight": func(c *cause) int { return int(c.e.Straight) * Count(c.e.Actor() == c.self) },
	"allies":         func(c *cause) int { return (c.self.Allies & c.e.Standing).Count() },
	"enemies":        func(c *cause) int { return (c.self.Enemies & c.e.Standing).Count() },
	"attacking":      func(c *cause) int { return Count(c.e.attack != nil && c.e.attack.Actor == c.self) },
	"defending":      func(c *cause) int { return Count(c.e.attack != nil && c.e.attack.Target == c.self) },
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
	subjects := []string{"self", "target", "attacker", "source", "attack", "weapon", "check", "uses"}
	switch i := s.Problems.Choose("name", word, subjects...); {
	case i < 0:
	case i <= int(theSource):
		if s.canSee(party(i), word) {
			return s.property(party(i), property)
		}
	case word.Is("weapon"):
		return s.weaponWord(property)
	case word.Is("uses"):
		return s.usesLeft(property)
	case word.Is("attack") && s.allowed&seesAttack != 0:
		return s.attackWord(property)
	case word.Is("check") && s.allowed&seesCheck != 0:
		return s.checkWord(property)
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
	case word.Is("distance") && s.terms.Field && s.allowed&(seesTarget|seesAttacker) != 0:
		return &Expr{needs: needsOther, eval: func(c *cause) int { return c.self.Steps(c.other.Square) * FeetPerSquare }}
	}
	if read, known := lookUp(plainNames, word); known {
		return reads(read)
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

func (c *Compiler) properties() map[string]Property {
	if c.allProperties == nil {
		c.allProperties = map[string]Property{
			"wounds": {Read: (*Fighter).AllWounds},
			"health": {Read: (*Fighter).Health},
			"max_health": {Read: func(f *Fighter) int {
				unhurt := math.MaxInt
				for track := range ones(f.threatened) {
					unhurt = min(unhurt, f.HealthOn(Track(track))+int(f.Wounds[track]))
				}
				return unhurt
			}},
		}
		maps.Copy(c.allProperties, c.terms.Properties)
	}
	return c.allProperties
}

func (s *scope) property(whose party, word source.Word) *Expr {
	word = s.word(word)
	property, known := lookUp(s.properties(), word)
	switch {
	case known:
	case s.namesStatus(word.Text):
		named := s.statusesNamed(word.Text)
		property.Read = func(f *Fighter) (stacks int) {
			for index := range ones(f.statuses & *named) {
				stacks += int(f.slots[index].stacks)
			}
			return stacks
		}
	default:
		s.unknownName("name", word, append(names(s.properties()), s.Catalog.Statuses.Names()...))
		return constant(0)
	}
	read := property.Read
	if property.Fixed != nil {
		if whose == itself && s.creature != nil {
			return constant(property.Fixed(s.creature))
		}
		read = func(f *Fighter) int { return property.Fixed(f.Creature) }
	}
	if whose == itself {
		return reads(func(c *cause) int { return read(c.self) })
	}
	x := &Expr{eval: func(c *cause) int { return read(whose.of(c)) }}
	if whose != theSource {
		x.needs = needsOther
	}
	// An enemy's health is its health against this fighter.
	if unhurt := word.Is("max_health"); unhurt || word.Is("health") {
		x.eval = func(c *cause) int {
			f, track := whose.of(c), c.self.Aim()
			if c.self.Enemies&f.Bit == 0 {
				return read(f)
			}
			return max(f.HealthOn(track)+int(f.Wounds[track])*Count(unhurt), 0)
		}
	}
	return x
}

func (s *scope) weaponWords() map[string]func(w *Weapon) int {
	words := map[string]func(w *Weapon) int{
		"melee":  func(w *Weapon) int { return Count(!w.Ranged) },
		"ranged": func(w *Weapon) int { return Count(w.Ranged) },
	}
	for i, tag := range s.terms.WeaponTags {
		words[tag] = func(w *Weapon) int { return int(w.Tags >> i & 1) }
	}
	return words
}

func (s *scope) weaponWord(word source.Word) *Expr {
	read, known := find(s.Problems, "kind of weapon", s.weaponWords(), s.word(word))
	of := func(c *Creature) int {
		if !known || c.Weapon == nil {
			return 0
		}
		return read(c.Weapon)
	}
	if s.creature != nil {
		return constant(of(s.creature))
	}
	return readsKey(func(c *cause) int { return of(c.self.Creature) })
}

func (s *scope) attackWord(word source.Word) *Expr {
	words := map[string]func(e *Encounter, a *Attack) int{
		"hit":      func(_ *Encounter, a *Attack) int { return Count(a.Hit) },
		"critical": func(_ *Encounter, a *Attack) int { return Count(a.Critical) },
		"fumble":   func(_ *Encounter, a *Attack) int { return Count(a.Fumble) },
		"damage":   func(_ *Encounter, a *Attack) int { return a.Damage },
		"die":      func(_ *Encounter, a *Attack) int { return a.Natural },
		"total":    func(_ *Encounter, a *Attack) int { return a.Total },
		"margin":   func(_ *Encounter, a *Attack) int { return a.Margin },
	}
	for name, read := range s.weaponWords() {
		words[name] = func(_ *Encounter, a *Attack) int { return read(a.Weapon) }
	}
	maps.Copy(words, s.terms.AttackWords)
	word = s.word(word)
	read, known := find(s.Problems, "fact about an attack", words, word)
	if !known {
		return constant(0)
	}
	s.noteFaces(word)
	return readsKey(func(c *cause) int {
		if c.e.attack == nil {
			return 0
		}
		return read(c.e, c.e.attack)
	})
}

func (s *scope) checkWord(word source.Word) *Expr {
	read, known := find(s.Problems, "fact about a check", map[string]func(c *cause) int{
		"total":  func(c *cause) int { return c.check.Total },
		"margin": func(c *cause) int { return c.check.Margin },
		"levels": func(c *cause) int { return c.check.Levels },
	}, word)
	if !known {
		return constant(0)
	}
	s.noteFaces(word)
	return readsKey(read)
}

func (s *scope) noteFaces(word source.Word) {
	s.fight.readsFaces = s.fight.readsFaces || word.Is("die") || word.Is("total") || word.Is("margin")
}

func (s *scope) usesLeft(word source.Word) *Expr {
	if !s.Catalog.Abilities.Has(word.Text) {
		s.unknownName("ability", word, s.Catalog.Abilities.Names())
	}
	// Looked up by creature once all its abilities are compiled, as a status may be on anybody.
	owned := s.abilitiesNamed(word.Text)
	return reads(func(c *cause) int {
		if ability := (*owned)[c.self.Creature.Index]; ability != nil {
			return c.self.UsesLeft(ability)
		}
		return 0
	})
}
