package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/value"
)

// compare orders two changes by what is better for the creature; if that cannot be said, by which is greater.
func (p valuePage) compare(a, b sim.Estimate) int {
	return cmp.Or(p.Measure.Better, 1) * cmp.Compare(a.Value, b.Value)
}

// yardstick names a measure, and says whose it is unless that goes without saying.
func (p valuePage) yardstick(y value.Yardstick) string {
	name := metricName(y.Metric)
	if y.Ability != "" {
		name += " of " + y.Ability
	}
	ownSide := y.Side == "" || y.Side == p.Scenarios[0].Side
	if whole := y.Metric == sim.WinRate || y.Side+y.Creature == ""; ownSide && (y.Creature == p.Creature || whole && y.Creature == "") {
		return name
	}
	return name + " for " + strings.TrimSpace(y.Side+" "+y.Creature)
}

// worth words a change: "+3.2 points (+3.1 to +3.3)".
func (p valuePage) worth(e sim.Estimate) string {
	return measureChangeCell(p.Measure.Metric, e).String()
}

func (p valuePage) verdict() string {
	var sentences []string
	where := ""
	if len(p.Scenarios) > 1 {
		where = fmt.Sprintf(", on average over %d scenarios", len(p.Scenarios))
	}
	if len(p.Abilities) == 0 {
		return p.catalogueSentence(where)
	}
	best, measure := p.Abilities[p.ranked[0]], p.yardstick(p.Measure)
	switch {
	case len(p.Abilities) > 1:
		sentences = p.rankingSentences(measure, where)
	case best.NoEffect:
		sentences = []string{fmt.Sprintf("The ability %s is worth exactly 0 to %s: nothing went differently for it.", best, p.Creature)}
	case !best.Marginal.Clear():
		sentences = []string{fmt.Sprintf("The ability %s makes no clear difference to %s in %s%s: %s.", best, p.Creature, measure, where, p.worth(best.Marginal))}
	default:
		sentences = []string{fmt.Sprintf("The ability %s is worth %s in %s to %s%s.", best, p.worth(best.Marginal), measure, p.Creature, where)}
	}
	if pairs := p.clearPairs(); len(pairs) > 0 {
		than := "less"
		if p.compare(pairs[0].Synergy, sim.Estimate{}) > 0 {
			than = "more"
		}
		sentences = append(sentences, fmt.Sprintf("Together, %s and %s do %s than the sum of the two: the difference is %s.",
			pairs[0].Abilities[0], pairs[0].Abilities[1], than, p.worth(pairs[0].Synergy)))
	}
	// The price and the tier are told of the one that the designer most likely came about.
	told := p.Abilities[p.ranked[max(0, slices.IndexFunc(p.ranked, func(i int) bool { return p.Abilities[i].Homebrew }))]]
	return strings.Join(slices.Concat(sentences, p.priceSentences(told), p.tierSentences(told)), " ")
}

func (p valuePage) rankingSentences(measure, where string) []string {
	best, next, worst := p.Abilities[p.ranked[0]], p.Abilities[p.ranked[1]], p.Abilities[p.ranked[len(p.ranked)-1]]
	if !slices.ContainsFunc(p.Abilities, func(a value.Ability) bool { return a.Marginal.Clear() }) {
		return []string{fmt.Sprintf("None of the %d abilities makes a clear difference to %s in %s by itself%s.", len(p.Abilities), p.Creature, measure, where)}
	}
	sentences := []string{fmt.Sprintf("Of %d abilities, %s is worth the most to %s%s: %s in %s. The least is %s, at %s.",
		len(p.Abilities), best, p.Creature, where, p.worth(best.Marginal), measure, worst, p.worth(worst.Marginal))}
	if best.Marginal.Low <= next.Marginal.High && next.Marginal.Low <= best.Marginal.High {
		sentences = append(sentences, fmt.Sprintf("The lead of %s over %s is not clear.", best, next))
	}
	return sentences
}

func (p valuePage) priceSentences(a value.Ability) []string {
	price := a.Price
	if price == nil || a.NoEffect {
		return nil
	}
	on := quotedAgainst(price, value.OnScale)
	var sentences []string
	switch {
	case price.Range != nil:
		sentences = []string{fmt.Sprintf("A fair price for %s is %s %s, measured against %s.", a, spanText(*price.Range), price.Currency, inProse(on))}
		if off := slices.Concat(quotedAgainst(price, value.Above), quotedAgainst(price, value.Below)); off != nil && len(p.Scenarios) == 1 {
			sentences = append(sentences, "Against "+inProse(off)+" it is off the scale.")
		} else if off != nil {
			sentences = append(sentences, "In some scenarios it is off the scale against "+inProse(off)+".")
		}
	case slices.ContainsFunc(price.Quotes, func(q value.Quote) bool { return q.Scale != value.Useless }):
		var limits []string
		for _, q := range price.Quotes {
			if limit := fmt.Sprintf("%s against %s", quoteCell(q).Text, q.Against); q.Scale != value.Useless && !slices.Contains(limits, limit) {
				limits = append(limits, limit)
			}
		}
		sentences = []string{fmt.Sprintf("The price of %s is off the scale: in %s, it is %s.", a, price.Currency, inProse(limits))}
	default:
		sentences = []string{fmt.Sprintf("No price can be put on %s, as no clear difference comes of more %s here.", a, price.Currency)}
	}
	if price.Book != nil {
		sentences = append(sentences, fmt.Sprintf("The book charges %d for %s%s.", *price.Book, pickOf(a), optional(", which is %s", bargain(price))))
	}
	return sentences
}

func pickOf(a value.Ability) string {
	if a.Homebrew {
		return "a pick of its rank"
	}
	return "it"
}

// bargain compares the book's price with the fair one, if every quote is on one side of it.
func bargain(price *value.Price) string {
	book, above, below, quotes := sim.Number(*price.Book), 0, 0, 0
	for _, q := range price.Quotes {
		if q.Scale == value.Useless {
			continue
		}
		if quotes++; q.Amount.Low > book && q.Scale != value.Below {
			above++
		} else if q.Amount.High < book && q.Scale != value.Above {
			below++
		}
	}
	switch {
	case quotes == 0:
		return ""
	case above == quotes:
		return "too little"
	case below == quotes:
		return "too much"
	case price.Range != nil && price.Range.Low <= book && book <= price.Range.High:
		return "in that range"
	}
	return ""
}

// quotedAgainst names what the quotes of one kind were measured against.
func quotedAgainst(price *value.Price, scale value.Scale) (names []string) {
	for _, q := range price.Quotes {
		if q.Scale == scale && !slices.Contains(names, q.Against) {
			names = append(names, q.Against)
		}
	}
	return names
}

// spanText gives a range of prices to a tenth, or to a hundredth if it is small.
func spanText(span value.Span) string {
	decimals := 1
	if max(span.High, -span.Low) < 0.5 {
		decimals = 2
	}
	low, high := fixed(float64(span.Low), decimals), fixed(float64(span.High), decimals)
	switch {
	case span.Low == span.High:
		return trimZeros(low)
	case low == high:
		return "about " + low
	}
	return low + " to " + high
}

func quoteCell(q value.Quote) cell {
	switch q.Scale {
	case value.Above:
		return cell{"more than " + trimZeros(fixed(math.Floor(10*float64(q.Amount.Low))/10, 1)), "(off the scale)"}
	case value.Below:
		return cell{"less than " + trimZeros(fixed(math.Ceil(10*float64(q.Amount.High))/10, 1)), "(off the scale)"}
	case value.Useless:
		return cell{Text: "buys no clear gain"}
	}
	if q.Amount.Low == q.Amount.High {
		// The curve between two whole scores is taken as straight, so even an exact price has few digits to show.
		return cell{Text: trimZeros(fixed(float64(q.Amount.Value), 2))}
	}
	return meanCell(q.Amount)
}

func (p valuePage) tierSentences(a value.Ability) []string {
	if p.Tiers == nil {
		return nil
	}
	i := slices.IndexFunc(p.Tiers.Entries, func(e value.Entry) bool { return e.Named == a.Named })
	if i < 0 {
		return nil
	}
	entries := p.Tiers.Entries
	e, neighbour := entries[i], ""
	if !slices.Contains([]value.Tier{value.Unclear, value.NoEffect, value.Harmful}, e.Tier) {
		builtIn := func(e value.Entry) bool { return !e.Homebrew }
		if below := slices.IndexFunc(entries[i+1:], builtIn); below >= 0 {
			neighbour = entries[i+1+below].String()
		}
		return []string{fmt.Sprintf("Among the built-in abilities, %s is in tier %s, at place %s of %d%s.",
			a, e.Tier, placeCell(e), len(entries), optional(", next to %s", neighbour))}
	}
	return []string{fmt.Sprintf("Among the built-in abilities, %s is in the tier %q.", a, e.Tier)}
}

func placeCell(e value.Entry) cell {
	if e.Best == e.Worst {
		return cell{Text: whole(e.Place)}
	}
	return cell{whole(e.Place), interval(whole(e.Best), whole(e.Worst))}
}

func (p valuePage) catalogueSentence(where string) string {
	const named = 3
	var top []string
	for _, e := range p.Tiers.Entries[:min(named, len(p.Tiers.Entries))] {
		if e.Value.Clear() && e.Tier != value.Harmful {
			top = append(top, fmt.Sprintf("%s at %s", e, p.worth(e.Value)))
		}
	}
	if top == nil {
		return fmt.Sprintf("No built-in ability clearly helps %s in %s%s.", p.Creature, p.yardstick(p.Measure), where)
	}
	return fmt.Sprintf("Of %d built-in abilities and ranks, the best for %s in %s%s: %s.", len(p.Tiers.Entries), p.Creature, p.yardstick(p.Measure), where, inProse(top))
}
