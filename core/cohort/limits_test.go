package cohort

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
)

func TestTooManyVCFsAreRefusedBeforeAnyIsOpened(t *testing.T) {
	g := &gatherer{Input: Input{Limits: PageLimits}}
	for family := range PageLimits.Exomes + 1 {
		g.vcfs = append(g.vcfs, &File{Name: fmt.Sprintf("F%d.vcf.gz", family)})
	}
	if err := g.readVCFs(); err == nil || api.AsError(err).Code != api.TooLarge ||
		!strings.Contains(err.Error(), "use the command") {
		t.Errorf("got %v", err)
	}
}
