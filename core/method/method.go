// Package method is the table of ranking methods. Nothing else tells one method from another: the
// command, the page and the reports all read it. To add a method, describe it in a file of its own and
// list it in the table.
package method

import (
	"cmp"

	"phenoweave/core/api"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// table has the default first.
var table = []*Method{rwrb, vs, rwrh, prp, icn, cipherSP, cipherDN}

// Method is a ranking method.
type Method struct {
	api.MethodInfo
	// Additive says that the scores of several seeds are the sum of each seed's, whatever links are hidden.
	Additive bool
	plan     scoring.Planner
	// tolerance is the L1 change at which its walks stop, if that is not the papers'.
	tolerance float64
	// published stands in for the method under the paper preset. It is nil if the two are the same.
	published *Method
}

// Of returns the method that settings name, or nil if there is none.
func Of(settings api.Settings) *Method {
	for _, m := range table {
		if settings.Method != m.Name && settings.Method != "" {
			continue
		}
		if settings.Preset == api.PaperPreset && m.published != nil {
			return m.published
		}
		return m
	}
	return nil
}

// Infos describes every method, the default first.
func Infos() []api.MethodInfo {
	infos := make([]api.MethodInfo, len(table))
	for i, m := range table {
		infos[i] = m.MethodInfo
	}
	return infos
}

// NewScorer takes settings that have been through Complete.
func NewScorer(knowledge *scoring.Knowledge, network *scoring.Network, settings api.Settings) *scoring.Scorer {
	m := Of(settings)
	tolerance := cmp.Or(m.tolerance, rank.Tolerance)
	return &scoring.Scorer{Knowledge: knowledge, Network: network, Settings: settings, Tolerance: tolerance, Planner: m.plan}
}

// Check says why the method cannot answer the question, if it cannot.
func (m *Method) Check(q scoring.Question) error {
	switch {
	case m.Needs == api.NeedsGenes && len(q.Genes) == 0:
		return api.Errorf(api.BadInput, "%s needs at least one known gene, and this query has none: add one, or use %s, which can start from a disease or phenotypes alone", m.Short, table[0].Short)
	case m.Needs == api.NeedsPhenotypes && !q.HasPhenotypes():
		return api.Errorf(api.BadInput, "%s needs a disease or phenotypes: add one, or use %s, which can start from genes alone", m.Short, table[0].Short)
	// Only the default weighs genotypes, and so can start from them alone.
	case len(q.Genes) == 0 && !q.HasPhenotypes() && (q.Genotypes == nil || m != table[0]):
		return api.Errorf(api.BadInput, "there is nothing to start from: give a disease, a phenotype or a known gene")
	}
	return nil
}
