package reports

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/exp/constraints"

	"github.com/steelyard-sim/steelyard/sim"
)

const (
	// exactDecimals is the most shown of a number whose interval has no width.
	exactDecimals = 4
	// maxDecimals is enough for one encounter in a million million.
	maxDecimals = 12
)

// rateCell shows a fraction as "62.7%" and "(62.6 to 62.8)".
func rateCell(e sim.Estimate) cell {
	value, low, high := 100*float64(e.Value), 100*float64(e.Low), 100*float64(e.High)
	if low == high {
		return cell{Text: trimZeros(percent(value, exactDecimals)) + "%"}
	}
	// An interval reaches 0 or 100 when its rate does, whatever floating point has left over.
	switch value {
	case 0:
		low = 0
	case 100:
		high = 100
	}
	// A rate is sized from the nearer end, so that 98.6% and 1.4% get the same decimals.
	decimals := max(0, earnedDecimals(high-low, min(high, 100-low)))
	return cell{percent(value, decimals) + "%", interval(percent(low, decimals), percent(high, decimals))}
}

// meanCell shows a mean as "4.52" and "(4.49 to 4.55)".
func meanCell(e sim.Estimate) cell {
	value, low, high := float64(e.Value), float64(e.Low), float64(e.High)
	if low == high {
		return cell{Text: trimZeros(fixed(value, decimalsToShow(value, exactDecimals)))}
	}
	decimals := earnedDecimals(high-low, max(math.Abs(low), math.Abs(high)))
	return cell{fixed(value, decimalsToShow(value, decimals)), interval(fixed(low, decimals), fixed(high, decimals))}
}

func interval(low, high string) string { return fmt.Sprintf("(%s to %s)", low, high) }

// earnedDecimals ends a number at the first digit in which the ends of its interval are well apart, but
// keeps two significant digits: 0.6 to 2.2 must not shrink to "1 to 2". It is -2 for whole hundreds.
func earnedDecimals(width, size float64) int {
	const stepsAcross = 1.5
	return min(maxDecimals, -int(math.Floor(math.Log10(min(width/stepsAcross, size/10)))))
}

// decimalsToShow adds decimals until x, unless it is 0, no longer rounds to 0.
func decimalsToShow(x float64, decimals int) int {
	for x != 0 && rounded(x, decimals) == 0 && decimals < maxDecimals {
		decimals++
	}
	return decimals
}

// percent keeps "0" and "100" for never and always.
func percent(x float64, decimals int) string {
	if x == 0 || x == 100 {
		return fixed(x, 0)
	}
	return fixed(x, decimalsToShow(min(x, 100-x), decimals))
}

// rounded sends halves to the even digit, so that 62.5 and 37.5 still add up to 100.
func rounded(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	if steps := math.RoundToEven(x * scale); steps != 0 {
		return steps / scale
	}
	return 0 // never "-0"
}

func fixed(x float64, decimals int) string {
	return grouped(strconv.FormatFloat(rounded(x, decimals), 'f', max(0, decimals), 64))
}

func trimZeros(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

// whole shows a count as "1,000,000".
func whole[N constraints.Integer](n N) string { return grouped(fmt.Sprint(n)) }

// counted shows "1 encounter" or "2 encounters".
func counted[N constraints.Integer](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return whole(n) + " " + noun
}

func grouped(number string) string {
	digits, _, _ := strings.Cut(number, ".")
	for i := len(digits) - 3; i > 0 && number[i-1] != '-'; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	return number
}

// changeCell shows a change in an amount as "+0.52" and "(+0.49 to +0.55)".
func changeCell(e sim.Estimate) cell {
	value, low, high := float64(e.Value), float64(e.Low), float64(e.High)
	if low == high {
		return cell{Text: plus(value, meanCell(e).Text)}
	}
	decimals := earnedDecimals(high-low, max(-low, high))
	// An end keeps enough digits to show which side of 0 it is on.
	end := func(x float64) string { return plus(x, fixed(x, decimalsToShow(x, decimals))) }
	return cell{plus(rounded(value, decimals), fixed(value, decimals)), interval(end(low), end(high))}
}

// pointsCell shows a change in a rate in percentage points, as "+3.2" and "(+3.1 to +3.3)".
func pointsCell(e sim.Estimate) cell { return changeCell(inPoints(e)) }

func inPoints(e sim.Estimate) sim.Estimate {
	return sim.Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High}
}

func plus(x float64, shown string) string {
	if x > 0 {
		return "+" + shown
	}
	return shown
}
