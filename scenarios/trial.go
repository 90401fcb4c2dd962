package scenarios

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/domain"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Attempt describes a check outside a fight.
type Attempt struct {
	// Creature tries Task, which is a skill, a part of one, or an ability that is tagged task.
	Creature, Task string
	// Difficulty is the number to reach, or nil for the usual one.
	Difficulty *int
	// Opponent, if set, opposes it with the skill Using, or else with the same skill.
	Opponent, Using string
	Bonus           int
	// Tags say what the roll is for, and Statuses are on the creature.
	Tags, Statuses []string
	// Params are those of a task, each as NAME=VALUE.
	Params []string
}

// Trial is a compiled Attempt.
type Trial struct {
	rules.Trial
	System string
	// Scene is that of the scenario, which holds for the check too.
	Scene    []string
	Warnings []source.Problem
}

// Bestiary is a source with nothing of its own, for the built-in creatures of a system.
func Bestiary(system string) (*Source, bool) {
	return &Source{Main: Text{system, []byte("system: " + source.Key(system))}}, slices.ContainsFunc(Systems(), source.Word{Text: system}.Is)
}

// argument is a value from outside any file, placed so that a message can show it.
func argument(name, text string) *source.Node {
	return &source.Node{Word: source.Word{Text: text, At: source.Place{File: &source.File{Name: name, Text: text}, Line: 1, Column: 1}}, Kind: source.Scalar}
}

func set(mapping *source.Node, key string, value *source.Node) *source.Node {
	return mapping.With(source.Word{Text: key, At: value.At}, value)
}

// Trial compiles an attempt by one of the scenario's creatures, or a built-in one, under its house rules and in its scene.
func (s *Source) Trial(attempt Attempt, changes ...string) (*Trial, error) {
	_, l, err := s.definitions(changes)
	if err != nil {
		return nil, err
	}
	l.catalog = layer(l.catalog)
	c := l.compiler(l.catalog)
	c.SetScene(l.Scene)
	creature := c.Enlist(c, argument("CREATURE", attempt.Creature).Word)
	opponent, distance := opponentOf(c, attempt)
	entry := l.task(c, &attempt)
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	trial := &Trial{System: l.game.Name}
	trial.Bonus = l.problems.Number(argument("--bonus", fmt.Sprint(attempt.Bonus)).Word, -source.MaxNumber, source.MaxNumber)
	abilities, unmet := len(creature.Abilities), len(creature.Unmet)
	if c.Learn(creature, c.Picks([]*source.Node{entry})); l.problems.Err() != nil {
		return nil, l.problems.Err()
	}
	trial.Task, trial.Unmet = creature.Abilities[abilities], creature.Unmet[unmet:]
	if opposed := trial.Task.Aim != rules.AtSelf; opposed && attempt.Opponent == "" {
		l.problems.Add(entry.At, "%s is rolled against somebody; name a creature with --against", attempt.Task)
	} else if !opposed && attempt.Opponent != "" {
		l.problems.Add(entry.At, "%s is not rolled against anybody, so it takes no --against", attempt.Task)
	}
	for _, tag := range attempt.Tags {
		c.Tag(argument("--tag", tag).Word)
	}
	for _, status := range attempt.Statuses {
		trial.Statuses = append(trial.Statuses, c.Status(argument("--status", status).Word))
	}
	for _, part := range l.Scene {
		trial.Scene = append(trial.Scene, part.Text)
	}
	if trial.Tags = c.Tags(nil, attempt.Tags...); l.problems.Err() == nil {
		trial.Fight = c.TrialFight(creature, opponent, distance)
	}
	trial.Warnings = l.problems.Warnings
	return trial, l.problems.Err()
}

// opponentOf is the creature that opposes an attempt from the next square. As a Fight needs two sides, an unopposed
// attempt gets a blank one, far away.
func opponentOf(c *rules.Compiler, attempt Attempt) (opponent *rules.Creature, feet int) {
	if attempt.Opponent != "" {
		return c.Enlist(c, argument("--against", attempt.Opponent).Word), rules.FeetPerSquare
	}
	c.Partial = true
	return c.Creature(source.Field{Name: source.Word{Text: "nobody"}, Value: &source.Node{}}), MaxDistance
}

// task returns the attempt as an entry of a list of abilities.
func (l *loader) task(c *rules.Compiler, attempt *Attempt) *source.Node {
	name := argument("CHECK", attempt.Task)
	tasks := slices.DeleteFunc(l.catalog.Abilities.Names(), func(ability string) bool {
		tags := l.catalog.Abilities.Resolve(source.Word{Text: ability}, &l.problems).Value.Get("tags")
		return !slices.ContainsFunc(tags.Entries(), func(tag *source.Node) bool { return tag.Is("task") })
	})
	if !slices.ContainsFunc(tasks, name.Is) {
		return l.skillCheck(c, attempt, name, tasks)
	}
	if attempt.Using != "" {
		l.problems.Add(name.At, "%s is a task, which names its own skills, so it takes no --using", name.Text)
	}
	params := &source.Node{Word: name.Word, Kind: source.Mapping}
	for _, param := range attempt.Params {
		key, value, _ := strings.Cut(param, "=")
		if value == "" {
			l.problems.Add(argument("--with", param).At, "write a parameter as NAME=VALUE")
		}
		params = set(params, key, argument("--with", value))
	}
	if attempt.Difficulty != nil {
		params = set(params, "difficulty", argument("--difficulty", fmt.Sprint(*attempt.Difficulty)))
	}
	return (*source.Node)(nil).With(name.Word, params)
}

// skillCheck defines a task that is one check of a skill, and returns its name.
func (l *loader) skillCheck(c *rules.Compiler, attempt *Attempt, name *source.Node, tasks []string) *source.Node {
	skill, parts := name, c.SubSkills()
	if whole, part := parts[source.Key(name.Text)]; part {
		skill, attempt.Tags = argument("CHECK", whole), append(slices.Clone(attempt.Tags), name.Text)
	} else {
		l.problems.Choose("skill or task", name.Word, slices.Concat(slices.Sorted(maps.Keys(c.Terms().Skills)), tasks, slices.Sorted(maps.Keys(parts)))...)
	}
	check := set(nil, "skill", skill)
	switch {
	case len(attempt.Params) > 0:
		l.problems.Add(name.At, "%s is a skill; only a task has parameters for --with", name.Text)
	case attempt.Opponent != "":
		check = set(check, "against", argument("--using", cmp.Or(attempt.Using, skill.Text)))
	case attempt.Using != "":
		l.problems.Add(name.At, "--using is the opponent's skill, so it needs --against")
	case attempt.Difficulty == nil && l.game.Name == domain.Book.Name:
		l.problems.Add(name.At, "domain has no usual challenge; give one with --difficulty, or name a creature with --against")
	}
	if attempt.Difficulty != nil {
		check = set(check, "difficulty", argument("--difficulty", fmt.Sprint(*attempt.Difficulty)))
	}
	task := argument("CHECK", name.Text+" check")
	l.catalog.Abilities.Define(task.Word, set(set(nil, "kind", argument("CHECK", "action")), "rules", set(nil, "check", check)))
	return task
}
