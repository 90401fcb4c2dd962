package d10

// SubSkills implements rules.Subdivided.
func (s *system) SubSkills() map[string]string {
	parts := map[string]string{}
	for name, sub := range specialities {
		parts[name] = skills[sub.skill].names[0]
	}
	return parts
}
