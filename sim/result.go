package sim

// Format is the version of the layout of a Result in JSON.
const Format = 1

// Result is what many encounters of one scenario came to.
type Result struct {
	Format   int    `json:"format"`
	Version  string `json:"version"`
	Scenario string `json:"scenario"`
	System   string `json:"system"`
	// About is the question that the scenario asks, in its author's words.
	About string `json:"about,omitempty"`
	// HouseRules are those that differ from the system's defaults.
	HouseRules []Setting `json:"house_rules"`
	// Assumptions are the parts of the procedure that the book does not give.
	Assumptions []string `json:"assumptions"`
	MaxRounds   int      `json:"max_rounds"`
	// Exact marks a result that was solved. It has no Encounters, Seed or Notable, and its intervals have no width.
	Exact      bool   `json:"exact"`
	Encounters uint64 `json:"encounters"`
	Seed       uint64 `json:"seed"`
	// Partial marks a run that was interrupted: it holds the first Encounters of those asked for.
	Partial bool `json:"partial"`

	Sides    []Side   `json:"sides"`
	DrawRate Estimate `json:"draw_rate"`
	// RoundLimitRate is the part of DrawRate that ran out of rounds; in the rest, nobody was left standing.
	RoundLimitRate Estimate `json:"round_limit_rate"`
	// FirstActorWinRate is how often the side of the creature first in the order wins. A day has none.
	FirstActorWinRate Estimate     `json:"first_actor_win_rate,omitzero"`
	Rounds            Distribution `json:"rounds"`
	Combatants        []Combatant  `json:"combatants"`
	Notable           Notable      `json:"notable"`
	Warnings          []string     `json:"warnings"`
	// Day is set for an adventuring day. All else is then about whole days: the first side is the party, and each
	// encounter is another, which wins if it ends the party's day.
	Day *Day `json:"day,omitempty"`
	// Variant is what was played, so that a report can tell one of its encounters.
	Variant Variant `json:"-"`
}

// Setting is a house rule and its value.
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Side is how one side fared.
type Side struct {
	Name    string   `json:"name"`
	WinRate Estimate `json:"win_rate"`
}

// Combatant is how one creature on the field fared.
type Combatant struct {
	// Name is unique within Side: copies are "goblin 1", "goblin 2".
	Name string `json:"name"`
	Side string `json:"side"`
	// Creature is the name of its stat block.
	Creature string `json:"creature"`
	Strategy string `json:"strategy"`
	// Summoned is set if it comes only when called. Its figures count the encounters in which it never came.
	Summoned bool `json:"summoned,omitempty"`
	// DownRate is how often it fell at least once.
	DownRate Estimate `json:"down_rate"`
	// DeathRate is how often it was dead when the encounter ended; nil where the book has no rule for death.
	DeathRate *Estimate `json:"death_rate"`
	// FleeRate and SurrenderRate are how often it left the fight alive; nil unless its script has a line for either.
	FleeRate      *Estimate `json:"flee_rate"`
	SurrenderRate *Estimate `json:"surrender_rate"`
	// HitRate is hits over attacks; nil if it never attacked.
	HitRate *Estimate `json:"hit_rate"`
	// Health is what it starts with, and HealthLeft what it ends with: 0 when out.
	Health      int          `json:"health"`
	HealthLeft  Distribution `json:"health_left"`
	DamageDealt Distribution `json:"damage_dealt"`
	DamageTaken Distribution `json:"damage_taken"`
	// Abilities are those that are used or triggered, as opposed to holding all the time.
	Abilities []Ability `json:"abilities"`
	// Script has the lines of its strategy, which for standard are those that it settled on.
	Script []Line `json:"script"`
}

// Line is how often one line of a script fired, as a mean an encounter.
type Line struct {
	Text  string   `json:"line"`
	Fired Estimate `json:"fired"`
}

// Ability is what one combatant did with one ability, as means an encounter.
type Ability struct {
	Name string   `json:"name"`
	Uses Estimate `json:"uses"`
	// Damage is that of its effects, its statuses, and the attacks that it rode on or granted.
	Damage Estimate `json:"damage"`
}

// Notable names encounters that are worth replaying.
type Notable struct {
	Shortest Example `json:"shortest"`
	Longest  Example `json:"longest"`
	// Upset is the first win of the side that wins least; nil unless two sides won, unequally often.
	Upset *Example `json:"upset"`
}

// Example is one encounter, by the index that replays it.
type Example struct {
	Encounter uint64 `json:"encounter"`
	Rounds    int    `json:"rounds"`
	// Winner is a side's name, or nil for a draw.
	Winner *string `json:"winner"`
}

// Distribution describes a whole number that differs from one encounter to the next.
type Distribution struct {
	Mean        Estimate    `json:"mean"`
	Percentiles Percentiles `json:"percentiles"`
	// Histogram lists the values that occurred, in rising order. Exact damage has only its mean, and this is nil.
	Histogram []Bar `json:"histogram"`
}

// Percentiles are values that occurred: P25 is the least with a quarter of the encounters at or below it.
type Percentiles struct {
	Min int64 `json:"min"`
	P5  int64 `json:"p5"`
	P25 int64 `json:"p25"`
	P50 int64 `json:"p50"`
	P75 int64 `json:"p75"`
	P95 int64 `json:"p95"`
	Max int64 `json:"max"`
}

// Bar is one value of a histogram.
type Bar struct {
	Value       int64  `json:"value"`
	Probability Number `json:"probability"`
}
