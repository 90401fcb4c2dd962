package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// scenarioFlags say which fight to play, and on which dice.
type scenarioFlags struct {
	Scenario string   `arg:"" help:"A scenario file, or one of the bundled ones: ${examples}."`
	Set      []string `placeholder:"PATH=VALUE" sep:"none" help:"Change a value of the file, as in creatures.knight.attributes.str=1 or sides.blue.goblin.count=5. May be repeated."`
	Seed     whole    `placeholder:"S" default:"1" help:"The same seed gives the same dice (default 1)."`
}

func (f *scenarioFlags) load(c *console) (*scenarios.Scenario, error) {
	source, err := c.open(f.Scenario)
	if err != nil {
		return nil, err
	}
	scenario, err := source.Compile(f.Set...)
	if err == nil {
		c.warnOf(scenario)
	}
	return scenario, err
}

// again is a command line that plays the same fight on the same dice.
func (f *scenarioFlags) again(command string) string {
	words := []string{"steelyard", command, quoted(f.Scenario)}
	for _, change := range f.Set {
		words = append(words, "--set", quoted(change))
	}
	return strings.Join(append(words, "--seed", fmt.Sprint(f.Seed)), " ")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./=+:@%-]+$`)

func quoted(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// whole is a count or an index as people type it: 1000000, 1_000_000 or 1e6.
type whole uint64

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *whole) UnmarshalText(text []byte) error {
	// The = of -n=5 arrives with the value.
	digits := strings.ReplaceAll(strings.TrimPrefix(string(text), "="), "_", "")
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		number, err := strconv.ParseFloat(digits, 64)
		if err != nil || number < 0 || number > 1<<53 || number != math.Trunc(number) || !strings.ContainsAny(digits, "eE") {
			return fmt.Errorf("expected a whole number such as 1000000, 1_000_000 or 1e6, but found %q", text)
		}
		n = uint64(number)
	}
	*w = whole(n)
	return nil
}

// points are percentage points, with or without the sign.
type points float64

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *points) UnmarshalText(text []byte) error {
	number, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(string(text), "%")), 64)
	if err != nil || !(number > 0) {
		return fmt.Errorf("expected percentage points above 0, such as 0.1, but found %q", text)
	}
	*p = points(number)
	return nil
}

// samplingFlags say how much to play.
type samplingFlags struct {
	Encounters *whole  `short:"n" placeholder:"N" xor:"count" help:"Play this many encounters, or days."`
	Precision  *points `placeholder:"POINTS" xor:"count" help:"Play until every win rate or difference is known to within this many percentage points (default: 0.1 for run; a study has its own)."`
	Exact      bool    `xor:"count" help:"Work out the exact answer and sample nothing. It suits duels and other small fights."`
	Workers    *whole  `placeholder:"W" help:"Play on this many threads (default: one for each processor). Results do not depend on it."`
}

func (f *samplingFlags) options(seed whole) (sim.Options, error) {
	options := sim.Options{Seed: uint64(seed)}
	if f.Encounters != nil {
		if options.Encounters = uint64(*f.Encounters); options.Encounters == 0 {
			return options, errors.New("-n must be at least 1")
		}
	}
	if f.Workers != nil {
		if options.Workers = int(min(*f.Workers, math.MaxInt32)); options.Workers == 0 {
			return options, errors.New("--workers must be at least 1")
		}
	}
	if f.Exact {
		options.Solver = sim.Exact{}
	}
	if f.Precision != nil {
		options.Precision = float64(*f.Precision)
	}
	return options, options.Check()
}

// scoringFlags say what variants are judged by.
type scoringFlags struct {
	Side    string    `placeholder:"SIDE" help:"Whose win rate to follow (default: the first side's)."`
	Measure []measure `placeholder:"METRIC:WHO" sep:"none" help:"Also follow this, as in down_rate:mage or damage_dealt:red. May be repeated."`
}

// measure is a sim.Measure as it is typed.
type measure struct{ parsed sim.Measure }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *measure) UnmarshalText(text []byte) (err error) {
	m.parsed, err = sim.ParseMeasure(string(text))
	return err
}

func (f *scoringFlags) measures() (all []sim.Measure) {
	for _, m := range f.Measure {
		all = append(all, m.parsed)
	}
	return all
}
