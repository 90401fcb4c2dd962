// Steelyard is a balance simulator for tabletop role-playing games. Run it with --help for its commands.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/steelyard-sim/steelyard/cmd/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	// After the first Ctrl-C, a second one kills as usual.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
