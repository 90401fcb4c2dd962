package dice

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// Pattern matches the text of a pool, loosely enough that Parse can say what is wrong with a near miss.
const Pattern = `(?i:\d*d(?:\d+|%|f(?:\b|(?:[kd][hl]|min|max)\d+))(?:[a-z]+\d*|!+\d*|[<>]=?\d+)*)`

var (
	head   = regexp.MustCompile(`^(\d*)d(\d+|%|f)`)
	option = regexp.MustCompile(`^(kh|kl|k|dh|dl|d|ro|rr|r|min|max|!!|!|)([<>]=?|)(\d*)`)
)

// Parse reads a pool such as d20, 4d6kh3, 2d6ro<3, d6! or 6d10>=8.
func Parse(text string) (*Pool, error) {
	rest := strings.ToLower(text)
	parts := head.FindStringSubmatch(rest)
	if parts == nil {
		return nil, fmt.Errorf("%q is not dice, such as 2d6", text)
	}
	p := &Pool{Text: text, Count: number(parts[1], 1), Sides: number(parts[2], 0), least: math.MinInt, most: math.MaxInt}
	switch parts[2] {
	case "%":
		p.Sides = 100
	case "f":
		p.Sides, p.shift = 3, -2
	}
	if p.Count < 1 || p.Count > MaxCount {
		return nil, fmt.Errorf("%s: the number of dice must be from 1 to %d", text, MaxCount)
	}
	if p.Sides < 1 || p.Sides > MaxSides {
		return nil, fmt.Errorf("%s: a die must have from 1 to %d sides", text, MaxSides)
	}
	for rest = rest[len(parts[0]):]; rest != ""; rest = rest[len(parts[0]):] {
		if parts = option.FindStringSubmatch(rest); parts[1]+parts[2] == "" {
			return nil, fmt.Errorf("%s: cannot read %q; dice take kh, kl, dh, dl, ro, rr, min, max, !, !! and >=", text, rest)
		}
		if err := p.set(parts[1], parts[2], parts[3]); err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
	}
	p.tabulate()
	p.reckoned = sync.OnceValues(p.reckon)
	return p, nil
}

// Counts reports whether the pool counts successes, as 6d10>=8 does, rather than adding faces.
func (p *Pool) Counts() bool { return p.counting }

func number(digits string, absent int) int {
	if digits == "" {
		return absent
	}
	n, _ := strconv.ParseInt(digits, 10, 32) // Too large gives the largest, which every limit refuses.
	return int(n)
}

func (p *Pool) set(name, compare, digits string) error {
	n := number(digits, 1)
	matching := map[string]faces{"": {n, n}, "<": {math.MinInt, n - 1}, "<=": {math.MinInt, n},
		">": {n + 1, math.MaxInt}, ">=": {n, math.MaxInt}}[compare]
	if p.counting {
		return errors.New("the count of successes must come last")
	}
	switch name {
	case "r":
		face := compare + strconv.Itoa(n)
		return fmt.Errorf("tools read a bare r differently; write ro%s to reroll once, or rr%s to reroll until it no longer shows", face, face)
	case "k", "d":
		return fmt.Errorf("tools read a bare %s differently; write %[1]sh%d for the highest, or %[1]sl%[2]d for the lowest", name, n)
	case "kh", "kl", "dh", "dl":
		return p.setKeep(name, compare, n)
	case "!", "!!":
		return p.setExplosion(name, compare+digits)
	}
	if digits == "" {
		return fmt.Errorf("%s%s needs a number after it", name, compare)
	}
	switch name {
	case "ro", "rr":
		return p.setReroll(name == "rr", matching)
	case "min", "max":
		if compare != "" || n > MaxSides || name == "min" && p.least != math.MinInt || name == "max" && p.most != math.MaxInt {
			return fmt.Errorf("%s is given once, with a plain number up to %d", name, MaxSides)
		}
		if p.clamped = true; name == "min" {
			p.least = n
		} else {
			p.most = n
		}
		if p.least > p.most {
			return errors.New("min is above max")
		}
	default:
		p.success, p.counting = matching, true
	}
	return nil
}

func (p *Pool) setKeep(name, compare string, n int) error {
	if p.keep != 0 || compare != "" {
		return fmt.Errorf("keep or drop once, with a plain number, as in %s1", name)
	}
	p.keep, p.drop, p.low = n, name[0] == 'd', name[1] == 'l'
	if n < 1 || n > p.Count || p.drop && n == p.Count {
		return fmt.Errorf("%s%d does not fit a pool of %d", name, n, p.Count)
	}
	return nil
}

func (p *Pool) setExplosion(name, after string) error {
	switch {
	case after != "":
		return errors.New("tools read a number after ! differently; dice explode on their top face only")
	case p.explode != inert || p.Sides == 1 || p.shift != 0:
		return errors.New("these dice cannot explode")
	case p.keep != 0 || p.clamped:
		return fmt.Errorf("dice explode before they are kept or bounded, so put %s straight after the die", name)
	}
	if p.explode = adding; name == "!!" {
		p.explode = compounding
	}
	return nil
}

func (p *Pool) setReroll(always bool, matching faces) error {
	spared := p.Sides - max(min(matching.to, p.Sides)-max(matching.from, 1)+1, 0)
	switch {
	case p.reroll != (faces{}) || p.shift != 0:
		return errors.New("these dice cannot take this reroll")
	case p.keep != 0 || p.clamped:
		return errors.New("dice are rerolled before they are kept or bounded, so put the reroll straight after the die")
	case spared == p.Sides:
		return errors.New("no face would be rerolled")
	case always && spared*100 < p.Sides:
		return errors.New("this would reroll almost for ever")
	}
	p.reroll, p.rerollAlways = matching, always
	return nil
}
