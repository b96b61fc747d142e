package input_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/input"
)

func checkEdges(t *testing.T, want string, files ...string) {
	t.Helper()
	for _, file := range files {
		list, err := input.ReadEdges(t.Context(), "network", strings.NewReader(file), nil)
		if err != nil {
			t.Errorf("%q: %v", file, err)
			continue
		}
		var edges []string
		for _, edge := range list.Edges {
			edges = append(edges, fmt.Sprint(list.Names[edge.A], "-", list.Names[edge.B], " ", edge.Weight))
		}
		if got := strings.Join(edges, ", "); got != want {
			t.Errorf("%q has the edges %q, want %q", file, got, want)
		}
	}
}

func TestWeightedEdgeLists(t *testing.T) {
	checkEdges(t, "A-B 0.9, A-C 0.1", append(savedForms("A\tB\t0.9\nA\tC\t0.1\n"),
		"A B 0.9\nA  C  1e-1\nA D 0", "A;B;0,9\nA;C;0,1", "A,B,90%\nA,C,10%", "My network\n\nA,B,0.9\nA,C,0.1",
		"gene_a,gene_b,weight\nA,B,0.9\nA,C,0.1", "# from to weight\nA B 0.9\nA C 0.1", "x\ty\tz\nA\tB\t0.9\nA\tC\t0.1",
		"Score,PMID,Source,Target\n0.9,123,A,B\n0.1,456,A,C", ",from,to,weight\n1,A,B,0.9\n2,A,C,0.1",
		"A B {'weight': 0.9}\nA C {'weight': 0.1}", "protein1 protein2 combined_score\nA B 900\nA C 100",
	)...)
}

func TestUnweightedEdgeLists(t *testing.T) {
	checkEdges(t, "A-B 1, A-C 1",
		"A B\nA C", "Protein A\tProtein B\nA\tB\nA\tC", "from,to,pmid\nA,B,123\nA,C,456", "A\tB\tphysical\nA\tC\tgenetic",
		"A\tpp\tB\nA\tpp\tC", "A pp B C\nD",
	)
	checkEdges(t, "gene1-gene2 1, gene3-gene4 1", "gene1 gene2\ngene3 gene4")
	checkEdges(t, "gene3-gene4 2", "gene1 gene2 weight\ngene3 gene4 2")
}

func TestBrokenNetworkNamesTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"A B 0.9\n\nA C -0.1": `line 3: the weight "-0.1" is negative`,
		"A B NaN\nA C 1":      `line 1: the weight "NaN" is not a finite number`,
		"A B 1\nA C Inf":      `line 2: the weight "Inf"`,
		"A,B,1\nA,C,":         "line 2: this row has no weight",
		"A;B;1,234":           "may mark decimals or thousands",
		"A,B,0,9\nA,C,0,1":    "decimal comma",
		"A\t0.9\nB\t0.1":      `line 1: "0.9" stands where a name should`,
		"A,B\nA,\"C\nD\"":     "line 2: the name \"C D\" has a line break",
		"\tA\tB\tC\nA\t0\t1\t0\nB\t1\t0\t1\nC\t0\t1\t0": "is a matrix",
		"source,target": "has no edges",
		"":              "is empty",
		"protein1 protein2 combined_score\n10090.ENSMUSP1 10090.ENSMUSP2 900": "other species",
	} {
		_, err := input.ReadEdges(t.Context(), "network", strings.NewReader(file), nil)
		checkError(t, err, api.BadInput, want)
	}
}

// readNetwork returns the weight between FBN1 and TP53, which must be the only edge, and the notes.
func readNetwork(t *testing.T, file string, proteinInfo io.Reader) (float32, []string) {
	t.Helper()
	x := humanIndex()
	network, notes, err := input.ReadNetwork(t.Context(), x, "network", strings.NewReader(file), proteinInfo)
	if err != nil {
		t.Fatal(err)
	}
	edges := network.Edges()
	if len(edges) != 1 || x.GeneID(int32(edges[0].A)) != "FBN1" || x.GeneID(int32(edges[0].B)) != "TP53" {
		t.Fatalf("the edges are %v", edges)
	}
	return edges[0].Weight, notes
}

func TestNetworkMergesRepeatsAndCountsWhatItLeavesOut(t *testing.T) {
	weight, notes := readNetwork(t, "FBN1 TP53 0.25\np53 2200 0.5\nFBN1 NOTAGENE 1\nFBN1 QARS 1\nMET MET 1", nil)
	if weight != 0.5 {
		t.Errorf("the weight is %v, want the larger", weight)
	}
	for _, want := range []string{`1 name: "NOTAGENE"`, `more than one gene for 1 name: "QARS"`, "2 edges with such a name", "1 edge from a gene to itself", "Merged 1 repeated edge"} {
		checkNote(t, notes, want)
	}
}

func TestBioGRID(t *testing.T) {
	_, notes := readNetwork(t, strings.ReplaceAll("#BioGRID Interaction ID,Entrez Gene Interactor A,Entrez Gene Interactor B,"+
		"Official Symbol Interactor A,Official Symbol Interactor B,Organism ID Interactor A,Organism ID Interactor B,Score\n"+
		"1,2200,7157,FBN1,TP53,9606,9606,-\n2,-,7157.0,FBN1,TP53,9606.0,9606.0,-3\n3,2200,17295,FBN1,Met,9606,10090,-\n", ",", "\t"), nil)
	checkNote(t, notes, "2 edges (BioGRID, unweighted)")
	checkNote(t, notes, "1 row for other species")
}

func TestSTRINGNeedsItsProteinNames(t *testing.T) {
	const links = "protein1 protein2 combined_score\n9606.ENSP01 9606.ENSP02 750\n9606.ENSP02 9606.ENSP01 750\n"
	const info = "#string_protein_id\tpreferred_name\tprotein_size\n9606.ENSP01\tFBN1\t2871\n9606.ENSP02\tTP53\t393\n"
	if weight, _ := readNetwork(t, links, strings.NewReader(gzipped(info))); weight != 0.75 {
		t.Errorf("the weight is %v, want 0.75", weight)
	}
	for _, wrong := range []io.Reader{nil, strings.NewReader(links)} {
		_, _, err := input.ReadNetwork(t.Context(), humanIndex(), "network", strings.NewReader(links), wrong)
		checkError(t, err, api.NeedsProteinInfo, "9606.protein.info")
	}
}
