package systems

import (
	"bytes"
	"embed"
	"fmt"
	"sync"
	"text/template"

	"github.com/steelyard-sim/steelyard/scenarios"
)

//go:embed builds
var buildFiles embed.FS

var stencils = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"sum": func(a, b int) int { return a + b }}).ParseFS(buildFiles, "builds/*"))
})

// Mapping says in a system's own terms what the files in builds make of a build.
type Mapping struct {
	Novice       string `json:"novice"`
	Point        string `json:"point"`
	DoubleHealth string `json:"double_health"`
	DoubleDamage string `json:"double_damage"`
}

var mappings = map[string]Mapping{
	"d10": {"all attributes 0, health 4 and a +2 weapon", "+1 on Attack melee, or on Defence",
		"4 more health, with the same Stamina", "every wound doubled"},
	"d20": {"all skills 0, health 10 (9 HP), a d8 weapon and a dodge", "+1 on Strength, or on the DR to hit it",
		"19 HP", "a 2d8 weapon"},
	"domain": {"Body 5, and level 5 (a d10) in both attack and defence", "+1 on the multiplier of attack, or of defence",
		"Body 10, with the same multiplier", "2 Body a hit"},
}

// build is a fighter in no system's terms. A tough one has double health, and a fierce one deals double damage.
type build struct {
	Name            string
	Attack, Defence int
	Tough, Fierce   bool
}

// matchUp sets one build against some copies of another. The first has a lead in both attack and defence.
type matchUp struct {
	name   string
	builds [2]build
	copies int
	lead   int
}

var matchUps = []matchUp{
	{Equals, [2]build{{Name: "novice"}, {Name: "twin"}}, 1, 0},
	{Veteran, [2]build{{Name: "veteran"}, {Name: "novice"}}, 1, 2},
	{Outnumbered, [2]build{{Name: "champion", Tough: true}, {Name: "mob"}}, 3, 2},
	{Cannon, [2]build{{Name: "cannon", Fierce: true}, {Name: "tank", Tough: true}}, 1, 0},
}

// withEdges gives each build an edge on the other: points of its own attack or, if below 0, of the other's defence.
func (m matchUp) withEdges(edges [2]int) matchUp {
	for i, edge := range edges {
		m.builds[i].Attack, m.builds[1-i].Defence = max(edge, 0), max(-edge, 0)
	}
	return m
}

// source writes the match-up as a scenario. On the Level footing, d20 has no defence roll.
func (m matchUp) source(system string, footing Footing) (*scenarios.Source, error) {
	var text bytes.Buffer
	err := stencils().ExecuteTemplate(&text, system+".yaml", struct {
		Builds [2]build
		Level  bool
	}{m.builds, footing == Level})
	fmt.Fprintf(&text, "sides: {%s: [%[1]s], %s: [%[2]s x%d]}\n", m.builds[0].Name, m.builds[1].Name, m.copies)
	return &scenarios.Source{Main: scenarios.Text{Name: m.name, Data: text.Bytes()}}, err
}
