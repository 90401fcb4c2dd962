package sim

import (
	"fmt"
	"hash/fnv"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/sim/chart"
)

// player plays one variant and counts what its job asks for. It belongs to one goroutine at a time.
type player struct {
	seed   uint64
	table  rules.Table
	walker *chart.Walker
	// teller is the walker, or else the table if that is one. hear is count, made into a function once.
	teller   rules.Teller
	hear     func(index uint64, record rules.Record)
	readings []Reading
	// salts weigh each column of a record in its hash; nil if no digest is wanted.
	salts  []uint64
	counts VariantCounts
	// values has, for each measure, its value in each encounter of the stretch that starts at first.
	values [][]int64
	first  uint64
}

// stretch is the number of encounters whose measures are summed at once.
const stretch = 2048

func newPlayer(job *Job, variant int, drawn *chart.Chart, paired bool) *player {
	scenario := job.scenarios[variant]
	p := &player{seed: job.seedOf(variant), table: scenario.NewTable(), readings: job.readings[variant], counts: job.noCounts(variant)}
	p.hear = p.count
	if p.teller, _ = p.table.(rules.Teller); drawn != nil {
		p.walker = drawn.Walker(p.table)
		p.teller = p.walker
	}
	if paired {
		p.salts = saltsOf(scenario.Roster())
	}
	for range p.readings {
		p.values = append(p.values, make([]int64, stretch))
	}
	return p
}

// play counts a range of encounters, and copies each measure that has a row into it, from an offset.
func (p *player) play(from, to uint64, rows [][]int64, offset uint64) {
	if p.walker != nil && p.counts.Tally != nil && len(p.readings) == 0 {
		p.walker.Play(p.seed, from, to, p.counts.Tally)
		return
	}
	for ; from < to; from, offset = from+stretch, offset+stretch {
		length := min(to-from, stretch)
		if p.first = from; p.teller != nil {
			p.teller.Tell(p.seed, from, from+length, p.hear)
		} else {
			for index := from; index < from+length; index++ {
				p.count(index, p.table.Play(p.seed, index))
			}
		}
		for m, values := range p.values {
			if p.counts.Measures[m].Add(values[:length]); rows != nil && rows[m] != nil {
				copy(rows[m][offset:], values[:length])
			}
		}
	}
}

func (p *player) count(index uint64, record rules.Record) {
	if p.counts.Tally != nil {
		p.counts.Tally.Add(index, record)
	}
	for m := range p.readings {
		p.values[m][index-p.first] = p.readings[m].Of(record)
	}
	if p.salts != nil {
		var hash uint64
		for i, value := range record[:len(p.salts)] {
			hash += uint64(value) * p.salts[i]
		}
		p.counts.Digest += uint64(dice.Start(hash, index))
	}
}

// saltsOf weighs each column by what it means and not by where it lies, since one ability more moves the rest along.
func saltsOf(fight *rules.Fight) []uint64 {
	salts := make([]uint64, fight.Columns)
	salt := func(first int, owner string, columns ...int) {
		hash := fnv.New64a()
		hash.Write([]byte(owner))
		for _, column := range columns {
			salts[first+column] = uint64(dice.Start(hash.Sum64(), uint64(column)))
		}
	}
	salt(0, "", rules.Rounds, rules.Ending, rules.FirstWon)
	places := make([]int, len(fight.Sides))
	for _, c := range fight.Combatants {
		owner := fmt.Sprint(c.Side, places[c.Side])
		if c.Summoned {
			owner = fmt.Sprint(c.Side, c.Name)
		}
		places[c.Side]++
		salt(c.Column, owner, rules.Dealt, rules.Taken, rules.Attacks, rules.Hits, rules.Falls, rules.Died, rules.HealthLeft)
		for _, ability := range c.Abilities {
			if ability.Column != 0 {
				salt(c.Column+ability.Column, owner+ability.Name, rules.Uses, rules.Damage)
			}
		}
	}
	return salts
}
