package chart

import (
	"math/bits"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
)

// maxFieldBits keeps a Walker's counts small.
const maxFieldBits = 13

// pack lays the record out in words, and reports whether it fits.
func (d *drafter) pack() bool {
	c := d.chart
	for column := range d.e.Fight.Columns {
		midway := slices.ContainsFunc(d.rows, func(r row) bool { return r.marks != over && r.record[column] != 0 })
		twin := slices.IndexFunc(c.fields, func(f field) bool {
			return !slices.ContainsFunc(d.rows, func(r row) bool { return r.record[column] != r.record[f.columns[0]] })
		})
		switch {
		case column != rules.Rounds && !midway:
			c.endingColumn = append(c.endingColumn, column)
		case twin >= 0:
			c.fields[twin].columns = append(c.fields[twin].columns, column)
		default:
			c.fields = append(c.fields, field{columns: []int{column}})
		}
	}
	if !d.place() {
		return false
	}
	for i, r := range d.rows {
		c.small.gains[0][i], c.small.rounds[i], c.small.winners[i] = r.marks, dice.Round(int(r.record[rules.Rounds])), uint8(r.record[rules.Ending])
		for _, f := range c.fields {
			c.small.gains[f.word][i] |= uint64(r.record[f.columns[0]]) << f.shift
		}
		c.endings = append(c.endings, r.record)
	}
	return true
}

// place gives each field room for half as much again as scouting saw. The rare encounter that needs more strays.
func (d *drafter) place() bool {
	c, counts := d.chart, uint32(0)
	c.guards.a = over | strayed
	used, room := [3]int{}, [3]int{62, 64, 64}
	for i := range c.fields {
		f := &c.fields[i]
		most := d.most[f.columns[0]] * 3 / 2
		for _, r := range d.rows {
			most = max(most, r.record[f.columns[0]])
		}
		width := bits.Len64(uint64(most))
		for int(f.word) < len(used) && used[f.word]+width+1 > room[f.word] {
			f.word++
		}
		if int(f.word) == len(used) || width > maxFieldBits {
			return false
		}
		f.shift, f.mask, f.counts = uint8(used[f.word]), 1<<width-1, counts
		*c.guards.word(f.word) |= 1 << (used[f.word] + width)
		used[f.word] += width + 1
		counts += 1 << width
	}
	// Rounds, the first field, starts high enough to overflow at the round limit, which the states know nothing of.
	rounds := &c.fields[0]
	rounds.bias = rounds.mask - min(rounds.mask, uint32(d.e.Fight.MaxRounds))
	c.start.a, c.rounds = uint64(rounds.bias), *rounds
	return true
}

func (w *words) word(i uint8) *uint64 { return [...]*uint64{&w.a, &w.b, &w.c}[i] }
