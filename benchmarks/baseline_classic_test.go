package benchmarks

// ifHit is the damage if an attack total reaches both fighters' DR of 15, and otherwise 0, without a branch.
// With these bonuses, a natural 1 misses and a natural 20 hits anyway.
func ifHit(total, damage int) int { return damage & ((14 - total) >> 63) }

func sword(word uint64) int {
	d20, word := roll(word, 20)
	d8, _ := roll(word, 8)
	return ifHit(d20+5, d8+3)
}

func axe(word uint64) int {
	d20, word := roll(word, 20)
	first, word := roll(word, 6)
	second, _ := roll(word, 6)
	return ifHit(d20+4, first+second+1)
}

// playClassic is the reference case d20-classic. It rolls both attacks of every round, as the order matters only in the
// last. It leaves out the limit of 100 rounds, which fewer than one encounter in 10^30 would reach.
func playClassic(seed uint64, encounters int) (t totals) {
	g := generator(seed)
	for range encounters {
		swordsman, axeman, rounds := 30, 30, 0
		for ; swordsman > 0 && axeman > 0; rounds++ {
			axeman -= sword(g.next())
			swordsman -= axe(g.next())
		}
		// Equal initiative with ties broken at random is the toss of a coin.
		swordsmanFirst := int(g.next() >> 63)
		swordFells, axeFells := int(uint(axeman-1)>>63), int(uint(swordsman-1)>>63)
		won := swordFells & (swordsmanFirst | (1 - axeFells))
		t.wins += won
		t.rounds += rounds
		// If the winner went first, the last round had one attack.
		t.actions += 2*rounds - 1 + (won ^ swordsmanFirst)
	}
	return t
}
