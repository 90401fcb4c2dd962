// Package shard shares a study among machines that never talk to each other, such as those of a CI matrix.
//
// Each machine runs the whole study with a [Recorder], which plays only its own slice of every job and notes the counts
// in a [Part]. The study is then run once more with a [Merger], which answers each job with the sum of those counts.
package shard

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/steelyard-sim/steelyard/sim"
)

// MaxShards is the most parts of one study.
const MaxShards = 10_000

// Shard is one of some equal slices of a study.
type Shard struct {
	// Index counts from 1.
	Index int `json:"index"`
	Of    int `json:"of"`
}

// Parse reads I/K.
func Parse(text string) (s Shard, err error) {
	index, of, _ := strings.Cut(text, "/")
	s.Index, _ = strconv.Atoi(strings.TrimSpace(index))
	s.Of, _ = strconv.Atoi(strings.TrimSpace(of))
	if !s.valid() {
		return s, fmt.Errorf("expected I/K, such as 1/4 for the first of four shards (I counts from 1, and K is %d at most), but found %q", MaxShards, text)
	}
	return s, nil
}

func (s Shard) valid() bool { return 1 <= s.Index && s.Index <= s.Of && s.Of <= MaxShards }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Of) }

// slice is the shard's part of a job's range.
func (s Shard) slice(job *sim.Job) (from, to uint64) {
	edge := func(index int) uint64 {
		high, low := bits.Mul64(job.To-job.From, uint64(index))
		length, _ := bits.Div64(high, low, uint64(s.Of))
		return job.From + length
	}
	return edge(s.Index - 1), edge(s.Index)
}

// Recorder is the sim.Runner of one shard. The study that it serves needs Options.Sliced, and its result means nothing.
type Recorder struct {
	Part *Part
	// Runner plays the slices.
	Runner sim.Runner

	noting sync.Mutex
}

// Play implements sim.Runner.
func (r *Recorder) Play(ctx context.Context, job *sim.Job, played func(encounters uint64)) (*sim.Counts, error) {
	slice := *job
	slice.From, slice.To = r.Part.Shard.slice(job)
	empty := slice.From == slice.To
	if empty {
		// The study has to go on to its other jobs, and cannot with no encounter at all.
		slice.To++
	}
	counts, err := r.Runner.Play(ctx, &slice, func(encounters uint64) { played(encounters * uint64(r.Part.Shard.Of)) })
	if err != nil || ctx.Err() != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	r.noting.Lock()
	defer r.noting.Unlock()
	return counts, r.Part.note(sim.Fingerprint(job), counts, empty)
}

// Merger is the sim.Runner that answers from the parts of a study.
type Merger struct {
	parts []*Part
	// runner plays any job that the shards could not foresee, as it depends on the merged counts of an earlier one.
	runner sim.Runner
}

// Play implements sim.Runner.
func (m *Merger) Play(ctx context.Context, job *sim.Job, played func(encounters uint64)) (*sim.Counts, error) {
	key, sum := sim.Fingerprint(job), &sim.Counts{}
	if slices.ContainsFunc(m.parts, func(p *Part) bool { return p.Counts[key] == nil }) {
		return m.runner.Play(ctx, job, played)
	}
	for _, p := range m.parts {
		var counts sim.Counts
		err := json.Unmarshal(p.Counts[key], &counts)
		if from, to := p.Shard.slice(job); err == nil && counts.Encounters != to-from {
			err = fmt.Errorf("it holds %d of its %d encounters", counts.Encounters, to-from)
		}
		if err == nil && counts.Encounters > 0 {
			err = sum.Merge(&counts)
		}
		if err != nil {
			return nil, fmt.Errorf("%s is damaged: %w", p.name, err)
		}
	}
	return sum, nil
}
