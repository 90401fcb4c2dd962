system: d20
creatures:
{{- range .Builds}}
  {{.Name}}:
    skills: {strength: {{.Attack}}}
    hp: {{if .Tough}}19{{else}}9{{end}}
    weapon: {damage: {{if .Fierce}}2d8{{else}}d8{{end}}}
    defence: {{if $.Level}}none{{else}}dodge{{end}}
    to_hit_dr: {{sum 12 .Defence}}
    strategy: aggressive
{{- end}}
abilities:
  one-roll:
    kind: action
    tags: [task]
    target: enemy
    rules:
      - check: {skill: strength, difficulty: {{sum 12 (index .Builds 1).Defence}}}
