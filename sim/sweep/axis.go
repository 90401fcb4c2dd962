package sweep

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// MaxPoints is the most values of an axis, and the most points of a sweep.
const MaxPoints = 1024

// Axis is a path, as a change has it, and the values to try there.
type Axis struct {
	Path   string  `json:"path"`
	Values []Value `json:"values"`
	// Ordered is set if the values come in an order of their own: as one range, or as rising numbers.
	Ordered bool `json:"ordered"`
}

// Value is YAML, as it would follow the = of a change.
type Value string

var plainNumber = regexp.MustCompile(`^[+-]?(0|[1-9]\d{0,14})(\.\d+)?$`)

// Number gives the value, if it is one.
func (v Value) Number() (number float64, is bool) {
	number, _ = strconv.ParseFloat(string(v), 64)
	return number, plainNumber.MatchString(string(v))
}

// MarshalJSON writes a number or a truth value as one, and all else as text.
func (v Value) MarshalJSON() ([]byte, error) {
	if _, is := v.Number(); is || v == "true" || v == "false" {
		return []byte(strings.TrimPrefix(string(v), "+")), nil
	}
	return json.Marshal(string(v))
}

// Numeric reports whether every value is a number.
func (a Axis) Numeric() bool {
	return !slices.ContainsFunc(a.Values, func(v Value) bool {
		_, is := v.Number()
		return !is
	})
}

// Sorted is the axis with its values in rising order, if they are numbers.
func (a Axis) Sorted() Axis {
	if a.Numeric() {
		a.Values, a.Ordered = slices.SortedFunc(slices.Values(a.Values), Value.compare), true
	}
	return a
}

func (v Value) compare(other Value) int {
	x, _ := v.Number()
	y, _ := other.Number()
	return cmp.Compare(x, y)
}

// Change is the PATH=VALUE that sets one of its values.
func (a Axis) Change(value Value) string { return a.Path + "=" + string(value) }

// ParseAxis reads PATH=A,B,C, in which each of the values may be a range: LO..HI, or LO..HI:STEP.
// The ends of a range are the same but for one whole number, as in 1..5, d4..d12, 1d6..4d6 or [daze 1]..[daze 3].
func ParseAxis(text string) (Axis, error) {
	path, list, found := scenarios.CutChange(text)
	axis := Axis{Path: strings.TrimSpace(path)}
	if !found || axis.Path == "" {
		return axis, fmt.Errorf("cannot vary %q: write PATH=LO..HI or PATH=A,B,C, as in sides.blue.goblin.count=1..8", text)
	}
	items := scenarios.Split(list, ',')
	for _, item := range items {
		values, err := expand(item)
		if err != nil {
			return axis, fmt.Errorf("cannot vary %s: %w", axis.Path, err)
		}
		for _, value := range values {
			if slices.Contains(axis.Values, value) {
				return axis, fmt.Errorf("cannot vary %s: the value %s is there twice", axis.Path, value)
			}
			axis.Values = append(axis.Values, value)
		}
		if len(axis.Values) > MaxPoints {
			return axis, fmt.Errorf("cannot vary %s: it has more than %d values, which is the limit", axis.Path, MaxPoints)
		}
	}
	axis.Ordered = len(items) == 1 || axis.Numeric() && slices.IsSortedFunc(axis.Values, Value.compare)
	return axis, nil
}

var (
	ranged = regexp.MustCompile(`^(.*?)\s*(?:\.{2,3}|…)\s*(.*?)(?:\s*(?::|\bby\b|\bstep\b)\s*([+-]?[\d.]+))?$`)
	// dashed is a range as it is written in prose.
	dashed = regexp.MustCompile(`^(-?\d+)\s*(?:-|–|to)\s*(-?\d+)$`)
	// A minus sign belongs to a number only at the start: in d8-1 it belongs to the sum.
	counting = regexp.MustCompile(`^[+-]?\d+|\d+`)
	// usualDice are those that a range of dice goes through.
	usualDice = []int{2, 3, 4, 6, 8, 10, 12, 20, 100}
)

// expand gives the values of a range, or else the one value.
func expand(item string) ([]Value, error) {
	if item == "" {
		return nil, errors.New("one of its values is empty")
	}
	if ends := dashed.FindStringSubmatch(item); ends != nil {
		return nil, fmt.Errorf("write a range with two dots, as %s..%s", ends[1], ends[2])
	}
	parts := ranged.FindStringSubmatch(strings.ReplaceAll(item, "−", "-"))
	if parts == nil || strings.ContainsAny(item[:1], `"'`) {
		return []Value{Value(item)}, nil
	}
	before, after, low, high, alike := differ(parts[1], parts[2])
	if !alike && vast.MatchString(item) {
		return nil, fmt.Errorf("an end of %s is past the limit on any number of a scenario", item)
	} else if !alike {
		return nil, fmt.Errorf("the ends of %s must be the same but for one whole number, as in 1..5 or d4..d12; or list the values, as in A,B,C", item)
	}
	step := 1
	if parts[3] != "" {
		if step, _ = strconv.Atoi(parts[3]); step < 1 {
			return nil, fmt.Errorf("the step of %s must be a whole number above 0", item)
		}
	}
	least, most := min(low, high), max(low, high)
	if (most-least)/step >= MaxPoints {
		return nil, fmt.Errorf("%s has more than %d values, which is the limit; give it a longer step, as in 10..500:10", item, MaxPoints)
	}
	faces := parts[3] == "" && dieBefore.MatchString(before) && slices.Contains(usualDice, low) && slices.Contains(usualDice, high)
	var values []Value
	for gone := 0; gone <= most-least; gone += step {
		n := low + gone
		if high < low {
			n = low - gone
		}
		if !faces || slices.Contains(usualDice, n) {
			values = append(values, Value(before+strconv.Itoa(n)+after))
		}
	}
	return values, nil
}

var (
	dieBefore = regexp.MustCompile(`(?i)(^|[^a-z])d$`)
	vast      = regexp.MustCompile(`(^|[^.\d]|\.\.)\d{9}`)
)

// differ finds the one number in which two texts differ, and what stands before and after it.
func differ(first, last string) (before, after string, low, high int, alike bool) {
	lows, highs := counting.FindAllStringIndex(first, -1), counting.FindAllStringIndex(last, -1)
	for i := range min(len(lows), len(highs)) {
		before, after = first[:lows[i][0]], first[lows[i][1]:]
		low, lowErr := strconv.ParseInt(first[lows[i][0]:lows[i][1]], 10, 30)
		high, highErr := strconv.ParseInt(last[highs[i][0]:highs[i][1]], 10, 30)
		fraction := strings.HasSuffix(before, ".") || strings.HasPrefix(after, ".")
		if before == last[:highs[i][0]] && after == last[highs[i][1]:] && lowErr == nil && highErr == nil && !fraction {
			return before, after, int(low), int(high), true
		}
	}
	return "", "", 0, 0, false
}
