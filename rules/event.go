package rules

// Event is one thing that happened. Round 0 is the roll for order.
type Event struct {
	Round  int       `json:"round"`
	Kind   EventKind `json:"kind"`
	Actor  string    `json:"actor,omitempty"`
	Target string    `json:"target,omitempty"`
	// Name is that of the weapon, ability, status, roll or winning side.
	Name   string `json:"name,omitempty"`
	Detail string `json:"detail,omitempty"`
	Amount *int   `json:"amount,omitempty"`
	// Health is what the target has left on the track in Detail.
	Health *int   `json:"health,omitempty"`
	Roll   *Roll  `json:"roll,omitempty"`
	Field  *Field `json:"field,omitempty"`
}

// Field is where everything is, in squares.
type Field struct {
	Fighters []Marker `json:"fighters"`
	Zones    []Patch  `json:"zones,omitempty"`
}

// Marker is one fighter on the field.
type Marker struct {
	Name string `json:"name"`
	Side string `json:"side"`
	Square
	Out   bool `json:"out,omitempty"`
	Aloft bool `json:"aloft,omitempty"`
}

// Patch is a part of the field that gives a status.
type Patch struct {
	Status string `json:"status"`
	Area
}

// EventKind says which fields of an Event are set, and what they mean.
type EventKind string

// The kinds of event.
const (
	OrderSet     EventKind = "order"
	TurnBegins   EventKind = "turn"
	LosesItsTurn EventKind = "lost-turn"
	Passes       EventKind = "pass"
	Moves        EventKind = "move"
	Strikes      EventKind = "attack"
	Declares     EventKind = "declare"
	UsesAbility  EventKind = "use"
	Triggered    EventKind = "trigger"
	Rolls        EventKind = "roll"
	Damages      EventKind = "damage"
	Heals        EventKind = "heal"
	StatusBegins EventKind = "status"
	StatusEnds   EventKind = "status-end"
	GoesDown     EventKind = "fall"
	GetsUp       EventKind = "rise"
	Absorbs      EventKind = "absorb"
	Summons      EventKind = "summon"
	Surveyed     EventKind = "field"
	Noted        EventKind = "note"
	Ends         EventKind = "end"
	// These are of a Day: a step begins, the party is alone after a victory, and one of it has some things left.
	StepBegins EventKind = "step"
	AfterFight EventKind = "after-fight"
	StockTaken EventKind = "stock"
)

// Roll is a throw of dice and all that went into its result.
type Roll struct {
	Dice  string `json:"dice"`
	Faces []int  `json:"faces"`
	// Total is what the dice came to, times Times if that is set, plus the Modifiers.
	Times     *Sum   `json:"times,omitempty"`
	Modifiers []Term `json:"modifiers,omitempty"`
	Total     int    `json:"total"`
	Against   *Sum   `json:"against,omitempty"`
	Outcome   string `json:"outcome,omitempty"`
}

// Sum is a number and its parts. Value is the total of the Terms, times Level if that is set, plus any Extra.
type Sum struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Level int    `json:"level,omitempty"`
	Terms []Term `json:"terms,omitempty"`
	Extra []Term `json:"extra,omitempty"`
}

// Term is one part of a sum.
type Term struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}
