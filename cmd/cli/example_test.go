package cli_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/steelyard-sim/steelyard/cmd/cli"
)

func ExampleMain() {
	var report strings.Builder
	status := cli.Main(context.Background(), []string{"odds", "2d6", "--at-least", "7"}, &report, os.Stderr)
	verdict, _, _ := strings.Cut(report.String(), "\n")
	fmt.Println(verdict)
	fmt.Println("exit status", status)
	// Output:
	// 2d6 comes to 7 or more 58.3333% of the time.
	// exit status 0
}
