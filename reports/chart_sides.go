package reports

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/steelyard-sim/steelyard/sim"
)

var (
	paper    = color.Gray{Y: 0xff}
	ruling   = color.Gray{Y: 0xdd}
	neutral  = color.Gray{Y: 0x8c}
	faintInk = color.Gray{Y: 0x55}
	ink      = color.Gray{Y: 0x1c}
)

// hue is a colour and the word that a side might have for it.
type hue struct {
	word   string
	colour color.RGBA
}

// okabeIto is Okabe and Ito's palette, whose colours stay apart in the common kinds of colour blindness.
var okabeIto = []hue{
	{"blue", color.RGBA{0x00, 0x72, 0xb2, 0xff}},
	{"red", color.RGBA{0xd5, 0x5e, 0x00, 0xff}},
	{"green", color.RGBA{0x00, 0x9e, 0x73, 0xff}},
	{"purple", color.RGBA{0xcc, 0x79, 0xa7, 0xff}},
	{"orange", color.RGBA{0xe6, 0x9f, 0x00, 0xff}},
	{"cyan", color.RGBA{0x56, 0xb4, 0xe9, 0xff}},
	{"yellow", color.RGBA{0xf0, 0xe4, 0x42, 0xff}},
}

// banner is how a side appears in every chart. Colours repeat past seven sides, so the name is always shown.
type banner struct {
	name   chartName
	colour color.Color
}

// banners gives each side a colour: its own if it is named after one, so that red is never drawn in blue.
func banners(sides []sim.Side) map[string]banner {
	spare := slices.Clone(okabeIto)
	own := map[string]color.Color{}
	for _, side := range sides {
		words := strings.FieldsFunc(strings.ToLower(side.Name), func(r rune) bool { return !unicode.IsLetter(r) })
		if i := slices.IndexFunc(spare, func(h hue) bool { return slices.Contains(words, h.word) }); i >= 0 {
			own[side.Name] = spare[i].colour
			spare = slices.Delete(spare, i, i+1)
		}
	}
	flown := map[string]banner{}
	for i, side := range sides {
		colour, named := own[side.Name]
		if !named {
			if len(spare) == 0 {
				spare = okabeIto
			}
			colour, spare = spare[0].colour, spare[1:]
		}
		flown[side.Name] = banner{chartName{side.Name, fmt.Sprint("side ", i+1)}, colour}
	}
	return flown
}

// sampledOnly is a sentence of a caption that explains intervals, which an exact result has no use for.
func sampledOnly(result *sim.Result, sentence string) []string {
	if result.Exact {
		return nil
	}
	return []string{sentence}
}

// chartSource says which run a saved chart shows.
func chartSource(result *sim.Result) string {
	source := runBasis(result)
	if result.Partial {
		return "PARTIAL: " + source
	}
	return source
}
