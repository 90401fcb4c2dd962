package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// meter is a counter with a name, which every fighter has: a combo, charges, temporary health.
type meter struct {
	name       source.Word
	start, max int
	// lasts is how long its value outlives an encounter.
	lasts Period
	// gained and spent tell whether any rule raises it, and any needs it.
	gained, spent bool
}

type meterText struct {
	About string `key:"about"`
	Start int    `key:"start" range:"0,1000000"`
	Max   int    `key:"max" range:"1,1000000"`
	Lasts int    `key:"lasts" choices:"encounter,day"`
}

// temporaryHealth is the meter that takes damage first.
const temporaryHealth = "temporary-health"

// meter finds the counter of that name, which any ability or status may have declared; -1 if none has.
func (c *Compiler) meter(name source.Word) int {
	if i := slices.IndexFunc(c.fight.meters, func(m meter) bool { return m.name.Is(name.Text) }); i >= 0 {
		return i
	}
	text, found := meterText{Max: source.MaxNumber}, name.Is(temporaryHealth)
	if found {
		c.fight.shield, c.fight.intercepts = len(c.fight.meters), true
	}
	// The last is the nearest to the scenario, whose own definitions hide those that are built in.
	for _, declared := range slices.Backward(c.declared("counters")) {
		if written := declared.Get(name.Text); written != nil && !found {
			source.Decode(written, &text, c.Problems)
			found = true
		}
	}
	if !found {
		return -1
	}
	c.fight.meters = append(c.fight.meters, meter{name: name, start: min(text.Start, text.Max), max: text.Max, lasts: PerEncounter + Period(text.Lasts)})
	return len(c.fight.meters) - 1
}

func (c *Compiler) meterNames() []string {
	known := append(names(c.terms.Counters), temporaryHealth)
	for _, declared := range c.declared("counters") {
		known = append(known, declared.Keys()...)
	}
	return known
}

// checkMeters reads the counters that a definition declares, and refuses one that another declares differently.
func (c *Compiler) checkMeters(declared source.Map[meterText]) {
	for _, own := range declared {
		if _, taken := lookUp(c.properties(), own.Name); taken || c.Catalog.Statuses.Has(own.Name.Text) {
			c.Problems.Add(own.Name.At, "%s is already the name of something else that follows self.", own.Name.Text)
		} else if m := c.fight.meters[c.meter(own.Name)]; m.max != cmp.Or(own.Value.Max, source.MaxNumber) || m.start != min(own.Value.Start, m.max) {
			c.Problems.Add(own.Name.At, "another ability or status declares the counter %s differently; rename one, or make them agree", own.Name.Text)
		}
	}
}

// stock is something that a fighter has some of, and can gain or spend: a token, a meter or one of the game's counters.
type stock struct {
	name           string
	token          Tokens
	meter, counter int
}

func (s *scope) stock(name source.Word, alsoKnown ...string) (stock, bool) {
	name = s.word(name)
	k := stock{name: name.Text, meter: -1, counter: -1}
	if token, known := lookUp(map[string]Tokens{"boon": Boon, "bane": Bane}, name); known {
		if k.token = token; !s.terms.Tokens {
			s.Problems.Add(name.At, "this system has no boons or banes")
		}
	} else if counter, known := lookUp(s.terms.Counters, name); known {
		k.counter = counter
	} else if k.meter = s.meter(name); k.meter < 0 {
		s.Problems.Unknown("counter", name, slices.Concat(s.meterNames(), []string{"boon", "bane"}, alsoKnown))
		return k, false
	}
	return k, true
}

func (k *stock) held(f *Fighter) int {
	switch {
	case k.meter >= 0:
		return int(f.meters[k.meter])
	case k.counter >= 0:
		return int(f.Counters[k.counter])
	}
	return Count(f.Tokens&k.token != 0)
}

// after is how much a fighter would hold with some added, or taken away.
func (k *stock) after(e *Encounter, f *Fighter, change int) int {
	most := source.MaxNumber
	switch {
	case k.token != 0:
		most = 1
	case k.meter >= 0 && k.meter == e.Fight.shield && change > 0:
		// Temporary health does not add up: the greater stands.
		return min(max(k.held(f), change), most)
	case k.meter >= 0:
		most = e.Fight.meters[k.meter].max
	default:
		most = int(f.counters[k.counter])
	}
	return min(max(k.held(f)+change, 0), most)
}

func (k *stock) set(e *Encounter, f *Fighter, amount int) {
	switch {
	case k.token != 0 && amount > 0:
		f.Tokens = f.Tokens.Gain(k.token)
		e.Log.Gains(f, k.token)
		return
	case k.token != 0:
		f.Tokens &^= k.token | k.token&Boon<<2
	case k.meter >= 0:
		f.meters[k.meter] = int32(amount)
	default:
		f.Counters[k.counter] = int32(amount)
	}
	if e.Log != nil {
		e.Log.Note(f, fmt.Sprintf("has %d %s", amount, k.name))
	}
}

// stocking is gain, spend or reset.
type stocking struct {
	to     recipients
	stock  stock
	amount *Expr
	// sign is 1 to gain, -1 to spend and 0 to reset.
	sign int
}

func (s *scope) gain(text source.Field) effect  { return s.stocking(text, 1) }
func (s *scope) spend(text source.Field) effect { return s.stocking(text, -1) }
func (s *scope) reset(text source.Field) effect { return s.stocking(text, 0) }

// stocking reads `combo`, `{combo: 2}` or `{combo: 2, to: target}`.
func (s *scope) stocking(text source.Field, sign int) effect {
	k := &stocking{amount: constant(1), sign: sign}
	var whom recipientsText
	name, rest := text.Value.Word, text.Value.Without("to").Without("within")
	switch {
	case text.Value.Kind == source.Scalar:
	case len(rest.Fields) != 1:
		s.Problems.Add(text.Value.At, "write %s: NAME, or %[1]s: {NAME: AMOUNT, to: self}", text.Name.Text)
		return k
	default:
		var amount source.Word
		name = rest.Fields[0].Name
		source.Decode(text.Value.Without(name.Text), &whom, s.Problems)
		if source.Decode(rest.Fields[0].Value, &amount, s.Problems); amount.Given() {
			k.amount = s.amount(amount)
		}
	}
	k.to = s.recipients(whom, text.Name.At, "self")
	k.stock, _ = s.stock(name)
	if k.stock.meter >= 0 && sign > 0 {
		s.fight.meters[k.stock.meter].gained = true
	}
	if (k.stock.token == Bane) == (sign < 0) {
		s.aimAt(k.to, AtAlly)
	} else {
		s.aimAt(k.to, AtEnemy)
	}
	return k
}

func (k *stocking) result(c *cause, f *Fighter, amount int) int {
	if k.sign != 0 {
		return k.stock.after(c.e, f, k.sign*max(amount, 0))
	}
	if k.stock.meter >= 0 {
		return c.e.Fight.meters[k.stock.meter].start
	}
	return 0
}

// holders are those of the recipients that it can affect: the fallen keep their counters, but hold no tokens.
func (k *stocking) holders(c *cause) Set {
	if k.stock.token != 0 {
		return k.to.find(c) & c.e.Standing
	}
	return k.to.find(c)
}

func (k *stocking) happen(c *cause) {
	if holders := k.holders(c); holders != 0 && c.has(k.amount.needs) {
		amount := k.amount.reckon(c, c.why)
		for f := range c.e.Each(holders) {
			if after := k.result(c, f, amount); after != k.stock.held(f) || k.stock.token != 0 && k.sign > 0 && amount > 0 {
				k.stock.set(c.e, f, after)
			}
		}
	}
}

func (k *stocking) matters(c *cause) bool {
	amount := source.MaxNumber
	if !k.amount.rolls && c.has(k.amount.needs) {
		amount = k.amount.of(c)
	}
	for f := range c.e.Each(k.holders(c)) {
		if k.result(c, f, amount) != k.stock.held(f) || k.sign > 0 && f.Tokens.Gain(k.stock.token) != f.Tokens {
			return true
		}
	}
	return false
}

func (k *stocking) routine() bool { return k.to.routine() && k.stock.token != 0 && k.amount.fixed() }
