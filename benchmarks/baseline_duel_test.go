package benchmarks

// The figures of the reference case d10-duel, with the gear, and the knight's encumbrance, counted in.
const (
	knightAttack, knightDamage, knightDefence, knightResistance, knightHealth           = 2, 6, 7, 13, 6
	duellistAttack, duellistDamage, duellistDefence, duellistResistance, duellistHealth = 4, 5, 10, 8, 5
	duellistPerception                                                                  = 3
)

// edgeFrom is what the token from a natural roll adds to the roller's next check or Defence. Every check uses up the
// token before it and every turn has a check, so in this duel nobody holds two, and no boon lapses.
var edgeFrom = [16]int{4: -2, 7: 2}

// woundsFrom is the damage of a damage check, by its margin plus 16.
var woundsFrom = func() (wounds [32]int) {
	for margin := range 16 {
		wounds[16+margin] = 1 + margin/5
	}
	return wounds
}()

// swing is one attack, without a branch. toHit and toWound are the attacker's bonuses less the DCs. It returns the
// wounds dealt and the attacker's new edge.
func swing(attack, damage, toHit, toWound int) (wounds, edge int) {
	missed := (attack + toHit) >> 63
	return woundsFrom[(16+damage+edgeFrom[attack&15]+toWound)&31] &^ missed, edgeFrom[(attack&missed|damage&^missed)&15]
}

// playDuel is the reference case d10-duel. It leaves out the limit of 100 rounds, as playClassic does.
func playDuel(seed uint64, encounters int) (t totals) {
	// Each is by whose turn it is: the knight's, then the duellist's.
	toHit := [2]int{knightAttack - duellistDefence, duellistAttack - knightDefence}
	toWound := [2]int{knightDamage - duellistResistance, duellistDamage - knightResistance}
	toFell := [2]int{duellistHealth, knightHealth}
	g := generator(seed)
	for range encounters {
		knight, word := roll(g.next(), 10)
		duellist, word := roll(word, 10)
		// The top bit of the word breaks a tie.
		actor := int(uint(knight-duellist-duellistPerception-int(word>>63)) >> 63)
		edges := [2]int{edgeFrom[knight&15], edgeFrom[duellist&15]}
		// Surprise is disadvantage for one turn: it cancels a boon, and a bane adds nothing to it.
		edge, firstGuard, secondGuard := edges[actor], max(edges[1-actor], 0)-2, -2
		dealt, taken, actions := 0, 0, 0
		for ; ; actor ^= 1 {
			var wounds int
			attack, word := roll(g.next(), 10)
			damage, word := roll(word, 10)
			wounds, edge = swing(attack, damage, toHit[actor&1]+edge-firstGuard, toWound[actor&1]+dealt)
			if dealt, actions = dealt+wounds, actions+1; dealt >= toFell[actor&1] {
				break
			}
			attack, word = roll(word, 10)
			damage, _ = roll(word, 10)
			wounds, edge = swing(attack, damage, toHit[actor&1]+edge-secondGuard, toWound[actor&1]+dealt)
			if dealt, actions = dealt+wounds, actions+1; dealt >= toFell[actor&1] {
				break
			}
			// The defender's token went on its Defence, and the attacker's will.
			dealt, taken, edge, firstGuard, secondGuard = taken, dealt, 0, edge, 0
		}
		t.wins += 1 - actor
		t.rounds += (actions + 3) / 4
		t.actions += actions
	}
	return t
}
