package scenarios

import (
	"bytes"
	"embed"
	"encoding/gob"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/d10"
	"github.com/steelyard-sim/steelyard/rules/d20"
	"github.com/steelyard-sim/steelyard/rules/domain"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/rules/syntax"
)

//go:generate go test -run=TestDigests -update
//go:embed examples starters digests
var bundled embed.FS

// game is a book, with its content read on first use.
type game struct {
	rules.Book
	builtIn func() rules.Catalog
}

var games = []game{newGame(d10.Book), newGame(d20.Book), newGame(domain.Book)}

const contentFiles = "content/*.yaml"

func newGame(book rules.Book) game {
	return game{book, sync.OnceValue(func() rules.Catalog {
		syntax.Prepare()
		files, _ := fs.Glob(book.Content, contentFiles)
		catalog, digests, problems := layer(rules.Catalog{}), readDigests(book, len(files)), &source.Problems{}
		for i, name := range files {
			var text definitions
			data, _ := fs.ReadFile(book.Content, name)
			source.Decode(digests[i].Parse("built-in "+book.Name+" "+name, data, problems), &text, problems)
			text.addTo(catalog, problems)
		}
		if err := problems.Err(); err != nil {
			panic(err) // The content is part of the program, and its tests read all of it.
		}
		return catalog
	})}
}

func digestsOf(book rules.Book) string { return "digests/" + book.Name + ".gob" }

// readDigests spares a short run a third of its time. The digest of a file that has none is empty.
func readDigests(book rules.Book, files int) (digests []source.Digest) {
	data, _ := bundled.ReadFile(digestsOf(book))
	_ = gob.NewDecoder(bytes.NewReader(data)).Decode(&digests)
	return append(digests, make([]source.Digest, max(files-len(digests), 0))...)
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
