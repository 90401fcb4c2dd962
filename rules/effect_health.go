package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// healthChange is what damage and heal share.
type healthChange struct {
	to     recipients
	amount *Expr
	track  Track
	// chosen is set if the text, or the game, says which track.
	chosen bool
	tags   *Tags
}

type healthText struct {
	recipientsText
	Amount source.Word   `key:"amount"`
	Track  source.Word   `key:"track,attribute"`
	Type   []source.Word `key:"type"`
}

func (s *scope) healthChange(text source.Field, usual string) healthChange {
	keys := decode[healthText](s, text, "amount")
	change := healthChange{to: s.recipients(keys.recipientsText, text.Name.At, usual), amount: constant(0), chosen: keys.Track.Given(), tags: s.tags(keys.Type)}
	if s.required(keys.Amount, "amount", text) {
		change.amount = s.amount(keys.Amount)
	}
	if change.chosen {
		change.track = s.track(keys.Track)
	}
	change.amount, change.chosen = s.secondTry(change, text.Name.Is("heal")), change.chosen || s.terms.Pools
	return change
}

func (s *scope) track(name source.Word) Track {
	name = s.word(name)
	stats, known := lookUp(s.terms.Stats, name)
	if !known || int(stats[0]) >= len(s.terms.Tracks) {
		s.Problems.Unknown("track", name, s.terms.Tracks)
		return 0
	}
	return Track(stats[0])
}

type damaging struct{ healthChange }

func (s *scope) damage(text source.Field) effect {
	d := &damaging{s.healthChange(text, "target")}
	s.aimAt(d.to, AtEnemy)
	if s.when&(BeforeRoll|RollFails) != 0 {
		s.Problems.Add(text.Name.At, "nobody can be hurt in the middle of a roll; use when: after-roll, or give the ability a cost: {health: 1}")
	}
	if s.status != nil {
		s.status.credits = true
	}
	return d
}

func (d *damaging) happen(c *cause) {
	e, victims := c.e, c.e.havingTrack(d.to.find(c)&c.e.Standing, d.track)
	if victims == 0 || !c.has(d.amount.needs) {
		return
	}
	amount, track := bound(max(d.amount.reckon(c, c.why), 0)*c.times), d.track
	if !d.chosen && c.orphaned {
		track = e.Fight.bygoneOf(c.held.giver).aim
	} else if !d.chosen {
		track = c.owner.Aim()
	}
	for victim := range e.Each(victims) {
		hurt := injury{victim: victim, amount: amount, tags: d.tags.Bits() | c.tags, orphaned: c.orphaned}
		if e.Fight.intercepts && e.Stands(victim) {
			hurt = e.intercept(c.owner, hurt, track)
		}
		if e.Stands(hurt.victim) {
			c.owner.credit(c.ability, Damage, hurt.amount*Count(hurt.victim != c.owner))
			e.harm(c.owner, hurt, track, c.why)
		}
	}
}

func (d *damaging) matters(c *cause) bool {
	return c.e.havingTrack(d.to.find(c)&c.e.Standing, d.track) != 0 && (!d.amount.fixed() || d.amount.value > 0)
}

type healing struct{ healthChange }

func (s *scope) heal(text source.Field) effect {
	h := &healing{s.healthChange(text, "self")}
	if s.aimAt(h.to, AtAlly); s.ability != nil && s.terms.Revives {
		s.ability.Revives = true
	}
	return h
}

func (h *healing) trackOf(f *Fighter) Track {
	if h.chosen {
		return h.track
	}
	return f.worstWound()
}

func (h *healing) patients(c *cause) (hurt Set) {
	for f := range c.e.Each(h.to.find(c)) {
		if f.Fate < Dead && f.Wounds[h.trackOf(f)] > 0 {
			hurt |= f.Bit
		}
	}
	return hurt
}

func (h *healing) happen(c *cause) {
	if patients := h.patients(c); patients != 0 && c.has(h.amount.needs) {
		amount := h.amount.reckon(c, c.why)
		for f := range c.e.Each(patients) {
			c.e.heal(c.self, f, h.trackOf(f), amount, c.why)
		}
	}
}

func (h *healing) matters(c *cause) bool {
	return h.patients(c) != 0 && (!h.amount.fixed() || h.amount.value > 0)
}
