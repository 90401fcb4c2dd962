package source

import (
	"hash/crc32"
	"strings"
)

// Digest is a document as Parse read it, in flat lists that load many times faster than its text.
type Digest struct {
	Checksum uint32
	// Texts are those of all the nodes, end to end.
	Texts string
	// Numbers has, for each node: its kind, line and column, the length of its text, and the number of its parts and
	// then each of them. Parts come before the nodes that hold them, and a key is a node like its value.
	Numbers []int32
	Nodes   int
}

// NewDigest takes a document that Parse has read with no fault.
func NewDigest(root *Node) Digest {
	d, numbers := Digest{Checksum: checksum(root.At.File.Text)}, map[*Node]int32{}
	var add func(n *Node) int32
	add = func(n *Node) int32 {
		if number, aliased := numbers[n]; aliased {
			return number
		}
		var parts []int32
		for _, item := range n.Items {
			parts = append(parts, add(item))
		}
		for _, field := range n.Fields {
			parts = append(parts, add(&Node{Word: field.Name}), add(field.Value))
		}
		d.Numbers = append(append(d.Numbers, int32(n.Kind), int32(n.At.Line), int32(n.At.Column), int32(len(n.Text)), int32(len(parts))), parts...)
		numbers[n], d.Nodes, d.Texts = int32(d.Nodes), d.Nodes+1, d.Texts+n.Text
		return numbers[n]
	}
	add(root)
	return d
}

func checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// Parse gives what the function Parse does, which it calls if the text has changed since the digest was made.
func (d Digest) Parse(name string, data []byte, problems *Problems) *Node {
	file := &File{Name: name, Text: strings.ReplaceAll(string(data), "\r\n", "\n")}
	if d.Nodes == 0 || checksum(file.Text) != d.Checksum {
		return Parse(name, data, problems)
	}
	nodes, numbers, texts := make([]Node, d.Nodes), d.Numbers, d.Texts
	for i := range nodes {
		n, length, parts := &nodes[i], numbers[3], numbers[5:5+numbers[4]]
		n.Kind, n.At, n.Text = Kind(numbers[0]), Place{file, int(numbers[1]), int(numbers[2])}, texts[:length]
		numbers, texts = numbers[5+len(parts):], texts[length:]
		switch {
		case len(parts) == 0:
		case n.Kind == List:
			n.Items = make([]*Node, len(parts))
			for j, part := range parts {
				n.Items[j] = &nodes[part]
			}
		default:
			n.Fields = make([]Field, len(parts)/2)
			for j := range n.Fields {
				n.Fields[j] = Field{Name: nodes[parts[2*j]].Word, Value: &nodes[parts[2*j+1]]}
			}
		}
	}
	return &nodes[len(nodes)-1]
}
