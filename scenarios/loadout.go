package scenarios

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Loadout is the subject with another list of abilities.
type Loadout struct {
	// Changes make it so, after those that the Subject was found under.
	Changes []string
	// Dropped were asked for, but need something that went with an ability left out.
	Dropped []Holding
	// Disarmed is set if its weapon went with an ability left out.
	Disarmed bool
	// Built is the creature alone, to be looked at and not played.
	Built *rules.Creature
}

// With gives the subject some abilities, in that order, in place of its own.
func (s *Subject) With(abilities []Holding) (Loadout, error) {
	var loadout Loadout
	for kept := slices.Clone(abilities); ; {
		list := &source.Node{Word: s.block.Name, Kind: source.List}
		for _, held := range kept {
			list.Items = append(list.Items, held.entry)
		}
		block := source.Field{Name: s.block.Name, Value: set(s.block.Value, "abilities", list)}
		loadout.Changes = []string{s.Change("abilities", list.Inline())}
		if loadout.Disarmed = s.armedBy(s.Abilities) && !s.armedBy(kept); loadout.Disarmed {
			block.Value, loadout.Changes = set(block.Value, "weapon", argument("weapon", "none")), append(loadout.Changes, s.Change("weapon", "none"))
		}
		c := s.compiler()
		if loadout.Built = c.Muster(c, block); c.Problems.Err() != nil {
			return loadout, c.Problems.Err()
		}
		// What breaks a requirement as it is written is the designer's choice, and stays.
		i := slices.IndexFunc(kept, func(h Holding) bool { return s.Has(h) && len(h.Lacks(loadout.Built)) > len(h.Lacks(s.built)) })
		if i < 0 {
			return loadout, nil
		}
		loadout.Dropped = append(loadout.Dropped, kept[i])
		kept = slices.Delete(kept, i, i+1)
	}
}

// Taking is a list of abilities with one more: in the place of another rank of it, or else last.
func Taking(list []Holding, h Holding) []Holding {
	list = slices.Clone(list)
	if i := slices.IndexFunc(list, h.Rivals); i >= 0 {
		list[i] = h
		return list
	}
	return append(list, h)
}

// Leaving is a list of abilities without any rank of some.
func Leaving(list []Holding, left ...Holding) []Holding {
	return slices.DeleteFunc(slices.Clone(list), func(h Holding) bool { return slices.ContainsFunc(left, h.Rivals) })
}

// Contrast is the subject with an ability, its own or not, and without any rank of it. It keeps its others.
func (s *Subject) Contrast(h Holding) (with, without Loadout, err error) {
	if with, err = s.With(Taking(s.Abilities, h)); err == nil {
		without, err = s.With(Leaving(s.Abilities, h))
	}
	return with, without, err
}

// armedBy reports whether the weapon that the creature fights with is the gift of one of some abilities.
func (s *Subject) armedBy(abilities []Holding) bool {
	written := s.block.Value.Get("weapon")
	return slices.ContainsFunc(abilities, func(h Holding) bool {
		return h.weapon != "" && (rules.NoGear(written) || written.Is(h.weapon))
	})
}
