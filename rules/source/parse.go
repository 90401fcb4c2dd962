package source

import (
	"errors"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxValues bounds a document with its aliases written out.
const maxValues = 1_000_000

// Parse reads one YAML or JSON document. It returns nil if the text is not YAML.
func Parse(name string, data []byte, problems *Problems) *Node {
	// Decoded here rather than by the YAML reader, so that a problem can show its line.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	r := reader{file: &File{Name: name, Text: string(text)}, problems: problems, anchored: map[*yaml.Node]sized{}}
	var documents []yaml.Node
	if err := yaml.Load(text, &documents, yaml.WithAllDocuments()); err != nil {
		r.refuse(err)
		return nil
	}
	root := &Node{Word: Word{At: Place{r.file, 1, 1}}}
	for i := range documents {
		node := r.read(&documents[i])
		if node.Kind == Empty {
			continue
		}
		if root.Kind != Empty {
			problems.Add(node.At, "a second document starts here; a file holds one, so remove the --- line")
			return nil
		}
		root = node
	}
	if r.values > maxValues {
		problems.Add(root.At, "with its aliases written out, this file has more than %d values", maxValues)
		return nil
	}
	return root
}

type reader struct {
	file     *File
	problems *Problems
	anchored map[*yaml.Node]sized
	values   int
}

type sized struct {
	node   *Node
	values int
}

func (r *reader) refuse(err error) {
	at, message := Place{r.file, 1, 1}, err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		at.Line, at.Column, message = max(load.Mark.Line, 1), max(load.Mark.Column, 1), load.Message
		if load.ContextMsg != "" && load.ContextMark.Line > 0 {
			message += " (" + load.ContextMsg + " from " + Place{r.file, load.ContextMark.Line, load.ContextMark.Column}.String() + ")"
		}
	}
	r.problems.Add(at, "this is not valid YAML: %s", message)
}

func (r *reader) read(y *yaml.Node) *Node {
	node, before := &Node{Word: Word{At: Place{r.file, y.Line, y.Column}}}, r.values
	r.values++
	if y.Style&yaml.TaggedStyle != 0 {
		r.problems.Add(node.At, "YAML takes a leading ! for a tag and drops it; in a condition write `not`, and elsewhere use quotes")
		return node
	}
	switch y.Kind {
	case yaml.DocumentNode:
		if len(y.Content) > 0 {
			return r.read(y.Content[0])
		}
	case yaml.AliasNode:
		target, done := r.anchored[y.Alias]
		if !done {
			r.problems.Add(node.At, "*%s is used inside the value that it names", y.Value)
			return node
		}
		r.values = min(r.values+target.values, maxValues+1)
		return target.node
	case yaml.ScalarNode:
		if y.ShortTag() != "!!null" {
			node.Kind, node.Text = Scalar, strings.TrimSpace(y.Value)
		}
		if y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
			node.At.Column++
		}
	case yaml.SequenceNode:
		node.Kind = List
		for _, item := range y.Content {
			node.Items = append(node.Items, r.read(item))
		}
	case yaml.MappingNode:
		r.readMapping(y, node)
	}
	if y.Anchor != "" {
		r.anchored[y] = sized{node, r.values - before}
	}
	return node
}

func (r *reader) readMapping(y *yaml.Node, node *Node) {
	node.Kind = Mapping
	seen := make(map[string]Word, len(y.Content)/2)
	var merged []*Node
	for i := 0; i < len(y.Content); i += 2 {
		name, value := r.read(y.Content[i]), r.read(y.Content[i+1])
		key := Key(name.Text)
		first, repeated := seen[key]
		switch {
		case y.Content[i].ShortTag() == "!!merge":
			merged = append(merged, value.Entries()...)
		case name.Kind != Scalar || key == "":
			r.problems.Add(name.At, "a key must be a name")
		case repeated:
			r.problems.Add(name.At, "%q is given twice: line %d has %q", name.Text, first.At.Line, first.Text)
		default:
			seen[key] = name.Word
			node.Fields = append(node.Fields, Field{name.Word, value})
		}
	}
	for _, base := range merged {
		if base.Kind != Mapping {
			r.problems.Add(base.At, "<< merges keys and values, but this is %s", base.Kind)
		}
		for _, field := range base.Fields {
			if _, own := seen[Key(field.Name.Text)]; !own {
				seen[Key(field.Name.Text)] = field.Name
				node.Fields = append(node.Fields, field)
			}
		}
	}
}
