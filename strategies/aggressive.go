// Package strategies holds what creatures choose to do: the built-in aggressive strategy, and scripts.
// It knows nothing of how rolls are resolved.
package strategies

import "github.com/steelyard-sim/steelyard/rules"

// Aggressive stands up if prone; else attacks the weakest enemy in reach, with whatever attack abilities can apply;
// else moves toward the nearest enemy.
type Aggressive struct{}

// Choose implements rules.Strategy.
func (a *Aggressive) Choose(e *rules.Encounter, f *rules.Fighter) rules.Action {
	if f.CanStand() {
		return rules.Action{Kind: rules.Stand}
	}
	if targets := e.TargetsWith(f, nil, f.Usual); targets != 0 {
		return a.Strike(e, f, targets)
	}
	if enemies := f.Enemies & e.Present(); enemies != 0 && f.Weapon != nil {
		return rules.Action{Kind: rules.Approach, Target: e.Nearest(f, enemies)}
	}
	return rules.Action{Kind: rules.Pass}
}

// Strike implements rules.Strategy.
func (*Aggressive) Strike(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	return rules.Action{Kind: rules.Strike, Target: e.Weakest(f, targets), With: f.Usual}
}

// Habit implements rules.Habitual.
func (*Aggressive) Habit() {}
