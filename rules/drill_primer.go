package rules

import "math"

// The room for what a drill learns.
const maxScenes, maxKits, maxKeys, maxStakes, maxDice, maxAccounts, maxWays = 1 << 13, 1 << 11, 1 << 10, 1 << 18, 1 << 12, 1 << 5, 1 << 19

// primer is what a Drill has learnt from the rules. Its room is fixed, and what does not fit is left to the rules.
type primer struct {
	scenes
	exits [1 << 16]sceneID
	// tableAt is by an attack's key and stakes, and numbers its dice. The first dice are those of no table.
	tableAt [maxStakes]uint16
	dice    [maxDice]blowDice
	// ways has a row for each kind of blow that has been met, and in it a place for each scene. The first row is empty.
	ways     [maxWays]way
	rows     [blowKinds]uint32
	accounts [math.MaxUint8 + 1]account
	// These say how much of the room is taken.
	exitsUsed, tablesUsed, diceUsed, rowsUsed, accountsUsed int

	keyOfScene  [maxScenes]blowKey
	tablesOfKey [maxKeys]uint32
	opening     sceneID
	openings    [maxDrilled]opening
	fates       [maxDrilled][maxOverkill + 1]fate
	// dyingRoll is the die that the fallen roll after each round.
	dyingRoll oneDie
}

// registers number the settings of the scenes, the fighters' parts of them, and the keys of their attacks.
type registers struct{ settings, kits, keys register }

// rowLength is no round number, or the busy start of every row would crowd into the same part of the cache.
const rowLength = maxScenes + 208
