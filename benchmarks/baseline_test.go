package benchmarks

import (
	"fmt"
	"math"
	"math/bits"
	"os"
	"strings"
	"testing"
)

// The baseline is the reference case d20-classic as a loop that can play nothing else. It counts only wins, rounds
// and attacks, where a run keeps a histogram of everything.

// classicTally is what the baseline counts.
type classicTally struct{ swordsmanWins, rounds, attacks int }

// generator is Wang Yi's wyrand.
type generator uint64

func (g *generator) next() uint64 {
	*g += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*g), uint64(*g)^0xe7037ed1a0b428db)
	return high ^ low
}

// roll takes a die off the top of a random word, and returns what is left for the next die.
func roll(word, sides uint64) (face int, rest uint64) {
	digit, rest := bits.Mul64(word, sides)
	return int(digit) + 1, rest
}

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

// playClassic rolls both attacks of every round, as the order matters only in the last. It leaves out the limit of
// 100 rounds, which fewer than one encounter in 10^30 would reach.
func playClassic(seed uint64, encounters int) (t classicTally) {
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
		t.swordsmanWins += won
		t.rounds += rounds
		// If the winner went first, the last round had one attack.
		t.attacks += 2*rounds - 1 + (won ^ swordsmanFirst)
	}
	return t
}

// BenchmarkBaseline times the baseline beside a run of the same fight on one worker.
func BenchmarkBaseline(b *testing.B) {
	const encounters = 10 * million
	b.Run("loop", func(b *testing.B) {
		var t classicTally
		for b.Loop() {
			t = playClassic(1, encounters)
		}
		report(b, encounters, float64(t.attacks)/encounters)
	})
	b.Run("steelyard", func(b *testing.B) { run(b, load(b, casesFolder+"/d20-classic.yaml"), encounters, 1) })
}

func TestBaselineAgreesWithItsCase(t *testing.T) {
	table, err := os.ReadFile(casesFolder + "/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	_, row, _ := strings.Cut(string(table), "\nd20-classic\texact\t")
	var wins, draws, rounds, spread float64
	if _, err := fmt.Sscan(row, &wins, &draws, &rounds, &spread); err != nil {
		t.Fatalf("expected.tsv has no exact row for d20-classic: %v", err)
	}
	const encounters, sigmas = 2 * million, 4.5
	near := func(what string, total int, want, spread float64) {
		if got := float64(total) / encounters; math.Abs(got-want) > sigmas*spread/math.Sqrt(encounters) {
			t.Errorf("%s: got %.5f, want %.5f", what, got, want)
		}
	}
	got := playClassic(1, encounters)
	near("win rate", got.swordsmanWins, wins, math.Sqrt(wins*(1-wins)))
	near("rounds", got.rounds, rounds, spread)
}
