package source

import (
	"reflect"
	"strings"
)

// Grammar is what a package reads, laid open so that a schema can be made of it.
type Grammar struct {
	// Forms are the structs that it decodes nodes into, and Words the names that it looks values up among.
	Forms map[string]reflect.Type
	Words map[string][]string
}

// KeyForm is how one key of a struct is written.
type KeyForm struct {
	// Names has the usual spelling first.
	Names []string
	// Owner is the struct that declares it, which may be an embedded one.
	Owner, Type reflect.Type
	Choices     []string
	// Low and High bound an int.
	Low, High int
}

// FormOf describes the keys from which Decode fills a struct.
func FormOf(t reflect.Type) (keys []KeyForm) {
	l := layoutOf(t)
	for _, name := range l.names {
		field := l.fields[Key(name)]
		key := KeyForm{Names: strings.Split(field.Tag.Get("key"), ","), Owner: t, Type: field.Type}
		if path := field.Index[:len(field.Index)-1]; len(path) > 0 {
			key.Owner = t.FieldByIndex(path).Type
		}
		if choices, chosen := field.Tag.Lookup("choices"); chosen {
			key.Choices = strings.Split(choices, ",")
		}
		key.Low, key.High = rangeOf(field.Tag)
		keys = append(keys, key)
	}
	return keys
}

// ValueType is the type of a Map's values.
func (Map[T]) ValueType() reflect.Type { return reflect.TypeFor[T]() }
