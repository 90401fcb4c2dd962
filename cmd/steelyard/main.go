// Steelyard is a balance simulator for tabletop role-playing games. Run it with --help for its commands.
package main

import (
	"os"

	"github.com/steelyard-sim/steelyard/cmd/cli"
)

func main() {
	os.Exit(cli.Main(cli.UntilInterrupted(), os.Args[1:], os.Stdout, os.Stderr))
}
