package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
)

type list struct {
	Name   string         `arg:"" optional:"" help:"Print the YAML of this ability, gear, creature, status, strategy or scenario. The name of a system or a kind lists only that."`
	System string         `help:"Only this game: ${systems}."`
	Kind   string         `help:"Only abilities, gear, creatures, statuses, strategies or scenarios."`
	Format reports.Format `enum:"text,json,csv,markdown" default:"text" help:"One of text, json, csv and markdown."`
}

// Run lists the catalogue, or prints one entry of it.
func (l *list) Run(c *console) error {
	var kinds []string
	for _, kind := range scenarios.Kinds {
		kinds = append(kinds, string(kind))
	}
	name := source.Word{Text: l.Name}
	if l.System == "" && slices.ContainsFunc(scenarios.Systems(), name.Is) {
		l.System, l.Name = l.Name, ""
	} else if l.Kind == "" && slices.ContainsFunc(kinds, name.Is) {
		l.Kind, l.Name = l.Name, ""
	}
	entries, err := narrow(scenarios.Catalogue(), "system", l.System, scenarios.Systems(), func(e scenarios.Entry) string { return e.System })
	if err != nil {
		return err
	}
	if entries, err = narrow(entries, "kind", l.Kind, kinds, func(e scenarios.Entry) string { return string(e.Kind) }); err != nil {
		return err
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	if entries, err = narrow(entries, "name", l.Name, names, func(e scenarios.Entry) string { return e.Name }); err != nil {
		return err
	}
	if l.Name == "" || l.Format != reports.Text {
		return reports.WriteCatalogue(c.stdout, l.Format, entries)
	}
	if len(entries) > 1 {
		var choices []string
		for _, e := range entries {
			choices = append(choices, fmt.Sprintf("\n    steelyard list %s --system %s --kind %s", e.Name, e.System, e.Kind))
		}
		return fmt.Errorf("there is more than one %s; choose with:%s", entries[0].Name, strings.Join(choices, ""))
	}
	_, err = c.stdout.Write(entries[0].YAML())
	return err
}

// narrow keeps the entries of which one part is what was asked for, if anything was.
func narrow(entries []scenarios.Entry, what, asked string, known []string, part func(scenarios.Entry) string) ([]scenarios.Entry, error) {
	wanted := source.Word{Text: asked}
	switch {
	case asked == "":
		return entries, nil
	case !slices.ContainsFunc(known, wanted.Is):
		return nil, fmt.Errorf("unknown %s %q%s", what, asked, source.Suggest(asked, known))
	}
	return slices.DeleteFunc(entries, func(e scenarios.Entry) bool { return !wanted.Is(part(e)) }), nil
}
