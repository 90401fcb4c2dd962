package value

import (
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/sim"
)

func priced(t *testing.T, request Request, options sim.Options, changes ...string) *Price {
	t.Helper()
	request.Price, request.Changes = true, changes
	return valued(t, request, options).Abilities[0].Price
}

func quoteOf(t *testing.T, price *Price, against string) Quote {
	t.Helper()
	i := slices.IndexFunc(price.Quotes, func(q Quote) bool { return q.Against == against })
	if i < 0 {
		t.Fatalf("there is no quote against %s in %+v", against, price)
	}
	return price.Quotes[i]
}

// An ability that only raises a score is worth just what that score costs.
func TestAScoreIsPricedAtItsCost(t *testing.T) {
	for name, c := range map[string]struct {
		request Request
		changes []string
		against string
		want    float64
	}{
		"d10":             {d10Duel.of("brawn"), nil, "Strength", 2},
		"d10 below 0":     {d10Duel.of("brawn"), []string{"creatures.hero.attributes.strength=-1"}, "Strength", 1},
		"d10 rising cost": {d10Duel.of("brawn"), []string{"creatures.hero.attributes.str=1", "house_rules.attribute_cost=rising"}, "Strength", 4},
		"a drawback":      {d10Duel.of("puny"), []string{"creatures.hero.attributes.str=2"}, "Strength", -2},
		"d20":             {d20Duel.of("hardy"), nil, "HP", 3},
		"domain":          {domainDuel.of("stout"), nil, "Body", 1},
	} {
		if q := quoteOf(t, priced(t, c.request, playing(3_000), c.changes...), c.against); q.Scale != OnScale || float64(q.Amount.Value) != c.want {
			t.Errorf("%s: want %v, but got %+v", name, c.want, q)
		}
	}
}

func TestAPriceBetweenScoresFollowsTheExactOdds(t *testing.T) {
	wins := func(hp string, abilities ...string) float64 {
		return solved(t, d20Duel.text(abilities...), 0, "creatures.hero.hp="+hp)
	}
	with, at7, at8 := wins("5", "aim"), wins("7"), wins("8")
	if with < at7 || with > at8 {
		t.Fatalf("%f is not between %f and %f", with, at7, at8)
	}
	for _, options := range []sim.Options{playing(20_000), {Solver: sim.Exact{}}} {
		price := priced(t, d20Duel.of("aim"), options)
		agrees(t, "the price", price.Quotes[0].Amount, 2+(with-at7)/(at8-at7))
		if price.Book != nil || price.Range.Low != price.Quotes[0].Amount.Low {
			t.Errorf("got %+v", price)
		}
	}
}

func TestAPriceSaysWhatItCouldNotMeasure(t *testing.T) {
	price := priced(t, d10Duel.of("titan"), playing(2_000))
	if q := quoteOf(t, price, "Strength"); q.Scale != Above || q.Amount.Low != 8 || price.Range != nil || *price.Book != 2 {
		t.Errorf("invulnerability costs %+v", price)
	}
	if slices.ContainsFunc(price.Quotes, func(q Quote) bool { return q.Against == "Intelligence" }) {
		t.Error("a swordsman's ability is priced in Intelligence")
	}
	if q := quoteOf(t, priced(t, domainDuel.of("edge"), playing(2_000)), "Mind"); q.Scale != Useless {
		t.Errorf("Mind, which nothing attacks, gives %+v", q)
	}
	if book := *priced(t, d10Duel.of("daze II"), playing(200)).Book; book != 4 {
		t.Errorf("two picks cost %d", book)
	}
}

func TestAnyNumberCanBeTheCurrency(t *testing.T) {
	// aim is +3 to hit: as much as 3 Strength, or a DR that is 3 lower.
	for path, want := range map[string]sim.Number{"skills.strength=0": 3, "creatures.hero.skills.strength=0": 3, "creatures.foe.to_hit_dr=12": -3, "abilities.aimless.params.n": 3} {
		request := d20Duel.of("aimless", "aim")
		request.Abilities, request.PriceIn = []string{"aim"}, path
		price := priced(t, request, playing(3_000), "abilities.aimless={params: {n: 0}, rules: [{modify: {attack-roll: n}}]}")
		if price.Quotes[0].Amount.Value != want {
			t.Errorf("in %s it costs %+v", path, price)
		}
	}
}
