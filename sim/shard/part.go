package shard

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Format is the version of the layout of a Part.
const Format = 1

// MaxPartSize is in bytes.
const MaxPartSize = 1 << 30

// Part is what one shard has played. It carries its scenarios, so merging needs no other file.
type Part struct {
	Format int       `json:"format"`
	Shard  Shard     `json:"shard"`
	Build  sim.Build `json:"build"`
	// Command is the study's arguments, and Output the format that it asked for.
	Command    []string `json:"command"`
	Output     string   `json:"output"`
	Seed       uint64   `json:"seed"`
	Encounters uint64   `json:"encounters"`
	// Sources are the scenarios that the command opened, by the names that it gave.
	Sources map[string]*scenarios.Source `json:"sources"`
	// Counts are by the fingerprints of the jobs, of which First is the first.
	First  string                     `json:"first"`
	Counts map[string]json.RawMessage `json:"counts"`
	// Seal is the fingerprint of all the rest.
	Seal string `json:"seal"`

	name string
}

// NewPart starts the part of one shard.
func NewPart(shard Shard, options sim.Options) *Part {
	return &Part{Format: Format, Shard: shard, Build: sim.ThisBuild(), Seed: options.Seed, Encounters: options.Encounters,
		Sources: map[string]*scenarios.Source{}, Counts: map[string]json.RawMessage{}}
}

func (p *Part) note(job string, counts *sim.Counts, empty bool) (err error) {
	if empty {
		counts = &sim.Counts{}
	}
	p.First = cmp.Or(p.First, job)
	p.Counts[job], err = json.Marshal(counts)
	return err
}

func (p Part) seal() string {
	p.Seal = ""
	return sim.Fingerprint(p)
}

// Write writes the part as one line of JSON.
func (p *Part) Write(w io.Writer) error {
	p.Seal = p.seal()
	return json.NewEncoder(w).Encode(p)
}

// Read reads a part, which messages will call by a name.
func Read(name string, r io.Reader) (*Part, error) {
	p := &Part{name: name}
	// PowerShell saves a command's output as UTF-16.
	text := json.NewDecoder(transform.NewReader(io.LimitReader(r, MaxPartSize), unicode.BOMOverride(transform.Nop)))
	switch err := text.Decode(p); {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("%s is cut short; run that shard again", name)
	case err != nil || !p.Shard.valid():
		return nil, fmt.Errorf("%s is not a part: that is what a command writes when it is given --shard", name)
	case p.Format != Format || !p.Build.Matches(sim.ThisBuild()):
		return nil, fmt.Errorf("%s is from another version: %s played it, and this is %s", name, p.Build, sim.ThisBuild())
	case p.Seal != p.seal():
		return nil, fmt.Errorf("%s has been changed or damaged since it was written; run shard %s again", name, p.Shard)
	case text.More():
		return nil, fmt.Errorf("%s goes on after its part; give each part a file of its own", name)
	}
	return p, nil
}

// Merge checks that some parts are all those of one study. Its error names every one that is amiss.
func Merge(parts []*Part, runner sim.Runner) (*Merger, error) {
	var faults []error
	first, byIndex := parts[0], map[int]*Part{}
	for _, p := range parts {
		if difference := p.differs(first); difference != "" {
			faults = append(faults, fmt.Errorf("%s and %s are not parts of one study: %s", first.name, p.name, difference))
		} else if twin := byIndex[p.Shard.Index]; twin != nil {
			faults = append(faults, fmt.Errorf("shard %s is repeated: in %s and in %s", p.Shard, twin.name, p.name))
		} else {
			byIndex[p.Shard.Index] = p
		}
	}
	var missing []string
	for index := 1; index <= first.Shard.Of; index++ {
		if byIndex[index] == nil {
			missing = append(missing, Shard{index, first.Shard.Of}.String())
		}
	}
	const listed = 20
	if len(missing) > listed {
		missing = append(missing[:listed], fmt.Sprintf("and %d more", len(missing)-listed))
	}
	if missing != nil {
		faults = append(faults, fmt.Errorf("missing: shard %s", strings.Join(missing, ", ")))
	}
	return &Merger{slices.Clone(parts), runner}, errors.Join(faults...)
}

func (p *Part) differs(first *Part) string {
	switch {
	case !p.Build.Matches(first.Build):
		return fmt.Sprintf("their versions are %s and %s", first.Build, p.Build)
	case sim.Fingerprint(p.Sources) != sim.Fingerprint(first.Sources):
		return "they are of different scenarios"
	case p.Seed != first.Seed:
		return fmt.Sprintf("their seeds are %d and %d", first.Seed, p.Seed)
	case p.Encounters != first.Encounters:
		return fmt.Sprintf("their -n are %d and %d", first.Encounters, p.Encounters)
	case p.Shard.Of != first.Shard.Of:
		return fmt.Sprintf("they are shards %s and %s", first.Shard, p.Shard)
	case p.First != first.First:
		return fmt.Sprintf("their commands, or their changes to the scenario, differ: `%s` and `%s`", strings.Join(first.Command, " "), strings.Join(p.Command, " "))
	}
	return ""
}
