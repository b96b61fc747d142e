package main

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// places gives each gene's rank under the query's flags.
func places(b *bench, flags string, genes []string) ([]string, error) {
	var ranking struct {
		Rows  []api.Row
		Seeds []api.Seed
	}
	if err := b.decode("rank --top 0 "+flags, &ranking); err != nil {
		return nil, err
	}
	all := slices.Repeat([]string{"–"}, len(genes))
	for _, row := range ranking.Rows {
		if at := slices.Index(genes, row.Symbol); at >= 0 && !row.Unconnected {
			all[at] = fmt.Sprint(row.Rank)
		}
	}
	for _, seed := range ranking.Seeds {
		if at := slices.Index(genes, seed.Symbol); at >= 0 {
			all[at] = "known"
		}
	}
	return all, nil
}

func alzheimerTable(b *bench) (string, error) {
	const query = "--disease OMIM:104300"
	genes := []string{"NOS2", "NOS1", "APBB1", "PGBD1"}
	table := header(append([]string{"`phenoweave rank --top 0 " + query + "`"}, genes...)...) + line("Tian et al. 2017", "1", "2", "4", "8")
	for _, r := range []row{{"Default", ""}, {"`--preset paper`", " --preset paper"}, {"`--method vs`", " --method vs"}} {
		ranks, err := places(b, query+r.command, genes)
		if err != nil {
			return "", err
		}
		table += line(append([]string{r.label}, ranks...)...)
	}
	return table, nil
}

// orphans is Table 1 of Zhu et al. 2012, in today's symbols. Where Orphanet has since split a
// disease, its subtypes stand in for it.
var orphans = []struct{ name, orphanet, genes string }{
	{"Cone rod dystrophy", "1872", "CRB1 RDH5 USH1C EFEMP1 CABP4"},
	{"Severe combined immunodeficiency", "275 276 277 35078 169095 169154 169160 331206", "CD3G JAK1 ZAP70 IL2RB IL4"},
	{"Fanconi anemia", "84", "HES1 SAMD3 CYP19A1 XRCC3 USP1"},
	{"Zellweger syndrome", "912", "PEX7 PHEX ABCD2 ABCD1 ABCD3"},
	{"Charcot-Marie-Tooth type 2, dominant", "99939 99940 99944 99947 435387 466768 488333", "STAT4 FAIM MARCHF5 STAT6 CRYGC"},
	{"Gonadal dysgenesis", "242 243 251510", "ZFY ZFX PTCH2 SOX9 AMH"},
	{"Hereditary nonpolyposis colon cancer", "144", "MRC1 MSH3 NAXD TRIT1 EXO1"},
	{"Papillary or follicular thyroid carcinoma", "319487", "CORO2A ZBTB33 KIF11 AAAS SEH1L"},
	{"Romano-Ward syndrome", "101016", "KCNE3 MINK1 KCNJ3 ALG10B KCNJ9"},
	{"MODY", "552", "GCKR IDDM7 MAFA ST6GAL1 INSRL"},
}

func orphanTable(b *bench) (string, error) {
	table := header("Disease", "Orphanet", "The paper's top five", "VS today", "Default today")
	for _, orphan := range orphans {
		genes, ids := strings.Fields(orphan.genes), strings.Fields(orphan.orphanet)
		cells := []string{orphan.name, strings.Join(ids, ", "), strings.Join(genes, ", ")}
		for _, method := range []string{"vs", "rwrb"} {
			ranks, err := places(b, "--method "+method+" --disease ORPHA:"+strings.Join(ids, ",ORPHA:"), genes)
			if err != nil {
				return "", err
			}
			cells = append(cells, strings.Join(ranks, ", "))
		}
		table += line(cells...)
	}
	return table, nil
}
