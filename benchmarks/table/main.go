// Table runs the benchmarks and prints their figures as Markdown, a row as each one finishes. Run it in a clone:
//
//	go run ./benchmarks/table [-short] [FILTER]
//
// FILTER is SECTION or SECTION/ROW, each a regular expression, such as Bundled, 'Workers|Memory' or Command/^sweep.
// A space in a row's name is written as _. The baselines run whenever a section is measured against them.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

const module = "github.com/steelyard-sim/steelyard"

func main() {
	short := flag.Bool("short", false, "try every row at a tiny size; the figures then mean nothing")
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() > 1 {
		log.Fatal("usage: go run ./benchmarks/table [-short] [SECTION[/ROW]]")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := printTables(ctx, flag.Arg(0), *short); err != nil {
		log.Fatal(err)
	}
}

func printTables(ctx context.Context, filter string, short bool) error {
	chosen, err := choose(filter)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "steelyard")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	log.Print("Building. The first build with a new profile takes some minutes.")
	bench, err := build(ctx, scratch)
	if err != nil {
		return err
	}
	bench.short = short
	began, p := time.Now(), &page{out: os.Stdout}
	var failures []error
	for _, s := range chosen {
		if err := bench.run(ctx, s, p); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
		}
	}
	log.Print("\nTook ", time.Since(began).Round(time.Second))
	return errors.Join(failures...)
}

// choose gives the sections that a filter asks for, each with the pattern of its rows.
func choose(filter string) (chosen []section, err error) {
	name, rows, _ := strings.Cut(filter, "/")
	wanted, err := regexp.Compile("(?i)" + name)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, s := range sections {
		if names = append(names, s.name); wanted.MatchString(s.name) {
			s.rows = rows
			chosen = append(chosen, s)
		}
	}
	if chosen == nil {
		return nil, fmt.Errorf("no section matches %q; there are %s", name, strings.Join(names, ", "))
	}
	if slices.ContainsFunc(chosen, func(s section) bool { return s.needsBaseline }) {
		chosen = slices.DeleteFunc(chosen, func(s section) bool { return s.name == sections[0].name })
		chosen = slices.Insert(chosen, 0, sections[0])
	}
	return chosen, nil
}

// bench is the benchmarks and the command, built alike.
type bench struct {
	folder, tests, binary string
	profiled, short       bool
}

func build(ctx context.Context, scratch string) (*bench, error) {
	goTool := func(args ...string) (string, error) {
		tool := exec.CommandContext(ctx, "go", args...)
		tool.Stderr = os.Stderr
		said, err := tool.Output()
		return strings.TrimSpace(string(said)), err
	}
	top, err := goTool("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return nil, err
	}
	b := &bench{folder: filepath.Join(top, "benchmarks"), tests: filepath.Join(scratch, "benchmarks.exe"), binary: filepath.Join(scratch, "steelyard.exe")}
	profile := filepath.Join(top, "cmd", "steelyard", "default.pgo")
	if _, err := os.Stat(profile); err != nil {
		profile = "off"
	}
	b.profiled = profile != "off"
	if _, err = goTool("build", "-pgo", profile, "-o", b.binary, module+"/cmd/steelyard"); err == nil {
		_, err = goTool("test", "-c", "-vet=off", "-pgo", profile, "-o", b.tests, module+"/benchmarks")
	}
	return b, err
}

// run prints one section. Each has a process of its own, so that none inherits another's heap.
func (b *bench) run(ctx context.Context, s section, p *page) error {
	if b.short {
		s.benchtime = "1x"
	}
	tests := exec.CommandContext(ctx, b.tests, "-test.run=NONE", "-test.bench=^Benchmark"+s.name+"$/("+s.rows+")",
		"-test.benchtime="+s.benchtime, fmt.Sprint("-test.short=", b.short), "-binary="+b.binary)
	tests.Dir, tests.Stderr = b.folder, os.Stderr
	results, err := tests.StdoutPipe()
	if err != nil {
		return err
	}
	if err := tests.Start(); err != nil {
		return err
	}
	p.machine.goVersion, p.machine.profiled, p.machine.cores = runtime.Version(), b.profiled, runtime.GOMAXPROCS(0)
	return errors.Join(p.print(s, results, os.Stderr), tests.Wait())
}

// print turns the output of a section's benchmarks into its table. What is no result, such as a failure, goes to others.
func (p *page) print(s section, results io.Reader, others io.Writer) error {
	lines, rows := bufio.NewScanner(results), 0
	for lines.Scan() {
		key, value, _ := strings.Cut(lines.Text(), ": ")
		if r, isResult := parse(lines.Text(), p.machine.cores); isResult {
			if rows++; rows == 1 {
				p.begin(s)
			}
			p.add(s, r)
		} else if key == "cpu" {
			p.machine.processor = strings.TrimSpace(value)
		} else if !slices.Contains([]string{"goos", "goarch", "pkg", "PASS"}, key) {
			fmt.Fprintln(others, lines.Text())
		}
	}
	return lines.Err()
}
