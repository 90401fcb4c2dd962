// Steelyard is a balance simulator for tabletop role-playing games. Run it with --help for its commands.
package main

import "github.com/steelyard-sim/steelyard/cmd/cli"

func main() { cli.Steelyard.Exit() }
