package source

import (
	"encoding/json"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on one document. MaxValues counts its aliases as written out.
const (
	MaxValues = 1_000_000
	MaxDepth  = 100
)

// plainSpaces leaves one kind of line end, and turns the spaces of text copied from a web page into those that YAML knows.
var plainSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n",
	"\u00a0", " ", "\u202f", " ", "\u3000", " ")

// surrogates are how JSON, but not YAML, escapes an emoji or a rare ideograph. An escaped backslash is matched to be skipped.
var surrogates = regexp.MustCompile(`\\\\|(?i:\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})`)

// decodeText is done here rather than by the YAML reader, so that a problem can show its line.
func decodeText(data []byte) string {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if json.Valid(data) {
		data = surrogates.ReplaceAllFunc(data, func(escape []byte) []byte {
			var char string
			if json.Unmarshal([]byte(`"`+string(escape)+`"`), &char) != nil || char == `\` {
				return escape
			}
			return []byte(char)
		})
	}
	return plainSpaces.Replace(string(data))
}

// Parse reads one YAML or JSON document. It returns nil if the text is not YAML.
func Parse(name string, data []byte, problems *Problems) *Node {
	r := reader{file: &File{Name: name, Text: decodeText(data)}, problems: problems, anchored: map[*yaml.Node]sized{}}
	if !r.isText() {
		return nil
	}
	for line := range strings.SplitSeq(r.file.Text, "\n") {
		r.lines = append(r.lines, []rune(line))
	}
	var documents []yaml.Node
	limits := yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(MaxDepth)))
	if err := yaml.Load([]byte(r.file.Text), &documents, yaml.WithAllDocuments(), limits); err != nil {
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
	if r.values > MaxValues {
		problems.Add(root.At, "with its aliases written out, this file has more than %d values", MaxValues)
		return nil
	}
	return root
}

type reader struct {
	file     *File
	lines    [][]rune
	problems *Problems
	anchored map[*yaml.Node]sized
	values   int
}

type sized struct {
	node   *Node
	values int
}

func (r *reader) read(y *yaml.Node) *Node {
	node, before := &Node{Word: Word{At: Place{r.file, y.Line, y.Column}}}, r.values
	r.values++
	// A ! with a space after it leaves no trace in the node.
	if y.Style&yaml.TaggedStyle != 0 || y.Kind == yaml.ScalarNode && string(r.ahead(node.At, 1)) == "!" {
		return r.problems.spoil(node.At, leadingBang)
	}
	switch y.Kind {
	case yaml.DocumentNode:
		if len(y.Content) > 0 {
			return r.read(y.Content[0])
		}
	case yaml.AliasNode:
		target, done := r.anchored[y.Alias]
		if !done {
			return r.problems.spoil(node.At, "*%s is used inside the value that it names", y.Value)
		}
		r.values = min(r.values+target.values, MaxValues+1)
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
	for i, next := 0, 0; i < len(y.Content); i = next {
		name := r.read(y.Content[i])
		var field Field
		field, next = r.mendFlow(y, i, Field{Name: name.Word, Value: r.read(y.Content[i+1])})
		key := Key(field.Name.Text)
		first, repeated := seen[key]
		switch {
		case y.Content[i].ShortTag() == "!!merge":
			merged = append(merged, field.Value.Entries()...)
		case name.Kind != Scalar || key == "":
			r.problems.Add(name.At, "a key must be a name; if this is one, put it in quotes")
		case repeated:
			r.problems.Add(name.At, "%q is given twice: line %d has %q", field.Name.Text, first.At.Line, first.Text)
		default:
			seen[key] = field.Name
			node.Fields = append(node.Fields, field)
		}
	}
	// Past the limit the document is refused, and merging could take long.
	if r.values > MaxValues {
		return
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
