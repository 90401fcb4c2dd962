package domain

import "github.com/steelyard-sim/steelyard/rules"

// Currency implements rules.Merchant. The book has no price for an ability.
func (s *system) Currency() rules.Currency {
	scale := func(score int) (least, most int) { return 1, max(2*score, score+5) }
	ware := func(name string) rules.Ware {
		return rules.Ware{Name: name, Paths: []string{"attributes." + name}, Scale: scale}
	}
	return rules.Currency{Name: "attribute points", Wares: []rules.Ware{ware("Body"), ware("Mind"), ware("Will")}}
}
