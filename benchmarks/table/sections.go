package main

import (
	"fmt"
	"math"
	"strings"
)

// section is the table of one benchmark function.
type section struct {
	// name is the function's, after "Benchmark". rows, if set, is a pattern that chooses among its benchmarks.
	name, rows string
	benchtime  string
	// subject heads the column of the rows' names, which are set as code unless they are prose.
	title, about, subject string
	prose, needsBaseline  bool
	columns               []column
}

type column struct {
	heading string
	cell    func(p *page, r row) string
}

func figure(heading, unit string) column {
	return column{heading, func(_ *page, r row) string { return number(r.figures[unit]) }}
}

func timing(heading, unit string) column {
	return column{heading, func(_ *page, r row) string { return duration(r.figures[unit]) }}
}

func pass(heading string) column {
	return column{heading, func(_ *page, r row) string { return duration(r.figures["ns/op"] / 1e6) }}
}

func verdict(heading string, met func(p *page, r row) bool) column {
	return column{heading, func(p *page, r row) string { return yesOrNo(met(p, r)) }}
}

func timesBaseline(p *page, r row) float64 { return p.against(r, "Baseline", "d10-duel") }

// timesDuel sets a crowd against the same fight with two combatants.
func timesDuel(p *page, r row) float64 {
	return p.against(r, "Crowd", strings.Fields(r.name)[0]+" with 2")
}

func costs(more ...column) []column {
	return append([]column{figure("Encounters", "n"), figure("Actions in each", "actions"), figure("ns an encounter", "ns/op"), figure("ns an action", "ns/action"),
		{"× baseline", func(p *page, r row) string { return number(timesBaseline(p, r)) }}}, more...)
}

var loading = timing("Load", "load-ms")

const fightTime = "600ms"

// sections are in the order of the page. The baselines come first.
var sections = []section{
	{name: "Baseline", benchtime: "1s", title: "Baselines", subject: "Go loop",
		about:   "Each is a loop written for one reference case. \"× baseline\" is always the time of an action over that of the `d10-duel` loop.",
		columns: costs()},
	{name: "Reference", benchtime: "1s", title: "Reference cases", subject: "Case", needsBaseline: true,
		about:   "A fight's time is that of one whole `sim.Run` on one worker. Loading it is timed apart.",
		columns: costs(loading)},
	{name: "Bundled", benchtime: fightTime, title: "Bundled scenarios", subject: "Scenario", needsBaseline: true,
		about:   "A whole day counts as one encounter.",
		columns: costs(loading, verdict("At most 8 × baseline", func(p *page, r row) bool { return timesBaseline(p, r) <= 8 }))},
	{name: "Untuned", benchtime: fightTime, title: "Fights that the engine was not tuned on", subject: "Fight", needsBaseline: true,
		about:   "They are in `benchmarks/testdata`, but for `500-creatures`: two against two out of a generated bestiary.",
		columns: costs(loading)},
	{name: "Crowd", benchtime: fightTime, title: "From 2 to 64 combatants", subject: "Fight", prose: true, needsBaseline: true,
		about: "Two equal sides of plain soldiers.",
		columns: costs(column{"× the duel", func(p *page, r row) string { return number(timesDuel(p, r)) }},
			column{"At most 4 × the duel", func(p *page, r row) string {
				if math.IsInf(timesDuel(p, r), 0) {
					return "—"
				}
				return yesOrNo(timesDuel(p, r) <= 4)
			}})},
	{name: "Workers", benchtime: "3x", title: "Two workers", subject: "Scenario",
		about: "The best of three runs each way.",
		columns: []column{figure("Encounters", "encounters"), timing("One worker", "one-ms"), timing("Two workers", "two-ms"), figure("Speed-up", "ratio"),
			verdict("At least 1.85", func(_ *page, r row) bool { return r.figures["ratio"] >= 1.85 })}},
	{name: "Memory", benchtime: "1x", title: "Memory", subject: "Command",
		about:   "The binary's peak resident memory. `d20-party` is too large for `--exact`, which must say so within seconds and under 1 GB.",
		columns: []column{pass("Time"), figure("MB", "peak-MB")}},
	{name: "Standard", benchtime: "12x", title: "Standard against aggressive", subject: "Build", prose: true,
		about: "The builds of the gauntlet, played by the rules with no fast path. Loading includes the rehearsal.",
		columns: []column{figure("`aggressive`, ns a round", "aggressive-ns/round"), figure("`standard`, ns a round", "standard-ns/round"), figure("Ratio", "ratio"), loading,
			verdict("At most 1.5", func(_ *page, r row) bool { return r.figures["ratio"] <= 1.5 })}},
	{name: "Lookahead", benchtime: "1x", title: "Lookahead", subject: "Duel", prose: true,
		about: "The first 2,000 duels on one core, at the default budget. In d10-duel both sides look ahead.",
		columns: []column{figure("Duels a second", "duels/s"),
			verdict("At least 500", func(_ *page, r row) bool { return r.figures["duels/s"] >= 500 })}},
	{name: "Command", benchtime: "100ms", title: "Commands", subject: "Command",
		about: "On all cores. The binary is timed from start to exit. The library is `cli.Main` in a process that has already read the built-in content. " +
			"A `--shard` row is all the shards, one after another.",
		columns: []column{timing("Binary", "binary-ms"), pass("Library")}},
	{name: "Target", benchtime: "300ms", title: "Targets", subject: "Job", prose: true,
		about: "The binary from start to exit. The targets are for two cores, and the d10 studies play `aggressive`. \"At once\" is taken as 0.1 s.",
		columns: []column{pass("Time"),
			{"Target", func(_ *page, r row) string { return fmt.Sprint(r.figures["target-ms"]/1000, " s") }},
			verdict("Met", func(_ *page, r row) bool { return r.figures["ns/op"]/1e6 <= r.figures["target-ms"] })}},
}
