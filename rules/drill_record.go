package rules

// close gives the record of a lane's encounter, and has the rules play whatever is left of it.
func (d *drill) close(l lane, seed uint64) Record {
	e, set, record := d.e, d.settingOf(d.scene[l]), Record(d.record[:len(d.e.Record)])
	d.score(l)
	if set.earner != 0 || set.unbegun {
		return e.Play(seed, d.index[l])
	}
	var fates [maxDrilled]Fate
	for fallen := e.everyone &^ set.Standing; fallen != 0 && e.mortal != nil; fallen &= fallen - 1 {
		i := uint8(fallen.First()) % maxDrilled
		if fates[i] = d.linger(l, i); fates[i] == Away {
			return e.Play(seed, d.index[l])
		}
		d.record[d.columns[i]+Died] = int64(Count(fates[i] == Dead))
	}
	if record[Rounds] = int64(d.round[l]); d.scene[l].cue() == closing {
		e.declareWinner(record, set.Standing, d.order[in(l, 0)])
		return record
	}
	copy(e.Record, record)
	e.Dice.Start = d.start[l]
	d.stage(e, l)
	for i := range e.Fighters {
		e.Fighters[i].Fate = fates[i]
	}
	if !set.turnOver || e.advance(e.Actor()) != nil {
		e.play(false)
	}
	return e.Record
}

// score moves a lane's counts to the record.
//
//go:noinline
func (d *drill) score(l lane) {
	clear(d.record[:len(d.e.Record)])
	fighters := uint8(len(d.e.Fighters))
	for i := fighters; i < uint8(d.accountsUsed); i++ {
		a, counts := &d.accounts[i], d.withdraw(l, i)
		*d.countsOf(l, a.fighter) += counts
		attacks, dealt := counts.attacks(), counts.dealt()
		d.record[a.uses[0]] += attacks
		d.record[a.uses[1]] += attacks
		d.record[a.credits[0]] += dealt
		d.record[a.credits[1]] += dealt
		d.record[a.credits[2]] += dealt
	}
	for i := range fighters {
		score, counts, health := (*[combatantColumns]int64)(d.record[d.columns[i]:]), d.withdraw(l, i), d.margin[in(l, i)]+1
		score[Attacks], score[Hits], score[Misses] = counts.attacks(), counts.hits(), counts.attacks()-counts.hits()
		score[Dealt], score[Taken], score[Falls] = counts.dealt(), int64(d.unhurt[i]-health), int64(Count(health <= 0))
		closeScore(score, int(health)*Count(health > 0), Dying)
	}
}

func (d *drill) countsOf(l lane, account uint8) *blow {
	return &d.counts[uint(l)*ledger+uint(account)]
}

func (d *drill) withdraw(l lane, account uint8) (counts blow) {
	counts, *d.countsOf(l, account) = *d.countsOf(l, account), 0
	return counts
}
