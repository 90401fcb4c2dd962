package cli

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// Steelyard is the ordinary program.
var Steelyard = Program{Name: "steelyard"}

// Exit is the whole of a process: it runs the command of os.Args until that ends or is interrupted, and exits.
func (p Program) Exit() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first Ctrl-C, a second one kills as usual.
	context.AfterFunc(ctx, stop)
	// Compiling makes much garbage beside a small heap. Counting this untouched memory, the collector runs less often;
	// and a short run is over before it runs at all.
	percent := debug.SetGCPercent(-1)
	ballast := make([]byte, 24<<20)
	time.AfterFunc(30*time.Millisecond, func() { debug.SetGCPercent(percent) })
	status := p.Main(ctx, os.Args[1:], os.Stdout, os.Stderr)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}
