package sim

import (
	"math"
	"slices"
	"sync"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

// pairing works out a job's contrasts, a block of indices at a time. It holds a variant's measures, a row for each,
// only from when the variant is begun until its last contrast is done.
type pairing struct {
	job *Job
	// block is the most indices whose rows fit in memory at once.
	block uint64
	// parties has the variants of each contrast, and contrasts the contrasts of each variant.
	parties, contrasts [][]int
	// wanted marks, for each variant, the measures that need a row.
	wanted [][]bool
	sums   []tally.Moments

	sync.Mutex
	length uint64
	rows   [][][]int64
	spare  [][]int64
	// unplayed counts the variants that each contrast waits for, and unsummed the contrasts that each variant waits for.
	unplayed, unsummed []int
}

// The rows in use take about rowMemory bytes, within these limits on their length.
const (
	rowMemory          = 192 << 20
	minBlock, maxBlock = 1 << 8, 1 << 19
)

func newPairing(job *Job, workers int) *pairing {
	variants := len(job.Variants)
	p := &pairing{job: job, block: math.MaxUint64, parties: make([][]int, len(job.Contrasts)), contrasts: make([][]int, variants),
		wanted: make([][]bool, variants), rows: make([][][]int64, variants), sums: make([]tally.Moments, len(job.Contrasts))}
	for i, contrast := range job.Contrasts {
		for _, term := range contrast.Terms {
			if p.wanted[term.Variant] == nil {
				p.wanted[term.Variant] = make([]bool, len(job.Measures))
			}
			p.wanted[term.Variant][term.Measure] = true
			p.parties[i] = append(p.parties[i], term.Variant)
		}
		slices.Sort(p.parties[i])
		p.parties[i] = slices.Compact(p.parties[i])
		for _, variant := range p.parties[i] {
			p.contrasts[variant] = append(p.contrasts[variant], i)
		}
	}
	if len(job.Contrasts) > 0 {
		rows := max(1, min(p.mostHeld()+2*workers, variants)*len(job.Measures))
		longest := uint64(min(max(rowMemory/8/rows, minBlock), maxBlock))
		// Blocks of one length leave no short one at the end, in which no table would get warm.
		blocks := (job.To-job.From)/longest + 1
		p.block = (job.To-job.From)/blocks + 1
	}
	return p
}

// mostHeld is the most variants whose rows are needed at once, if they are played in order.
func (p *pairing) mostHeld() (most int) {
	freed, held := make([]int, len(p.contrasts)), 0
	for variant, contrasts := range p.contrasts {
		last := variant
		for _, contrast := range contrasts {
			last = max(last, p.parties[contrast][len(p.parties[contrast])-1])
		}
		freed[last]++
		most, held = max(most, held+1), held+1-freed[variant]
	}
	return most
}

func (p *pairing) pairs(variant int) bool { return p.contrasts[variant] != nil }

// begin starts a block.
func (p *pairing) begin(length uint64) {
	lengths := func(lists [][]int) (each []int) {
		for _, list := range lists {
			each = append(each, len(list))
		}
		return each
	}
	p.length, p.unplayed, p.unsummed = length, lengths(p.parties), lengths(p.contrasts)
}

// open gives a variant its rows, unless it has them.
func (p *pairing) open(variant int) {
	p.Lock()
	defer p.Unlock()
	if p.rows[variant] != nil {
		return
	}
	for _, wanted := range p.wanted[variant] {
		var row []int64
		if last := len(p.spare) - 1; wanted && last >= 0 {
			row, p.spare = p.spare[last], p.spare[:last]
		} else if wanted {
			row = make([]int64, p.block)
		}
		p.rows[variant] = append(p.rows[variant], row)
	}
}

func (p *pairing) rowsOf(variant int) [][]int64 {
	p.Lock()
	defer p.Unlock()
	return p.rows[variant]
}

// finish is told that a variant's rows are full. It sums the contrasts that waited only for that.
func (p *pairing) finish(variant int) {
	for _, contrast := range p.countDown(p.unplayed, p.contrasts[variant]) {
		p.sum(contrast)
		for _, done := range p.countDown(p.unsummed, p.parties[contrast]) {
			p.Lock()
			p.spare = append(p.spare, slices.DeleteFunc(slices.Clone(p.rows[done]), func(row []int64) bool { return row == nil })...)
			p.rows[done] = nil
			p.Unlock()
		}
	}
}

// countDown lowers some counters, and returns those that reach 0.
func (p *pairing) countDown(counters, which []int) (done []int) {
	p.Lock()
	defer p.Unlock()
	for _, i := range which {
		if counters[i]--; counters[i] == 0 {
			done = append(done, i)
		}
	}
	return done
}

func (p *pairing) sum(contrast int) {
	var buffer [stretch]int64
	for from := uint64(0); from < p.length; from += stretch {
		values := buffer[:min(stretch, p.length-from)]
		clear(values)
		for _, term := range p.job.Contrasts[contrast].Terms {
			for i, value := range p.rows[term.Variant][term.Measure][from:][:len(values)] {
				values[i] += term.Weight * value
			}
		}
		p.sums[contrast].Add(values)
	}
}
