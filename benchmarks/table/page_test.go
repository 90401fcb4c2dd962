package main

import (
	"strings"
	"testing"
)

func TestResultsBecomeRows(t *testing.T) {
	chosen, err := choose("bundled/d10")
	if err != nil || len(chosen) != 2 || chosen[0].rows != "" || chosen[1].rows != "d10" {
		t.Fatalf("want all the baselines and some bundled scenarios, got %v, %v", chosen, err)
	}
	var out, others strings.Builder
	p := &page{out: &out}
	p.machine.cores = 2
	for i, results := range []string{
		"goos: linux\ncpu: Abacus\nBenchmarkBaseline/d10-duel-2 1000000 200 ns/op 20 actions 10 ns/action\nPASS\n",
		"BenchmarkBundled/d10_at_2-2 12345 9996 ns/op 100 actions 1250 load-ms 99.96 ns/action\n--- FAIL: BenchmarkBundled/d10-day\n",
	} {
		if err := p.print(chosen[i], strings.NewReader(results), &others); err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range []string{"| Abacus | 2 |", "| `d10 at 2` | 12,300 | 100 | 10,000 | 100 | 10.0 | 1.25 s | **no** |\n"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
	if got := others.String(); got != "--- FAIL: BenchmarkBundled/d10-day\n" {
		t.Errorf("passed on %q, want only the failure", got)
	}
}
