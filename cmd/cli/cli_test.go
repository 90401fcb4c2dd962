package cli

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the golden play-by-plays")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"steelyard": func() { os.Exit(Main(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) },
	})
}

// refused runs a command that must exit with BadInput and give no result.
func refused(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[0], args[1:]...)
	if exit, _ := errors.AsType[*exec.ExitError](err); exit == nil || exit.ExitCode() != BadInput || ts.ReadFile("stdout") != "" {
		ts.Fatalf("want exit status %d and no output, but got %v", BadInput, err)
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Cmds: map[string]func(*testscript.TestScript, bool, []string){"refused": refused}})
}

func execute(ctx context.Context, args ...string) (status int, stdout, stderr string) {
	var out, messages strings.Builder
	return Main(ctx, args, &out, &messages), out.String(), messages.String()
}

func TestNoArgumentsIsAUsageError(t *testing.T) {
	if status, stdout, _ := execute(t.Context()); status != BadInput || !strings.HasPrefix(stdout, "Usage:") {
		t.Errorf("got %d and %q", status, stdout)
	}
}

func TestInterruptionReportsWhatWasPlayed(t *testing.T) {
	// A busy machine may need longer to play anything at all.
	for wait := 50 * time.Millisecond; wait < time.Minute; wait *= 4 {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(wait, cancel)
		status, stdout, stderr := execute(ctx, "run", "d20-duel", "-n", "1e12", "--workers", "1", "--format", "json")
		if status != Interrupted {
			t.Fatalf("got status %d and %q", status, stderr)
		}
		var result struct {
			Partial    bool
			Encounters uint64
		}
		if json.Unmarshal([]byte(stdout), &result) == nil {
			if !result.Partial || !strings.Contains(stderr, fmt.Sprintf("partial, from the first %d encounters", result.Encounters)) {
				t.Errorf("got %+v and %q", result, stderr)
			}
			return
		}
	}
	t.Error("nothing was ever played")
}

func TestInterruptionBeforeAnyEncounter(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if status, stdout, stderr := execute(ctx, "run", "d20-duel"); status != Interrupted || stdout != "" || !strings.Contains(stderr, "before there was anything to report") {
		t.Errorf("got %d, %q and %q", status, stdout, stderr)
	}
}

func TestReplayTakesTheCommandLineOfARun(t *testing.T) {
	_, want, _ := execute(t.Context(), "replay", "d20-duel", "--encounter", "500")
	for _, flags := range [][]string{{"-n", "1000", "--workers", "2"}, {"--precision", "0.5%", "--out", t.TempDir()}} {
		if status, got, stderr := execute(t.Context(), append([]string{"replay", "d20-duel", "--encounter", "500"}, flags...)...); status != Done || got != want {
			t.Errorf("with %q, got %d, %q and\n%s", flags, status, stderr, got)
		}
	}
}

// The golden files change with the wording and with the dice. Rewrite them with -update, and read the difference.
func TestPlayByPlays(t *testing.T) {
	for _, name := range []string{"d10-homebrew", "d20-party", "domain-duel"} {
		status, got, stderr := execute(t.Context(), "replay", name)
		golden := filepath.Join("testdata", "replay", name+".txt")
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(golden); err != nil || status != Done || got != string(want) {
			t.Errorf("%s differs from %s (%v, %q):\n%s", name, golden, err, stderr, got)
		}
	}
}
