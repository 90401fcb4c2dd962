package d10_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/d10"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// proof is a test of what some ranks of the book's abilities do.
type proof struct {
	ranks string
	test  func(t *testing.T)
}

var proofs []proof

// prove registers a test under the ranks that it shows, as in "trip", "daze II" or "daze I-II, trip".
func prove(ranks string, test func(t *testing.T)) bool {
	proofs = append(proofs, proof{ranks, test})
	return true
}

func TestAbility(t *testing.T) {
	for _, p := range proofs {
		t.Run(p.ranks, p.test)
	}
}

var (
	numerals = []string{"I", "II", "III", "IV", "V", "VI"}
	// books are the files that hold the book's abilities.
	books = []string{"attack-abilities", "general-abilities", "restricted-abilities", "spell-attacks", "spells"}
)

// catalogue lists every rank of the abilities in some files, as in "daze II".
func catalogue(t *testing.T, files ...string) (ranks []string) {
	t.Helper()
	for _, file := range files {
		text, err := fs.ReadFile(d10.Book.Content, "content/"+file+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		problems := &source.Problems{}
		for _, ability := range source.Parse(file, text, problems).Get("abilities").Fields {
			highest := 1
			source.Decode(ability.Value.Get("ranks"), &highest, problems)
			for _, rank := range numerals[:highest] {
				ranks = append(ranks, ability.Name.Text+" "+rank)
			}
		}
	}
	return ranks
}

func TestEveryRankHasATest(t *testing.T) {
	proved := map[string]bool{}
	for _, p := range proofs {
		for entry := range strings.SplitSeq(p.ranks, ", ") {
			id, span, _ := strings.Cut(entry, " ")
			from, to, _ := strings.Cut(cmp.Or(span, "I"), "-")
			for _, rank := range numerals[slices.Index(numerals, from) : slices.Index(numerals, cmp.Or(to, from))+1] {
				proved[id+" "+rank] = true
			}
		}
	}
	for _, rank := range catalogue(t, books...) {
		if !proved[rank] {
			t.Errorf("nothing shows what %s does; register a test of it with prove", rank)
		}
	}
}

func TestEveryBareRankLoads(t *testing.T) {
	const arts, lore = "proficiency in mystic-arts", " lore"
	// What the book asks of each, and a plain creature with a club lacks.
	needs := map[string]string{
		"two-weapon-fighting": "a weapon in its off_hand", "improved-spell-learning": "a mystic lore", "scholar": "proficiency in knowledge",
		"specialise": "proficiency in that skill", "spell-attack-versatility": arts, "wand-and-staff-creation": arts, "hover": "flying-ability",
		"invisibility": "to carry no gear", "area": arts, "knockdown-spell": arts, "line-attack": arts, "ranged-spell": arts,
		"cantrips": arts, "dispel-mystic": arts, "fly": arts,
	}
	for name, ids := range map[string]string{
		"Body or Mind": "attribute-damage heighten-attribute", "Negative": "curse greater-curse", "Mind": "daze-spell control-creature telepathy",
		"Negative or Body": "freeze", "Body": "paralyze heal-wounds transform", "Astral": "astral-step divination",
		"an elemental": "call-elemental elemental-weapon", "Positive": "greater-bless", "Water": "magic-fog", "Force": "telekinesis",
	} {
		for id := range strings.FieldsSeq(ids) {
			needs[id] = name + lore
		}
	}
	for _, rank := range catalogue(t, books...) {
		t.Run(rank, func(t *testing.T) {
			id, _, _ := strings.Cut(rank, " ")
			if need := needs[id]; need != "" && rank != "invisibility VI" {
				with(rank).Warns(t, fmt.Sprintf("%s needs %s, which a does not have", strings.Replace(id, "specialise", "specialise (perception)", 1), need))
			} else {
				with(rank).Warns(t)
			}
		})
	}
	D10("lores: [mind], off_hand: dagger, proficient: [mystic-arts, knowledge, perception], abilities: [two-weapon-fighting, improved-spell-learning, "+
		"scholar, specialise, spell-attack-versatility, wand-and-staff-creation, flying-ability, hover, area, daze-spell]", "").Warns(t)
}
