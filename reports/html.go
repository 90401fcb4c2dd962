package reports

import (
	"bytes"
	_ "embed"
	"html/template"
	"io"
	"strings"
	"sync"
)

//go:embed page.html
var pageSource string

// pageTemplate is parsed on first use, since most runs write no page.
var pageTemplate = sync.OnceValue(func() *template.Template {
	funcs := template.FuncMap{"plain": Plain, "panels": inlinePanels, "split": strings.Split}
	return template.Must(template.New("page").Funcs(funcs).Parse(pageSource))
})

func (d document) writeHTML(w io.Writer) error { return pageTemplate().Execute(w, d) }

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
