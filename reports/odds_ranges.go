package reports

import (
	"fmt"
	"maps"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/odds"
)

// valueRange is the results that share a row of a table. One at either end may take in all that lie beyond.
type valueRange struct {
	from, to       int
	orLess, orMore bool
}

func (v valueRange) String() string {
	switch {
	case v.orLess:
		return whole(v.to) + " or less"
	case v.orMore:
		return whole(v.from) + " or more"
	case v.from == v.to:
		return whole(v.from)
	}
	return whole(v.from) + " to " + whole(v.to)
}

// chance gives the chances that a roll is in the range, and that it is not.
func (v valueRange) chance(r *odds.Roll) (inside, outside float64) {
	reaches, short := tailsOf(r, v.from)
	beyond, within := tailsOf(r, v.to+1)
	switch {
	case v.orLess:
		return within, beyond
	case v.orMore:
		return reaches, short
	}
	for _, value := range r.Between(v.from, v.to) {
		inside += atLeastFaint(float64(value.Probability), true)
	}
	return inside, short + beyond
}

// commonValues lists the results that some roll has, but for the tails in which each has less than some chance.
func commonValues(rolls []*odds.Roll, rare sim.Number) []int {
	common := map[int]bool{}
	for _, r := range rolls {
		for _, v := range r.Distribution {
			if v.AtLeast >= rare && v.AtMost >= rare {
				common[v.Value] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(common))
}

// rangesOf gives each result a row if they are few. Otherwise it lumps the far tails, and then if need be the rest.
func rangesOf(rolls []*odds.Roll) (ranges []valueRange) {
	const few, most, lumpedRows, rare = 60, 100, 40, 1e-4
	all := commonValues(rolls, 0)
	shown := all
	if len(all) > few || slices.ContainsFunc(rolls, func(r *odds.Roll) bool { return r.EndlessAbove || r.EndlessBelow }) {
		shown = commonValues(rolls, rare)
	}
	first, last := shown[0], shown[len(shown)-1]
	if len(shown) <= most {
		// A result in the far tail of one roll may lie between those of two.
		for i, value := range shown {
			if before := shown[max(i-1, 0)]; value > before+1 && slices.ContainsFunc(rolls, func(r *odds.Roll) bool { return len(r.Between(before+1, value-1)) > 0 }) {
				ranges = append(ranges, valueRange{from: before + 1, to: value - 1})
			}
			ranges = append(ranges, valueRange{from: value, to: value})
		}
	} else {
		width := roundStep(float64(last-first+1), lumpedRows)
		for from := floorTo(int64(first), width); from <= int64(last); from += width {
			ranges = append(ranges, valueRange{from: max(int(from), all[0]), to: min(int(from+width-1), all[len(all)-1])})
		}
	}
	if below := ranges[0].from - 1; below >= all[0] {
		ranges = slices.Insert(ranges, 0, valueRange{from: below, to: below, orLess: true})
	}
	if above := ranges[len(ranges)-1].to + 1; above <= all[len(all)-1] {
		ranges = append(ranges, valueRange{from: above, to: above, orMore: true})
	}
	return ranges
}

func rollLabel(i int, r *odds.Roll) chartName {
	return chartName{rollName(r), fmt.Sprint("roll ", i+1)}
}

func (o oddsReport) chanceChart() *chart {
	var all []series
	for i, r := range o.Rolls {
		spread := sim.Distribution{Mean: exactly(r.Mean), Percentiles: r.Percentiles}
		// A long tail on the left would squeeze the rest, as one on the right does.
		for _, v := range r.Distribution {
			if v.AtMost > rareTail/100 {
				spread.Histogram = append(spread.Histogram, sim.Bar{Value: int64(v.Value), Probability: v.Probability})
			}
		}
		spread.Percentiles.Min = spread.Histogram[0].Value
		all = append(all, series{label{name: rollLabel(i, r)}, okabeIto[i%len(okabeIto)].colour, spread})
	}
	c := histogramChart(all, "rolls", "come to each result")
	c.file, c.source = "chances", "exact"
	return c
}

func (o oddsReport) atLeastPanel() picture {
	plot := curves{title: chartName{given: "chance of at least each result"}, along: chartName{given: "result"}, percent: true, whole: true}
	for i, r := range o.Rolls {
		line := curve{name: rollLabel(i, r), colour: okabeIto[i%len(okabeIto)].colour}
		for _, span := range o.ranges {
			if !span.orLess {
				line.points = append(line.points, curvePoint{float64(span.from), sim.Exactly(r.AtLeast(span.from))})
			}
		}
		plot.lines = append(plot.lines, line)
	}
	return plot.panel()
}
