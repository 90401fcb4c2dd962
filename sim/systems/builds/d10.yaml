system: d10
creatures:
{{- range .Builds}}
  {{.Name}}: {weapon: {damage: +2}, abilities: [{{.Name}}-build], strategy: aggressive}
{{- end}}
abilities:
{{- range .Builds}}
  {{.Name}}-build:
    rules:
      - modify: {attack-melee: {{.Attack}}, defence: {{.Defence}}, reserve: {{if .Tough}}4{{else}}0{{end}}}
      {{- if .Fierce}}
      - grant: double-wounds
      {{- end}}
{{- end}}
  one-roll:
    kind: action
    tags: [task]
    counters: {boons: {}, banes: {}}
    rules:
      - check: {skill: attack-melee, against: defence}
      - {if: self.boon, gain: boons}
      - {if: self.bane, gain: banes}
