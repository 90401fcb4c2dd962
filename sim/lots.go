package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"runtime/debug"
	"slices"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Build tells which program played a job. Counts from two that differ must not be mixed.
type Build struct {
	Version string `json:"version"`
	// Commit is empty for a program that was not built in a clone.
	Commit string `json:"commit,omitempty"`
}

// ThisBuild describes the running program.
func ThisBuild() Build {
	build := Build{Version: Version}
	if info, known := debug.ReadBuildInfo(); known {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				build.Commit = setting.Value
			}
		}
	}
	return build
}

// Matches reports whether two builds are the same as far as both can tell.
func (b Build) Matches(other Build) bool {
	return b.Version == other.Version && (b.Commit == other.Commit || b.Commit == "" || other.Commit == "")
}

func (b Build) String() string {
	if b.Commit == "" {
		return b.Version
	}
	return b.Version + " (commit " + b.Commit[:min(len(b.Commit), 12)] + ")"
}

// Fingerprint is a hash of some plain data, such as a Job.
func Fingerprint[T any](data T) string {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(data); err != nil {
		panic(err) // Plain data always has a JSON form.
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// Lot is some of a job's variants and contrasts, as a job of its own.
type Lot struct {
	Job *Job
	// Size is the number of histograms and sums in its counts.
	Size int
	// variants and contrasts are the indexes of its own in the whole job.
	variants, contrasts []int
}

// Lots cuts a compiled job into lots that can be played apart. Variants stay together only where a contrast pairs them;
// one that is paired with very many, such as the base of a sweep, is played in several lots.
func (j *Job) Lots() (lots []Lot) {
	const roomy, large = 32, 8192
	// home has a lot that holds each variant, from 1.
	home := make([]int, len(j.Variants))
	for i, contrast := range j.Contrasts {
		var parties []int
		for _, term := range contrast.Terms {
			parties = append(parties, term.Variant)
		}
		slices.Sort(parties)
		parties = slices.Compact(parties)
		holds := func(lot Lot) bool {
			return !slices.ContainsFunc(parties, func(v int) bool { return !slices.Contains(lot.variants, v) })
		}
		at := slices.IndexFunc(lots, holds)
		if at < 0 {
			if at = len(lots) - 1; at < 0 || len(lots[at].variants) >= roomy || lots[at].Size >= large {
				at, lots = at+1, append(lots, Lot{})
			}
		}
		for _, variant := range parties {
			home[variant] = at + 1
			j.enter(&lots[at], variant)
		}
		lots[at].contrasts, lots[at].Size = append(lots[at].contrasts, i), lots[at].Size+1
	}
	for variant := range j.Variants {
		if home[variant] == 0 {
			lots = append(lots, Lot{})
			j.enter(&lots[len(lots)-1], variant)
		}
	}
	for i := range lots {
		lots[i].Job = j.part(lots[i])
	}
	return lots
}

func (j *Job) enter(lot *Lot, variant int) {
	if slices.Contains(lot.variants, variant) {
		return
	}
	lot.variants, lot.Size = append(lot.variants, variant), lot.Size+len(j.Measures)
	if j.Tallies {
		lot.Size += j.scenarios[variant].Roster().Columns
	}
}

func (j *Job) part(lot Lot) *Job {
	part := &Job{Seed: j.Seed, From: j.From, To: j.To, Tallies: j.Tallies, Measures: j.Measures, Lenient: true}
	places, sources := map[int]int{}, map[*scenarios.Source]int{}
	for place, index := range lot.variants {
		variant := j.Variants[index]
		source := j.Sources[variant.Source]
		if _, listed := sources[source]; !listed {
			sources[source], part.Sources = len(part.Sources), append(part.Sources, source)
		}
		variant.Source, places[index] = sources[source], place
		part.Variants = append(part.Variants, variant)
	}
	for _, index := range lot.contrasts {
		terms := slices.Clone(j.Contrasts[index].Terms)
		for i := range terms {
			terms[i].Variant = places[terms[i].Variant]
		}
		part.Contrasts = append(part.Contrasts, Contrast{Terms: terms})
	}
	return part
}

// Join puts the counts of all a job's lots together.
func (j *Job) Join(lots []Lot, counts []*Counts) *Counts {
	whole := &Counts{Encounters: counts[0].Encounters, Variants: make([]VariantCounts, len(j.Variants)), Contrasts: make([]tally.Moments, len(j.Contrasts))}
	for i, lot := range lots {
		for place, variant := range lot.variants {
			whole.Variants[variant] = counts[i].Variants[place]
		}
		for place, contrast := range lot.contrasts {
			whole.Contrasts[contrast] = counts[i].Contrasts[place]
		}
	}
	return whole
}
