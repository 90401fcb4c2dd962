package cli

import (
	"context"
	_ "embed"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/layout.js
var layoutFaults string

// browser is a headless Chromium; its context is nil if there is none.
type browser struct{ ctx context.Context }

func openBrowser(t *testing.T) browser {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil || testing.Short() {
			continue
		}
		options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{chromedp.ExecPath(path),
			chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
			chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"), chromedp.Flag("hide-scrollbars", true)})
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox)
		}
		ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
		t.Cleanup(stop)
		ctx, stop = chromedp.NewContext(ctx)
		t.Cleanup(stop)
		return browser{ctx}
	}
	return browser{}
}

// check looks at a page as a desktop, a phone and a printer lay it out.
func (b browser) check(t *testing.T, folder string) {
	if b.ctx == nil {
		t.Skip("needs Chromium on PATH, and no -short")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	page := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/") + "/index.html"}
	must(chromedp.Do(b.ctx, chromedp.Navigate(page.String())))
	// The printer's is the width of A4 within its margins.
	for _, view := range []struct {
		name, media string
		width       int64
	}{{"desktop", "screen", 1100}, {"phone", "screen", 360}, {"paper", "print", 700}} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: view.media})
		must(err)
		must(chromedp.Do(b.ctx, chromedp.EmulateViewport(view.width, 800)))
		faults, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](layoutFaults))
		if must(err); len(faults) > 0 {
			t.Errorf("%s has %d faults:\n%s", view.name, len(faults), strings.Join(faults[:min(len(faults), 5)], "\n"))
		}
		if *keep != "" {
			picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			must(err)
			must(os.WriteFile(folder+"-"+view.name+".png", picture, 0o666))
		}
	}
}
