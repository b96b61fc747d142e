package linktable

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
)

// panelEntry is a panel, a page of results, or one gene, repeat or region, as PanelApp's API gives them.
type panelEntry struct {
	Name                          string
	Genes, Strs, Regions, Results []panelEntry
	Next                          string

	Panel    struct{ Name string }
	GeneData struct {
		Symbol string   `json:"gene_symbol"`
		HGNC   string   `json:"hgnc_id"`
		MIM    []string `json:"omim_gene"`
	} `json:"gene_data"`
	EntityType  string      `json:"entity_type"`
	EntityName  string      `json:"entity_name"`
	Confidence  json.Number `json:"confidence_level"`
	Inheritance string      `json:"mode_of_inheritance"`
	Mechanism   string      `json:"mode_of_pathogenicity"`
	Phenotypes  []string
}

func readPanelJSON(name string, stream io.Reader) (*Table, error) {
	text, err := io.ReadAll(io.LimitReader(stream, int64(lines.WholeLimits.Bytes)+1))
	if err != nil {
		return nil, err
	}
	if len(text) > lines.WholeLimits.Bytes {
		return nil, api.Errorf(api.TooLarge, "%s is too large: the limit for JSON is %d MB", name, lines.WholeLimits.Bytes>>20)
	}
	var top panelEntry
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		err = json.Unmarshal(text, &top.Results)
	} else {
		err = json.Unmarshal(text, &top)
	}
	t := &Table{Layout: panelApp.name, IsCurated: true}
	switch t.addEntry(&top, ""); {
	case err != nil || len(t.Rows) == 0:
		return nil, api.Errorf(api.BadInput, "%s is cut short, or is not PanelApp's JSON of a panel or its genes", name)
	case top.Next != "":
		return nil, api.Errorf(api.BadInput, "%s is only one page of PanelApp's genes: download the whole panel", name)
	}
	return t, nil
}

func (t *Table) addEntry(e *panelEntry, panel string) {
	panel = cmp.Or(e.Panel.Name, e.Name, panel)
	for _, within := range slices.Concat(e.Results, e.Genes, e.Strs, e.Regions) {
		t.addEntry(&within, panel)
	}
	if e.EntityName == "" && e.GeneData.Symbol == "" {
		return
	}
	row := Row{
		Line: len(t.Rows) + 1, Gene: cmp.Or(e.GeneData.Symbol, e.EntityName), GeneID: e.GeneData.HGNC,
		GeneMIM: strings.Join(e.GeneData.MIM, ";"), Disease: panel, Phenotypes: strings.Join(e.Phenotypes, ";"),
		Validity: e.Confidence.String(), Inheritance: e.Inheritance, Mechanism: e.Mechanism,
	}
	row.checkGrade(&panelApp)
	row.checkEntity(e.EntityType)
	t.Rows = append(t.Rows, row)
}
