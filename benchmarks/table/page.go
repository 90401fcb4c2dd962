package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// row is the result of one benchmark: its figures by their units, and under "n" its number of passes.
type row struct {
	name    string
	figures map[string]float64
}

// parse reads a line in Go's benchmark format, in which a name ends with the number of cores if that is more than one.
func parse(line string, cores int) (r row, isResult bool) {
	fields := strings.Fields(line)
	if len(fields) < 4 || len(fields)%2 != 0 || !strings.HasPrefix(line, "Benchmark") {
		return r, false
	}
	_, name, _ := strings.Cut(fields[0], "/")
	if cores > 1 {
		name = strings.TrimSuffix(name, fmt.Sprint("-", cores))
	}
	r = row{strings.ReplaceAll(name, "_", " "), map[string]float64{}}
	pairs := append([]string{fields[1], "n"}, fields[2:]...)
	for i := 0; i < len(pairs); i += 2 {
		figure, err := strconv.ParseFloat(pairs[i], 64)
		if err != nil {
			return r, false
		}
		r.figures[pairs[i+1]] = figure
	}
	return r, true
}

// page is the Markdown being written.
type page struct {
	out     io.Writer
	machine struct {
		processor, goVersion string
		cores                int
		profiled             bool
	}
	// seen has the rows so far, by section and name, for those that are measured against them.
	seen map[[2]string]row
}

func (p *page) line(cells ...string) { fmt.Fprintln(p.out, "|", strings.Join(cells, " | "), "|") }

// begin writes the head of a section, and before the first one the machine.
func (p *page) begin(s section) {
	if m := p.machine; p.seen == nil {
		p.seen = map[[2]string]row{}
		fmt.Fprint(p.out, "| Processor | Cores | System | Go | Built with default.pgo |\n|---|---|---|---|---|\n")
		p.line(cmp.Or(m.processor, "unknown"), fmt.Sprint(m.cores), runtime.GOOS+"/"+runtime.GOARCH, m.goVersion, yesOrNo(m.profiled))
	}
	fmt.Fprintf(p.out, "\n## %s\n\n%s\n\n", s.title, s.about)
	headings := []string{s.subject}
	for _, c := range s.columns {
		headings = append(headings, c.heading)
	}
	p.line(headings...)
	fmt.Fprintln(p.out, "|---|"+strings.Repeat("--:|", len(s.columns)))
}

func (p *page) add(s section, r row) {
	p.seen[[2]string{s.name, r.name}] = r
	cells := []string{r.name}
	if !s.prose {
		cells[0] = "`" + r.name + "`"
	}
	for _, c := range s.columns {
		cells = append(cells, c.cell(p, r))
	}
	p.line(cells...)
}

// against is a row's time for an action, as a multiple of an earlier row's. It is infinite if that one did not run.
func (p *page) against(r row, section, name string) float64 {
	return r.figures["ns/action"] / p.seen[[2]string{section, name}].figures["ns/action"]
}

var english = message.NewPrinter(language.English)

// number has three significant digits, which is more than a timing repeats to.
func number(x float64) string {
	if math.IsInf(x, 0) || !(x > 0) {
		return "—"
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 2, 64), 64)
	return english.Sprintf("%.*f", max(0, 2-int(math.Floor(math.Log10(x)+1e-9))), x)
}

// duration writes milliseconds in the unit that suits them.
func duration(ms float64) string {
	if ms >= 999.5 {
		return number(ms/1000) + " s"
	}
	return number(ms) + " ms"
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "**no**"
}
