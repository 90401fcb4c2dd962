// Package rules plays one encounter.
//
// A [Compiler] turns creatures, and the abilities, statuses and gear that they name, into an immutable [Fight].
// An [Encounter] plays that Fight, one action at a step, any number of times, without allocating. It owns what
// the three games share: order, turns, durations, triggers, wounds and the field. Each game's way of rolling is a
// [System], in the packages d10, d20 and domain, and what a creature chooses to do is a [Strategy].
//
// The engine knows triggers and effects, never an ability: all abilities are data.
package rules
