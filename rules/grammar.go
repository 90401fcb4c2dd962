package rules

import (
	"reflect"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Grammar gives the forms and words of the ability language, in the compiler's game. The form of an effect is
// under "effect.NAME"; those that have none are read by hand.
func (c *Compiler) Grammar() source.Grammar {
	return source.Grammar{
		Forms: map[string]reflect.Type{
			"ability":          reflect.TypeFor[abilityText](),
			"status":           reflect.TypeFor[statusDefinition](),
			"rule":             reflect.TypeFor[ruleText](),
			"recipients":       reflect.TypeFor[recipientsText](),
			"effect.apply":     reflect.TypeFor[applyText](),
			"effect.attack":    reflect.TypeFor[extraAttackText](),
			"effect.check":     reflect.TypeFor[checkText](),
			"effect.damage":    reflect.TypeFor[healthText](),
			"effect.heal":      reflect.TypeFor[healthText](),
			"effect.move":      reflect.TypeFor[moveText](),
			"effect.redirect":  reflect.TypeFor[recipientsText](),
			"effect.reduce":    reflect.TypeFor[reduceText](),
			"effect.remove":    reflect.TypeFor[removeText](),
			"effect.reroll":    reflect.TypeFor[rerollText](),
			"effect.restore":   reflect.TypeFor[restoreText](),
			"effect.spread":    reflect.TypeFor[spreadText](),
			"effect.stabilise": reflect.TypeFor[recipientsText](),
			"effect.summon":    reflect.TypeFor[summonText](),
			"effect.zone":      reflect.TypeFor[zoneText](),
		},
		Words: map[string][]string{
			"effects":  names(effectNames()),
			"endings":  names(endingNames),
			"parties":  partyNames,
			"skills":   names(c.terms.Skills),
			"states":   names(c.flagNames()),
			"stats":    names(c.terms.Stats),
			"tracks":   c.terms.Tracks,
			"triggers": names(triggerNames),
		},
	}
}
