package scenarios

import (
	"bytes"
	"encoding/gob"
	"flag"
	"io/fs"
	"os"
	"reflect"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/source"
)

var update = flag.Bool("update", false, "rewrite the digests of the built-in content")

func TestDigestsAreOfTheContent(t *testing.T) {
	for _, g := range games {
		var want []source.Digest
		files, _ := fs.Glob(g.Content, contentFiles)
		for _, name := range files {
			data, _ := fs.ReadFile(g.Content, name)
			problems := &source.Problems{}
			parsed := source.Parse(name, data, problems)
			if problems.Err() != nil {
				t.Fatal(problems.Err())
			}
			digest := source.NewDigest(parsed)
			if want = append(want, digest); !reflect.DeepEqual(digest.Parse(name, data, problems), parsed) {
				t.Errorf("%s %s reads differently from its digest", g.Name, name)
			}
			if digest.Parse(name, []byte("about: edited"), problems).Get("about").Text != "edited" {
				t.Errorf("the digest of %s %s hides an edit", g.Name, name)
			}
		}
		if *update {
			var encoded bytes.Buffer
			if err := gob.NewEncoder(&encoded).Encode(want); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(digestsOf(g.Book), encoded.Bytes(), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if !reflect.DeepEqual(readDigests(g.Book, len(files)), want) {
			t.Errorf("the content of %s has changed: run go generate ./scenarios", g.Name)
		}
	}
}
