package systems

import (
	"cmp"
	"math"
	"sort"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

const (
	// Reach is the greatest edge, either way, in a Roll's points.
	Reach = 12
	// farEdge is beyond the reach of any dice, so what can fail there can always fail.
	farEdge = 512
	// rounding is the least difference between two exact chances that is real.
	rounding = 1e-9
)

// Roll is the exact odds of one attack roll by a novice on another, with an edge of some points.
type Roll struct {
	// Points run from -Reach to Reach.
	Points []Point `json:"points"`
	// CertainFrom is the least edge at which it cannot fail, and ImpossibleFrom the greatest at which it cannot succeed.
	// Each is nil if there is none.
	CertainFrom    *int `json:"certain_from"`
	ImpossibleFrom *int `json:"impossible_from"`
	// Floor and Ceiling are the chances of success that no edge goes beyond.
	Floor   sim.Number `json:"floor"`
	Ceiling sim.Number `json:"ceiling"`
}

// Point is the roll at one edge.
type Point struct {
	Edge    int        `json:"edge"`
	Success sim.Number `json:"success"`
	// Worth is what one more point would add to Success.
	Worth    sim.Number `json:"worth"`
	Specials []Special  `json:"specials"`
}

// Special is the chance of a result that is more than a success or a failure.
type Special struct {
	Name   string     `json:"name"`
	Chance sim.Number `json:"chance"`
}

// At is the point for an edge from -Reach to Reach.
func (r *Roll) At(edge int) Point { return r.Points[edge+Reach] }

// special is a book's name for some amount or more of a measure of a trial.
type special struct {
	name, measure string
	least         int
}

var specials = map[string][]special{
	"d10":    {{"2 or more effect levels", rules.LevelOfSuccess, 2}, {"3 or more effect levels", rules.LevelOfSuccess, 3}, {"boon", "boons", 1}, {"bane", "banes", 1}},
	"d20":    {{"critical success", rules.LevelOfSuccess, 2}, {"critical fail", rules.Fumbles, 1}},
	"domain": {{"Benefit", rules.LevelOfSuccess, 2}, {"Cost", rules.Fumbles, 1}},
}

func (s special) chanceIn(odds *rules.Odds) (chance float64) {
	for _, measure := range odds.Measures {
		for amount, share := range measure.Chances {
			chance += share * float64(rules.Count(measure.Name == s.measure && amount >= s.least))
		}
	}
	return chance
}

// tidy takes the dust off a sum of chances, so that equal ones compare equal.
func tidy(chance float64) sim.Number { return sim.Number(math.Round(chance*1e13)/1e13 + 0) }

// rollAt has the rules make the roll in every way that the dice can fall.
func rollAt(system string, edge int, changes []string) (Point, error) {
	duel := matchUps[0].withEdges([2]int{edge})
	text, err := duel.source(system, Raw)
	if err != nil {
		return Point{}, err
	}
	trial, err := text.Trial(scenarios.Attempt{Creature: duel.builds[0].Name, Opponent: duel.builds[1].Name, Task: "one-roll"}, changes...)
	if err != nil {
		return Point{}, err
	}
	odds, err := trial.Odds()
	if err != nil {
		return Point{}, err
	}
	point := Point{Edge: edge, Success: tidy(odds.Success)}
	for _, s := range specials[system] {
		point.Specials = append(point.Specials, Special{s.name, tidy(s.chanceIn(odds))})
	}
	return point, nil
}

func rollOf(system string, changes []string) (*Roll, error) {
	var fault error
	at := func(edge int) Point {
		point, err := rollAt(system, edge, changes)
		fault = cmp.Or(fault, err)
		return point
	}
	r := &Roll{Floor: at(-farEdge).Success, Ceiling: at(farEdge).Success}
	for point := at(-Reach); point.Edge <= Reach && fault == nil; {
		next := at(point.Edge + 1)
		point.Worth = tidy(float64(next.Success - point.Success))
		r.Points, point = append(r.Points, point), next
	}
	firstAbove := func(chance sim.Number) int {
		return sort.Search(2*farEdge, func(i int) bool { return at(i-farEdge).Success > chance }) - farEdge
	}
	if r.Floor == 0 {
		r.ImpossibleFrom = new(firstAbove(0) - 1)
	}
	if r.Ceiling == 1 {
		r.CertainFrom = new(firstAbove(1 - rounding))
	}
	return r, fault
}

// TargetChance is the chance of success to which calibrated builds are held, for an edge of some raw points.
func TargetChance(edge int) float64 { return 0.5 + 0.1*float64(edge) }

// edgeFor is the edge whose chance of success is nearest to one wanted; of those that are as near, the smallest.
func (r *Roll) edgeFor(chance float64) (best int) {
	off := func(edge int) float64 { return math.Abs(float64(r.At(edge).Success) - chance) }
	for size := range Reach + 1 {
		for _, edge := range []int{size, -size} {
			if off(edge) < off(best)-rounding {
				best = edge
			}
		}
	}
	return best
}
