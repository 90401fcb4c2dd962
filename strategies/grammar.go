package strategies

import (
	"maps"
	"reflect"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Grammar gives the forms and words of scripts.
func Grammar() source.Grammar {
	return source.Grammar{
		Forms: map[string]reflect.Type{"line": reflect.TypeFor[lineText](), "ranking": reflect.TypeFor[rankText]()},
		Words: map[string][]string{"deeds": deedNames(), "targets": choiceNames, "strategies": {Plain, Standard, Clever}},
	}
}

// deedNames are what a line can do, apart from using an ability.
func deedNames() []string {
	return slices.Concat(slices.Sorted(maps.Keys(deeds)), slices.Sorted(maps.Keys(purposes)), []string{Standard})
}
