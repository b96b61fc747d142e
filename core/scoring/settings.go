package scoring

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/rank"
)

type walkDefaults struct{ restart, stay, geneShare float64 }

var (
	tunedWalk = walkDefaults{restart: 0.7, stay: 0.6, geneShare: 0.7}
	paperWalk = walkDefaults{restart: 0.7, stay: 0.6, geneShare: 0.6}
	rwrhWalk  = walkDefaults{restart: 0.7, stay: 0.5, geneShare: 0.5}
)

const prpRestart = 0.3

// Complete checks settings and fills in the method's defaults. What the method ignores is dropped,
// so that results never name a setting that had no effect.
func Complete(s api.Settings) (api.Settings, error) {
	if s.Method == "" {
		s.Method = api.RWRB
	}
	if !slices.Contains(api.Methods, s.Method) {
		return s, api.Errorf(api.BadInput, "unknown method %q: use rwrb, vs, rwrh, prp, icn, cipher-sp or cipher-dn", s.Method)
	}
	if s.Preset != "" && s.Preset != api.PaperPreset {
		return s, api.Errorf(api.BadInput, "unknown preset %q: the only one is %s", s.Preset, api.PaperPreset)
	}
	for _, setting := range []struct {
		name  string
		value *float64
		least float64
	}{{"the restart chance", s.Restart, rank.MinRestart}, {"the chance to stay", s.Stay, 0}, {"the seed genes' share", s.GeneShare, 0}} {
		if v := setting.value; v != nil && !(*v >= setting.least && *v <= 1) {
			return s, api.Errorf(api.BadInput, "%s is %v; it must be from %v to 1", setting.name, *v, setting.least)
		}
	}
	if s.Restart != nil && *s.Restart == 1 {
		return s, api.Errorf(api.BadInput, "a restart chance of 1 never leaves the seeds; it must be under 1")
	}
	switch s.Method {
	case api.RWRB, api.RWRH:
		defaults := tunedWalk
		if s.Method == api.RWRH {
			defaults = rwrhWalk
		} else if s.Preset == api.PaperPreset {
			defaults = paperWalk
		}
		s.Restart, s.Stay, s.GeneShare = or(s.Restart, defaults.restart), or(s.Stay, defaults.stay), or(s.GeneShare, defaults.geneShare)
	case api.PRP:
		s.Restart, s.Stay, s.GeneShare = or(s.Restart, prpRestart), nil, nil
	default:
		s.Restart, s.Stay, s.GeneShare = nil, nil, nil
	}
	return s, nil
}

func or(value *float64, fallback float64) *float64 {
	if value == nil {
		return &fallback
	}
	return value
}

// NeedsSeedGenes says whether a method works from seed genes alone.
func NeedsSeedGenes(method api.Method) bool {
	return method == api.VS || method == api.PRP || method == api.ICN
}

// Meaning says in plain words what a method's score is.
func Meaning(s api.Settings) string {
	const use = " Compare scores within one ranking only: a score is not the chance that the gene is the cause."
	switch s.Method {
	case api.VS:
		return "The score adds up the gene's similarity to each known gene: how many network neighbours they share, carried along paths of up to three steps." + use
	case api.ICN:
		return "The score adds up the direct edges and shared neighbours between the gene and each known gene, allowing for how many neighbours each has." + use
	case api.PRP:
		return "The score is the share of its time that a random walker spends on the gene, when it keeps setting out from the known genes and follows gene similarities." + use
	case api.CipherSP, api.CipherDN:
		return "The score is a correlation, from −1 to 1: it is high when the gene lies near the genes of just those diseases that resemble the query." + use
	}
	if IsTuned(s) {
		return "The score is how often a random walker lands on the gene, when it keeps setting out from your known genes and from the genes of diseases that resemble your query, and follows similarities and disease links. Much-studied genes count a little more." + use
	}
	return "The score is how often a random walker lands on the gene, when it keeps setting out from your query and follows gene similarities, disease similarities and known disease genes." + use
}

// IsTuned says whether settings mean the default walk, and not one as its paper describes it.
func IsTuned(s api.Settings) bool { return s.Method == api.RWRB && s.Preset != api.PaperPreset }
