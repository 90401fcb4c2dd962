package rules

import (
	"regexp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

type applying struct {
	to     recipients
	status *Status
	ends   ending
	rounds *Expr
	// count is how many stacks it adds, and by whom it counts as coming from.
	count *Expr
	by    party
}

var endingNames = map[string]ending{"end-of-next-turn": withNextTurn, "start-of-next-turn": afterRounds,
	"end-of-encounter": never, "short-rest": withShortRest, "long-rest": withLongRest, "removed": whenRemoved}

type applyText struct {
	recipientsText
	statusText
	Status source.Word `key:"status"`
	For    source.Word `key:"for"`
	Until  source.Word `key:"until"`
	By     source.Word `key:"by"`
	Count  source.Word `key:"count"`
}

func (s *scope) apply(text source.Field) effect {
	keys := decode[applyText](s, text, "status")
	a := &applying{to: s.recipients(keys.recipientsText, text.Name.At, ""), status: s.statusOf(keys.Status, keys.statusText, text),
		rounds: constant(0), count: constant(1), by: s.one(keys.By, text)}
	if keys.Count.Given() {
		a.count = s.amount(keys.Count)
	}
	if a.status.helpful() {
		s.aimAt(a.to, AtAlly)
	} else {
		s.aimAt(a.to, AtEnemy)
	}
	s.duration(a, s.word(keys.For), s.word(keys.Until))
	a.status.outlasts = a.status.outlasts || a.ends >= withShortRest
	s.warnIfFutile(a, text.Name.At)
	return a
}

// one compiles a party that has to be a single creature, which is the owner if the word is not given.
func (s *scope) one(word source.Word, text source.Field) party {
	p := s.recipients(recipientsText{To: word}, text.Name.At, "self").party
	if p > theAlly {
		s.Problems.Add(word.At, "this has to be one creature, not a group")
		return itself
	}
	return p
}

// warnIfFutile knows the commonest slip: one round on oneself ends just as one's next turn starts.
func (s *scope) warnIfFutile(a *applying, at source.Place) {
	if a.ends != afterRounds || !a.rounds.fixed() || s.unreachable {
		return
	}
	status := a.status
	onlyAtTurnStart := status.triggers == TurnStart && status.flags == 0 && len(status.constant)+len(status.conditional) == 0
	switch own := a.rounds.value == 1 && a.to.party == itself && a.by == itself; {
	case a.rounds.value <= 0:
		s.Problems.Warn(at, "this lasts for no rounds at all, so it does nothing")
	case own && status.flags&(CannotAct|LosesTurn) != 0 && status.flags&Absent == 0:
		s.Problems.Warn(at, "1 round on oneself ends as one's next turn starts, so %s will not cost that turn; write until: end-of-next-turn", status.Name)
	case own && slices.ContainsFunc(status.constant, func(m *modifier) bool { return m.stats == 1<<Actions }):
		s.Problems.Warn(at, "actions are counted as a turn starts, just after 1 round on oneself has ended, so this changes none; write until: end-of-next-turn")
	case own && onlyAtTurnStart:
		s.Problems.Warn(at, "1 round on oneself ends just before the turn-start rules of %s would run, so it does nothing; write 2 rounds", status.Name)
	}
}

var lengthText = regexp.MustCompile(`(?i)^(.+?)\s+(?:(rounds?)|minutes?)$`)

const roundsPerMinute = 10

func (s *scope) duration(a *applying, length, until source.Word) {
	switch parts := lengthText.FindStringSubmatch(length.Text); {
	case length.Given() && until.Given():
		s.Problems.Add(until.At, "give `for` or `until`, but not both")
	case until.Given():
		a.ends, _ = find(s.Problems, "end", endingNames, until)
		if a.rounds = constant(Count(a.ends == afterRounds)); a.ends == withNextTurn {
			s.fight.turnBound |= 1 << a.status.index
		}
	case length.Is("day"):
		a.ends = withLongRest
	case !length.Given() || length.Is("encounter"):
	case parts == nil:
		s.Problems.Add(length.At, "write a duration as in `2 rounds`, `d4 rounds`, `1 minute`, `encounter` or `day`")
	default:
		a.ends, a.rounds = afterRounds, s.amount(source.Word{Text: parts[1], At: length.At})
		if parts[2] == "" {
			a.rounds = operate("*", a.rounds, constant(roundsPerMinute))
			a.rounds.text = length.Text
		}
	}
}

func (a *applying) happen(c *cause) {
	bearers, from := a.to.find(c)&c.e.Standing, a.by.of(c)
	if bearers == 0 || from == nil || !c.has(a.rounds.needs|a.count.needs) {
		return
	}
	duration, origin := Duration{a.ends, a.rounds.reckon(c, c.why)}, c.ability
	if c.owner != from {
		origin = noAbility
	}
	for range min(a.count.reckon(c, c.why), a.status.maxStacks) {
		for f := range c.e.Each(bearers) {
			c.e.apply(from, f, a.status, duration, origin)
		}
	}
}

func (a *applying) matters(c *cause) bool {
	from := a.by.of(c)
	if from == nil || !c.has(a.rounds.needs|a.count.needs) || !a.count.rolls && a.count.of(c) < 1 {
		return false
	}
	// A rolled duration is taken at its least, so a status is not renewed on the off chance.
	duration := Duration{a.ends, 1}
	if !a.rounds.rolls {
		duration.rounds = a.rounds.of(c)
	}
	for f := range c.e.Each(a.to.find(c) & c.e.Standing) {
		if f.immune&a.status.Tags.Bits() == 0 && c.e.applied(from, f, a.status, duration, noAbility) != f.slots[a.status.index] {
			return true
		}
	}
	return false
}

func (a *applying) routine() bool {
	return a.to.routine() && a.rounds.isKeyed() && a.count.fixed() && a.by <= theAttacker
}

// removing ends the statuses of one name; or else the first that an enemy of the owner's applied, and that has a
// tag or came of an ability with it.
type removing struct {
	from     recipients
	statuses *uint64
	tags     uint64
	upToRank *Expr
}

type removeText struct {
	From     source.Word   `key:"from"`
	Within   source.Word   `key:"within"`
	Status   source.Word   `key:"status"`
	Tags     []source.Word `key:"tag"`
	UpToRank source.Word   `key:"up_to_rank"`
}

func (s *scope) remove(text source.Field) effect {
	keys := decode[removeText](s, text, "status")
	r := &removing{from: s.recipients(recipientsText{keys.From, keys.Within}, text.Name.At, "self"), upToRank: constant(maxValue)}
	switch name := s.word(keys.Status); {
	case keys.Tags != nil && !name.Given():
		r.tags, s.traced = s.tagBits(keys.Tags), append(s.traced, new(^uint64(0)))
	case name.Is("this") && s.status != nil:
		r.statuses = new(uint64(1) << s.status.index)
	case keys.Tags != nil:
		s.Problems.Add(name.At, "remove a status by name or by tag, but not both")
	default:
		if r.statuses = s.statusesNamed(name.Text); s.required(name, "status", text) && !s.namesStatus(name.Text) {
			s.Problems.Unknown("status", name, s.Catalog.Statuses.Names())
		}
	}
	if keys.UpToRank.Given() {
		inner := *s
		inner.allowed &^= seesDice
		r.upToRank = inner.amount(keys.UpToRank)
	}
	s.aimAt(r.from, AtAlly)
	return r
}

func (r *removing) doomed(c *cause, f *Fighter) uint64 {
	if r.statuses != nil {
		return f.statuses & *r.statuses
	}
	for index := range ones(f.statuses) {
		s := f.slots[index]
		origin, hostile := c.e.Fight.bygoneOf(s.giver), (c.self.Allies|c.self.Bit)>>s.source&1 == 0
		if s.gone() {
			hostile = origin.hostile == (c.self.Side == 0)
		}
		if (origin.tags.Bits()|c.e.Fight.statuses[index].Tags.Bits())&r.tags != 0 && hostile && s.ends != onLeaving && origin.rank <= r.upToRank.of(c) {
			return 1 << index
		}
	}
	return 0
}

func (r *removing) happen(c *cause) {
	for f := range c.e.Each(r.from.find(c)) {
		for index := range ones(r.doomed(c, f)) {
			c.e.remove(f, c.e.Fight.statuses[index])
		}
	}
}

func (r *removing) matters(c *cause) bool {
	for f := range c.e.Each(r.from.find(c)) {
		if r.doomed(c, f) != 0 {
			return true
		}
	}
	return false
}
