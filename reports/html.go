package reports

import (
	"bytes"
	_ "embed"
	"html/template"
	"io"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed page.html
var pageSource string

// pageTemplate is parsed on first use, since most runs write no page.
var pageTemplate = sync.OnceValue(func() *template.Template {
	funcs := template.FuncMap{"plain": Plain, "panels": inlinePanels, "split": strings.Split}
	return template.Must(template.New("page").Funcs(funcs).Parse(pageSource))
})

func (d document) writeHTML(w io.Writer) error { return pageTemplate().Execute(w, d) }

// Wide reports whether a phone has no room for a row of the table.
func (g *grid) Wide() bool {
	// These are in characters. A name, a heading and an aside can wrap, and a figure cannot.
	const phone, name, padding = 48, 12, 2
	width := g.Names * name
	for i := g.Names; i < len(g.Header); i++ {
		longest := min(utf8.RuneCountInString(g.Header[i]), 2*name)
		for _, row := range g.Rows {
			if i < len(row) {
				longest = max(longest, utf8.RuneCountInString(row[i].Text))
			}
		}
		width += longest + padding
	}
	return len(g.Header) > 4 || width > phone
}

// inlinePanels draws each panel apart, so that they flow to fit a phone and break between printed pages.
func inlinePanels(c *chart) ([]template.HTML, error) {
	var panels []template.HTML
	for _, p := range c.panels {
		var image bytes.Buffer
		if err := p.writeSVG(&image); err != nil {
			return nil, err
		}
		// The XML prologue has no place in a page. vgsvg has escaped the text.
		_, element, _ := bytes.Cut(image.Bytes(), []byte("<svg"))
		start := "<svg"
		if p.width > panelWidth {
			start += ` style="max-width:none;grid-column:1/-1"`
		}
		panels = append(panels, template.HTML(start+string(element)))
	}
	return panels, nil
}
