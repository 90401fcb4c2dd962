package cli

import (
	"errors"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/sweep"
	"github.com/steelyard-sim/steelyard/sim/tune"
)

// varyFlags say which values to try.
type varyFlags struct {
	scenarioFlags
	Vary []string `required:"" placeholder:"PATH=LO..HI" sep:"none" help:"A path as for --set, and its values: 1..8, 10..50:5, d4..d12 or A,B,C."`
}

func (f *varyFlags) study(c *console) (study sweep.Study, err error) {
	for _, text := range f.Vary {
		axis, err := sweep.ParseAxis(text)
		if err != nil {
			return study, err
		}
		study.Axes = append(study.Axes, axis)
	}
	study.Scenario, err = f.load(c)
	return study, err
}

type sweeping struct {
	varyFlags
	scoringFlags
	shardedFlags
}

// Run plays the scenario at each setting.
func (s *sweeping) Run(c *console) error {
	return s.carryOut(c, s.Seed, func(options sim.Options) (*reports.Report, error) {
		study, err := s.study(c)
		if err != nil {
			return nil, err
		}
		study.Side, study.Measures = s.Side, s.measures()
		result, err := sweep.Run(c.ctx, study, options)
		if err != nil {
			return nil, err
		}
		return reports.OfSweep(result, c.origin()), nil
	})
}

type tuning struct {
	varyFlags
	Target string `placeholder:"SIDE=50%" default:"50%" help:"The win rate to aim for (default: 50% for the first side)."`
	studyFlags
}

// Run finds the value nearest the target.
func (t *tuning) Run(c *console) error {
	if len(t.Vary) > 1 {
		return errors.New("tune varies one value; sweep can vary two")
	}
	target, err := tune.ParseTarget(t.Target)
	if err != nil {
		return err
	}
	return t.carryOut(c, t.Seed, func(options sim.Options) (*reports.Report, error) {
		study, err := t.study(c)
		if err != nil {
			return nil, err
		}
		result, err := tune.Run(c.ctx, tune.Study{Scenario: study.Scenario, Axis: study.Axes[0], Target: target}, options)
		if err != nil {
			return nil, err
		}
		return reports.OfTuning(result, c.origin()), nil
	})
}
