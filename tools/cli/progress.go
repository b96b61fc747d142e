package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"phenoweave/core/api"
)

// quietPeriod keeps a quick command's stderr free of progress.
const quietPeriod = 700 * time.Millisecond

// progressPrinter draws a bar on a terminal, and elsewhere writes a line for each stage.
type progressPrinter struct {
	out        io.Writer
	terminal   bool
	quietUntil time.Time

	mutex sync.Mutex
	shown api.Progress
	bar   *progressbar.ProgressBar
}

func newProgressPrinter(out io.Writer) *progressPrinter {
	file, isFile := out.(*os.File)
	return &progressPrinter{
		out:        out,
		terminal:   isFile && term.IsTerminal(int(file.Fd())),
		quietUntil: time.Now().Add(quietPeriod),
	}
}

func (p *progressPrinter) report(progress api.Progress) {
	if time.Now().Before(p.quietUntil) {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if progress.Stage != p.shown.Stage || (p.bar != nil && progress.Total != p.shown.Total) {
		p.begin(progress)
	}
	// A bar that cannot be drawn is no reason to stop the work.
	if p.bar != nil {
		_ = p.bar.Set(min(progress.Done, progress.Total))
	}
}

func (p *progressPrinter) begin(progress api.Progress) {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
	p.shown, p.bar = progress, nil
	if !p.terminal || progress.Total <= 0 {
		_, _ = fmt.Fprintln(p.out, progress.Stage)
		return
	}
	p.bar = progressbar.NewOptions(progress.Total,
		progressbar.OptionSetWriter(p.out),
		progressbar.OptionSetDescription(progress.Stage),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
