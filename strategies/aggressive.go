// Package strategies holds what creatures choose to do: aggressive, scripts, standard and lookahead.
// It knows nothing of how rolls are resolved, and names no ability.
package strategies

import "github.com/steelyard-sim/steelyard/rules"

// Aggressive stands up if prone; else attacks the weakest enemy in reach, with whatever attack abilities can apply;
// else moves toward the nearest enemy.
type Aggressive struct{}

// Choose implements rules.Strategy.
func (*Aggressive) Choose(e *rules.Encounter, f *rules.Fighter) rules.Action {
	return press(e, f, e.TargetsWith(f, nil, f.Usual))
}

// Strike implements rules.Strategy.
func (*Aggressive) Strike(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	return strikeWeakest(e, f, targets)
}

// press is what Aggressive does, given whom it can attack.
func press(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	if f.CanStand() {
		return rules.Action{Kind: rules.Stand}
	}
	if targets != 0 {
		return strikeWeakest(e, f, targets)
	}
	if enemies := f.Enemies & e.Present(); enemies != 0 && f.Weapon != nil {
		return rules.Action{Kind: rules.Approach, Target: (&target{by: nearest}).pick(e, f, nil, enemies)}
	}
	return rules.Action{Kind: rules.Pass}
}

func strikeWeakest(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	if f.Impartial {
		targets = (&target{by: weakest}).drawSide(e, f, targets, f.Aim())
	}
	return rules.Action{Kind: rules.Strike, Target: e.Weakest(f, targets), With: f.Usual}
}
