package source

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Reader is a type that has its own written form.
type Reader interface {
	Read(n *Node, problems *Problems)
}

// Read makes a Word of a single value. For anything else it leaves a stand-in, about which nothing more will be said.
func (w *Word) Read(n *Node, problems *Problems) {
	if *w = n.Word; !problems.Expect(n, Scalar) {
		problems.settle(n.At)
	}
}

// Named is a value under a name that the user chose.
type Named[T any] struct {
	Name  Word
	Value T
}

// Map is a mapping whose keys the user chooses, in the order written.
type Map[T any] []Named[T]

// Read decodes each value.
func (m *Map[T]) Read(n *Node, problems *Problems) {
	if !problems.Expect(n, Mapping) {
		return
	}
	*m = make(Map[T], len(n.Fields))
	for i, field := range n.Fields {
		(*m)[i].Name = field.Name
		Decode(field.Value, &(*m)[i].Value, problems)
	}
}

// Expect reports whether the node has the shape, and records a fault if not.
func (p *Problems) Expect(n *Node, kind Kind) bool {
	if n.Kind != kind {
		p.Add(n.At, "expected %s here, but found %s", kind, n.Kind)
	}
	return n.Kind == kind
}

// Decode fills out from a node. What the node leaves out or leaves empty keeps its value, so out can hold defaults.
//
// A struct's fields are read from the keys in their `key` tags, where any further names are other spellings;
// any other key is a fault. `range:"1,100"` bounds an int, and `choices:"a,b"` reads one of those names as its index.
func Decode[T any](n *Node, out *T, problems *Problems) {
	decode(n, reflect.ValueOf(out).Elem(), "", problems)
}

// MaxNumber bounds every number typed, unless its key has a narrower range.
const MaxNumber = 1_000_000

func decode(n *Node, out reflect.Value, tag reflect.StructTag, problems *Problems) {
	if raw, ok := out.Addr().Interface().(**Node); ok {
		*raw = n
		return
	}
	if n == nil || n.Kind == Empty {
		return
	}
	if reader, ok := out.Addr().Interface().(Reader); ok {
		reader.Read(n, problems)
		return
	}
	switch out.Kind() {
	case reflect.Pointer:
		out.Set(reflect.New(out.Type().Elem()))
		decode(n, out.Elem(), tag, problems)
	case reflect.Slice:
		entries := n.Entries()
		out.Set(reflect.MakeSlice(out.Type(), len(entries), len(entries)))
		for i, entry := range entries {
			if entry.Kind == Empty {
				entry = problems.spoil(entry.At, "this item of the list is empty")
			}
			decode(entry, out.Index(i), tag, problems)
		}
	case reflect.Struct:
		if problems.Expect(n, Mapping) {
			decodeFields(n, out, problems)
		}
	default:
		if problems.Expect(n, Scalar) {
			decodeScalar(n.Word, out, tag, problems)
		}
	}
}

// Truths are the words for true and false, in turn.
var Truths = []string{"true", "false", "yes", "no", "on", "off"}

func decodeScalar(word Word, out reflect.Value, tag reflect.StructTag, problems *Problems) {
	choices, chosen := tag.Lookup("choices")
	switch {
	case out.Kind() == reflect.String:
		out.SetString(word.Text)
	case out.Kind() == reflect.Bool:
		i := slices.IndexFunc(Truths, word.Is)
		if i < 0 {
			problems.Add(word.At, "expected true or false, but found %q", word.Text)
		}
		out.SetBool(i%2 == 0)
	case chosen:
		names := strings.Split(choices, ",")
		i := problems.Choose("value", word, names...)
		if i < 0 {
			meant, _ := Meant(word.Text, names)
			i = max(slices.Index(names, meant), 0)
		}
		out.SetInt(int64(i))
	default:
		low, high := rangeOf(tag)
		out.SetInt(int64(problems.Number(word, low, high)))
	}
}

func rangeOf(tag reflect.StructTag) (low, high int) {
	low, high = -MaxNumber, MaxNumber
	if from, to, bounded := strings.Cut(tag.Get("range"), ","); bounded {
		low, _ = strconv.Atoi(from)
		high, _ = strconv.Atoi(to)
	}
	return low, high
}

var wholeNumber = regexp.MustCompile(`^[+-]?(0|[1-9](_?\d)*)(\.0+)?$`)

var signs = strings.NewReplacer("−", "-", "–", "-", "+ ", "+")

// Number reads a whole number from low to high. After a fault, it returns the number in range that is nearest 0.
func (p *Problems) Number(word Word, low, high int) int {
	text := signs.Replace(norm.NFKC.String(word.Text))
	n, _ := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	switch {
	case !wholeNumber.MatchString(text) && len(text) > 1 && text[0] == '0' && n >= 1:
		p.Add(word.At, "%s is ambiguous, as some tools read a leading 0 as octal; leave it out", text)
	case !wholeNumber.MatchString(text):
		p.Add(word.At, "expected a whole number, but found %q", word.Text)
	case n < float64(low) || n > float64(high):
		p.Add(word.At, "%s is out of range: it must be from %d to %d", text, low, high)
	default:
		return int(n)
	}
	return min(max(0, low), high)
}

// layout is how a struct is written.
type layout struct {
	// names has the usual spelling of each key, and spellings has them all.
	names, spellings []string
	fields           map[string]reflect.StructField
}

var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{fields: map[string]reflect.StructField{}}
	for _, field := range reflect.VisibleFields(t) {
		if keys, ok := field.Tag.Lookup("key"); ok {
			names := strings.Split(keys, ",")
			l.names, l.spellings = append(l.names, names[0]), append(l.spellings, names...)
			for _, name := range names {
				l.fields[Key(name)] = field
			}
		}
	}
	layouts.Store(t, l)
	return l
}

func decodeFields(n *Node, out reflect.Value, problems *Problems) {
	l := layoutOf(out.Type())
	given := map[string]Field{}
	var strays []Field
	for _, entry := range n.Fields {
		field, known := l.fields[Key(entry.Name.Text)]
		first, twice := given[field.Name]
		switch {
		case !known:
			strays = append(strays, entry)
			continue
		case twice && first.layer > entry.layer:
			continue
		case twice && first.layer == entry.layer:
			problems.Add(entry.Name.At, "%q and %q (%s) are the same key; use one spelling", entry.Name.Text, first.Name.Text, first.Name.At)
		}
		given[field.Name] = entry
		decode(entry.Value, out.FieldByIndex(field.Index), field.Tag, problems)
	}
	for _, entry := range strays {
		if parent := l.parentOf(entry.Name.Text); parent != "" {
			problems.Add(entry.Name.At, "%q belongs under %s, as in %[2]s: {%[1]s: ...}", entry.Name.Text, parent)
			continue
		}
		// A misspelt key is read as the one meant, so that its absence causes no further faults.
		meant, plain := Meant(entry.Name.Text, l.spellings)
		if !plain {
			problems.Unknown("key", entry.Name, l.names)
			continue
		}
		problems.Unknown("key", entry.Name, []string{meant})
		if field := l.fields[Key(meant)]; given[field.Name].Value == nil {
			decode(entry.Value, out.FieldByIndex(field.Index), field.Tag, problems)
		}
	}
}

// parentOf returns the key one level down from which this one is known, if any.
func (l *layout) parentOf(key string) string {
	for _, name := range l.names {
		if t := l.fields[Key(name)].Type; t.Kind() == reflect.Struct {
			if _, known := layoutOf(t).fields[Key(key)]; known {
				return name
			}
		}
	}
	return ""
}

// KeysOf lists the keys from which Decode fills a struct.
func KeysOf[T any]() []string { return slices.Clone(layoutOf(reflect.TypeFor[T]()).names) }

// Setting is a key and its value as a user would write it.
type Setting struct {
	Name, Value string
}

// Differences lists the keys of a struct of single values in which it differs from its defaults.
func Differences[T any](settings, defaults T) []Setting {
	var changed []Setting
	now, usual := reflect.ValueOf(settings), reflect.ValueOf(defaults)
	l := layoutOf(now.Type())
	for _, name := range l.names {
		field := l.fields[Key(name)]
		value := now.FieldByIndex(field.Index)
		if value.Equal(usual.FieldByIndex(field.Index)) {
			continue
		}
		text := fmt.Sprint(value)
		if choices, ok := field.Tag.Lookup("choices"); ok {
			text = strings.Split(choices, ",")[value.Int()]
		}
		changed = append(changed, Setting{name, text})
	}
	return changed
}
