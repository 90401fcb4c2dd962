package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// meter shows a bar, and then the time taken, if standard error is a terminal.
type meter struct {
	*console
	shown bool
	began time.Time
	bar   *progressbar.ProgressBar
}

func (c *console) newMeter() *meter {
	file, isFile := c.stderr.(*os.File)
	return &meter{console: c, shown: isFile && term.IsTerminal(int(file.Fd())), began: time.Now()}
}

func (m *meter) update(done, total uint64) {
	const patience = 200 * time.Millisecond
	if !m.shown || time.Since(m.began) < patience {
		return
	}
	// A new total is the run that follows a pilot, or the next stage of a study.
	if m.bar == nil || m.bar.GetMax64() != int64(total) || m.bar.IsFinished() {
		m.bar = progressbar.NewOptions64(int64(total), progressbar.OptionSetWriter(m.stderr), progressbar.OptionSetDescription("Playing"),
			progressbar.OptionThrottle(patience/2), progressbar.OptionClearOnFinish(), progressbar.OptionSetWidth(20),
			// Without a count, nothing is drawn until 1% is done.
			progressbar.OptionShowCount())
	}
	_ = m.bar.Set64(int64(done)) // A terminal that cannot be written to is no reason to stop.
}

func (m *meter) stop(finished bool) {
	if m.bar != nil {
		_ = m.bar.Clear()
	}
	if m.shown && finished {
		m.say(fmt.Sprintf("Took %.2f s.", time.Since(m.began).Seconds()))
	}
}
