package reports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
)

// A page shows the opening of a sample fight, folds away the rest, and leaves out the middle of a very long one.
const openingLines, mostLines, closingLines = 30, 1500, 30

// sample is a fight to tell. It is played only if a page is made.
type sample struct {
	variant sim.Variant
	seed    uint64
	// among is how many encounters it may be chosen from.
	among uint64
	// of says what it is a sample of, and replay is as in an Origin. Either may be empty.
	of, replay string
}

// sampleSection is empty for a result that was read back, and so does not know its scenario. An exact one has no seed.
func sampleSection(variant sim.Variant, seed *uint64, of string) section {
	if variant.Source == nil {
		return section{}
	}
	return section{Heading: "A sample fight", Sample: &sample{variant: variant, seed: *cmp.Or(seed, new(uint64(1))), among: sim.SampleFrom, of: of}}
}

func sampleOfRun(result *sim.Result, origin Origin) section {
	s := sampleSection(result.Variant, nil, "")
	if s.Sample != nil && !result.Exact {
		s.Sample.seed, s.Sample.among, s.Sample.replay = result.Seed, result.Encounters, origin.Replay
	}
	if result.Day != nil {
		s.Heading = "A sample day"
	}
	return s
}

func (d document) withoutSamples() document {
	d.Sections = slices.DeleteFunc(slices.Clone(d.Sections), func(s section) bool { return s.Sample != nil })
	return d
}

// telling is a sample as the page's template takes it.
type telling struct {
	Note, Command string
	Opening, Rest []storyLine
}

// Tell plays the fight.
func (s *sample) Tell() (*telling, error) {
	scenario, err := s.variant.Source.Compile(s.variant.Changes...)
	if err != nil {
		return nil, err
	}
	story := sim.Typical(scenario, s.seed, s.among)
	t := &telling{}
	if s.replay != "" {
		t.Command = fmt.Sprint(s.replay, " --encounter ", story.Encounter)
	}
	if story.Events == nil {
		t.Note = "A typical one lasts " + counted(story.Rounds, "round") + ", which is too long to tell here."
		return t, nil
	}
	lines := slices.DeleteFunc(storyLines(story, noField), func(line storyLine) bool { return line.Text == "" })
	// The first two are a title and a key.
	title, key, lines := lines[0].Text, lines[1].Text, lines[2:]
	if s.of != "" {
		title = "From " + s.of + ": " + title
	}
	t.Note = fmt.Sprintf("%s. Among the first %d, it has the commonest ending and a middling length. %s", title, max(1, min(s.among, sim.SampleFrom)), key)
	if over := len(lines) - mostLines; over > 1 {
		lines = slices.Replace(lines, mostLines-closingLines, len(lines)-closingLines, storyLine{Text: counted(over, "line") + " are left out here."})
	}
	if t.Opening = lines; len(lines) > 2*openingLines {
		t.Opening, t.Rest = lines[:openingLines], lines[openingLines:]
	}
	return t, nil
}
