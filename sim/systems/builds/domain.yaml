system: domain
creatures:
{{- range .Builds}}
  {{.Name}}:
    attributes: {body: {{if .Tough}}10{{else}}5{{end}}, mind: 10, will: 10}
    skills:
      striking: {level: 5, domain: physical, device: sword, use: attack}
      guarding: {level: 5, domain: physical, device: shield, use: defend}
    equipment:
      sword: {domain: physical, device: sword, bonus: {{.Attack}}}
      shield: {domain: physical, device: shield, bonus: {{.Defence}}}
    abilities: [{{.Name}}-build]
    strategy: aggressive
{{- end}}
abilities:
{{- range .Builds}}
  {{.Name}}-build:
    rules:
      - modify: {multiplier: {{if .Tough}}-5{{else}}0{{end}}, impact: {{if .Fierce}}1{{else}}0{{end}}}
{{- end}}
  one-roll:
    kind: action
    tags: [task]
    rules:
      - check: {skill: striking, against: guarding}
