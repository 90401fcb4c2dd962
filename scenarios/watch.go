package scenarios

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"time"
)

// pollEvery is soon enough to seem immediate. Polling, unlike notice from the system, is not misled by an editor
// that saves by renaming, and works on shared folders.
const pollEvery = 150 * time.Millisecond

// Watch calls use, and calls it again each time that a scenario file or anything that it includes is saved, until
// the context ends. A save ends the context of a call that is still going on, and waits for it to return.
func Watch(ctx context.Context, name string, use func(ctx context.Context)) error {
	if text, err := Open(name); text == nil {
		return err
	} else if text.Main.Name != name || !isFile(name) {
		return fmt.Errorf("%s is no file of your own, so there is nothing to watch; `steelyard init` writes one", name)
	}
	for seen := stampOf(name); ctx.Err() == nil; {
		current, stop := context.WithCancel(ctx)
		done := make(chan struct{})
		go func() {
			defer close(done)
			use(current)
		}()
		seen = nextSave(ctx, name, seen)
		stop()
		<-done
	}
	return nil
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// stamp changes with any save.
type stamp [sha256.Size]byte

// stampOf takes in the faults too, so that making a missing include counts as a save.
func stampOf(name string) stamp {
	hash := sha256.New()
	text, err := Open(name)
	fmt.Fprint(hash, err)
	if text != nil {
		for _, file := range append(text.Included, text.Main) {
			if info, err := os.Stat(file.Name); err == nil {
				fmt.Fprint(hash, info.ModTime().UnixNano())
			}
			hash.Write(file.Data)
		}
	}
	return stamp(hash.Sum(nil))
}

// nextSave waits for a new stamp that two looks agree on, so as not to catch a file half written.
func nextSave(ctx context.Context, name string, seen stamp) stamp {
	for last := seen; ; {
		select {
		case <-ctx.Done():
			return seen
		case <-time.After(pollEvery):
		}
		now := stampOf(name)
		if now == last && now != seen {
			return now
		}
		last = now
	}
}
