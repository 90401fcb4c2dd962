package rules

// Merchant is a System with a currency in which an ability can be priced.
type Merchant interface {
	Currency() Currency
}

// Currency is what a game builds its creatures from.
type Currency struct {
	// Name is in the plural.
	Name  string
	Wares []Ware
	// Charge is what the book takes for an ability. It is nil if the book has no price for one.
	Charge func(Pick) int
}

// Ware is a number of a stat block that a currency buys.
type Ware struct {
	Name string
	// Paths are the ways in which a stat block can spell it, with dots between the keys.
	Paths []string
	// Niche is set if only some kinds of creature have a use for it.
	Niche bool
	// Cost is what a score costs in all. If it is nil, a point costs 1.
	Cost func(score int) int
	// Scale gives the lowest and highest scores that are worth comparing with one that a creature has.
	Scale func(score int) (least, most int)
}
