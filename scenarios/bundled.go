package scenarios

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/d10"
	"github.com/steelyard-sim/steelyard/rules/d20"
	"github.com/steelyard-sim/steelyard/rules/domain"
	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed examples starters
var bundled embed.FS

// game is a book, with its content read on first use.
type game struct {
	rules.Book
	builtIn func() rules.Catalog
}

var games = []game{newGame(d10.Book), newGame(d20.Book), newGame(domain.Book)}

func newGame(book rules.Book) game {
	return game{book, sync.OnceValue(func() rules.Catalog {
		files, _ := fs.Glob(book.Content, "content/*.yaml")
		texts, faults := make([]definitions, len(files)), make([]source.Problems, len(files))
		// Reading these is most of the time that a short run takes.
		var reading sync.WaitGroup
		for i, name := range files {
			reading.Go(func() {
				data, _ := fs.ReadFile(book.Content, name)
				source.Decode(source.Parse("built-in "+book.Name+" "+name, data, &faults[i]), &texts[i], &faults[i])
			})
		}
		reading.Wait()
		catalog := layer(rules.Catalog{})
		for i := range files {
			texts[i].addTo(catalog, &faults[i])
			if err := faults[i].Err(); err != nil {
				panic(err) // The content is part of the program, and its tests read all of it.
			}
		}
		return catalog
	})}
}

// Systems lists the games that a scenario can be for.
func Systems() (names []string) {
	for _, g := range games {
		names = append(names, g.Name)
	}
	return names
}

// Examples lists the bundled scenarios.
func Examples() (names []string) {
	files, _ := bundled.ReadDir("examples")
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".yaml"))
	}
	return names
}

// Example returns the bundled scenario of that name.
func Example(name string) (*Source, bool) {
	name = source.Key(name) + ".yaml"
	data, err := bundled.ReadFile("examples/" + name)
	return &Source{Main: Text{name, data}}, err == nil
}

// Starter returns a commented scenario to begin from.
func Starter(system string) ([]byte, error) {
	data, err := bundled.ReadFile("starters/" + source.Key(system) + ".yaml")
	if err != nil {
		return nil, fmt.Errorf("unknown system %q; the choices are %s", system, strings.Join(Systems(), ", "))
	}
	return data, nil
}
