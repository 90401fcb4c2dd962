package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// UntilInterrupted is a context that ends with Ctrl-C, or when the system asks the program to stop.
func UntilInterrupted() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first Ctrl-C, a second one kills as usual.
	context.AfterFunc(ctx, stop)
	return ctx
}
