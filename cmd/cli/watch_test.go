package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"strings"
	"testing"
	"time"
)

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestWatchRunsAgainOnEachSave(t *testing.T) {
	t.Chdir(t.TempDir())
	const scenario = "system: d20\ninclude: [foes.yaml]\ncreatures: {dummy: {hp: 1}}\nsides: {red: [wolf], blue: [dummy]}\n"
	const wolf = "creatures: {wolf: {hp: 5, weapon: d6}}\n"
	writeFile(t, "s.yaml", scenario)
	writeFile(t, "foes.yaml", wolf)

	// The limit only keeps a failure from hanging.
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	output, screen := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- Main(ctx, []string{"run", "s.yaml", "--watch", "-n", "100"}, screen, screen)
		screen.Close()
	}()
	lines := bufio.NewScanner(output)
	await := func(want string) {
		t.Helper()
		for _, text := range []string{want, "Watching s.yaml"} {
			for !strings.Contains(lines.Text(), text) {
				if !lines.Scan() {
					t.Fatalf("never saw %q", text)
				}
			}
		}
	}
	await("Victory goes to red")

	writeFile(t, "s.yaml~", strings.Replace(scenario, "red", "green", 1))
	if err := os.Rename("s.yaml~", "s.yaml"); err != nil {
		t.Fatal(err)
	}
	await("Victory goes to green")
	writeFile(t, "foes.yaml", strings.Replace(wolf, "d6", "d0", 1))
	await("foes.yaml:1:")
	writeFile(t, "foes.yaml", "include: [more.yaml]\n")
	await("cannot include more.yaml")
	writeFile(t, "more.yaml", wolf)
	await("Victory goes to green")

	stop()
	io.Copy(io.Discard, output)
	if got := <-status; got != Done {
		t.Errorf("ended with status %d", got)
	}
}

func TestWatchNeedsAFile(t *testing.T) {
	for name, want := range map[string]string{"d10-duel": "nothing to watch", "d10-duel.yml": "there is no file"} {
		if status, _, stderr := execute(t.Context(), "run", name, "--watch"); status != BadInput || !strings.Contains(stderr, want) {
			t.Errorf("%s: got %d and %q", name, status, stderr)
		}
	}
}
