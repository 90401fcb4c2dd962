package reports_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
)

func ExampleWrite() {
	result := &sim.Result{
		Encounters: 1_000_000,
		Sides: []sim.Side{
			{Name: "red", WinRate: sim.Estimate{Value: 0.62712, Low: 0.62617, High: 0.62807}},
			{Name: "blue", WinRate: sim.Estimate{Value: 0.37288, Low: 0.37193, High: 0.37383}},
		},
	}
	var report strings.Builder
	if err := reports.Write(&report, reports.Text, result, reports.Origin{}); err != nil {
		log.Fatal(err)
	}
	answer, _, _ := strings.Cut(report.String(), "\n")
	fmt.Println(answer)
	// Output: Victory goes to red in 62.7% of encounters (62.6 to 62.8), to blue in 37.3% (37.2 to 37.4).
}
