package d20

import "github.com/steelyard-sim/steelyard/rules"

// Currency implements rules.Merchant. The book has no price for an ability.
func (s *system) Currency() rules.Currency {
	scale := func(hp int) (least, most int) { return 1, max(3*hp, hp+10) }
	return rules.Currency{Name: "HP", Wares: []rules.Ware{{Name: "HP", Paths: []string{"hp", "hit_points"}, Scale: scale}}}
}
