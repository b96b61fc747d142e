package edges_test

import (
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/format/edges"
	"phenoweave/core/internal/saved"
)

func checkEdges(t *testing.T, want string, files ...string) {
	t.Helper()
	for _, file := range files {
		list, err := edges.Read(t.Context(), "network", strings.NewReader(file), nil)
		if err != nil {
			t.Errorf("%q: %v", file, err)
			continue
		}
		var found []string
		for _, edge := range list.Edges {
			found = append(found, fmt.Sprint(list.Names[edge.A], "-", list.Names[edge.B], " ", edge.Weight))
		}
		if got := strings.Join(found, ", "); got != want {
			t.Errorf("%q has the edges %q, want %q", file, got, want)
		}
	}
}

func TestWeightedEdgeLists(t *testing.T) {
	checkEdges(t, "A-B 0.9, A-C 0.1", append(saved.Forms("A\tB\t0.9\nA\tC\t0.1\n"),
		"A B 0.9\nA  C  1e-1\nA D 0", "A;B;0,9\nA;C;0,1", "A,B,90%\nA,C,10%", "My network\n\nA,B,0.9\nA,C,0.1",
		"gene_a,gene_b,weight\nA,B,0.9\nA,C,0.1", "# from to weight\nA B 0.9\nA C 0.1", "x\ty\tz\nA\tB\t0.9\nA\tC\t0.1",
		"Score,PMID,Source,Target\n0.9,123,A,B\n0.1,456,A,C", ",from,to,weight\n1,A,B,0.9\n2,A,C,0.1",
		"A B {'weight': 0.9}\nA C {'weight': 0.1}", "protein1 protein2 combined_score\nA B 900\nA C 100",
	)...)
	checkEdges(t, "11-mine 0.5, A-mine 2", "11 mine 0.5\nA mine 2")
}

func TestUnweightedEdgeLists(t *testing.T) {
	checkEdges(t, "A-B 1, A-C 1",
		"A B\nA C", "Protein A\tProtein B\nA\tB\nA\tC", "from,to,pmid\nA,B,123\nA,C,456", "A\tB\tphysical\nA\tC\tgenetic",
		"A\tpp\tB\nA\tpp\tC", "A pp B\nA pp C", "A pp B C\nD", "A phosphorylates B\nA phosphorylates C",
	)
	// A third column of evidence is no node.
	checkEdges(t, "A-B 1, C-B 1, D-B 1", "A\tB\tpubmed:123\nC\tB\tpubmed:456\nD\tB\tpubmed:7", "A B PMID1\nC B PMID2\nD B Y2H")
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
		_, err := edges.Read(t.Context(), "network", strings.NewReader(file), nil)
		saved.CheckError(t, err, api.BadInput, want)
	}
}

func TestNetworkLimits(t *testing.T) {
	for want, file := range map[string]io.Reader{
		"more than 65,535 nodes":    strings.NewReader(saved.Numbered("HUB\tN%d\n", 65_535)),
		"more than 5,000,000 edges": &saved.Endless{Text: "A\tpp" + strings.Repeat("\tB", 1000) + "\n"},
	} {
		_, err := edges.Read(t.Context(), "network", file, nil)
		saved.CheckError(t, err, api.TooLarge, want)
	}
}

func FuzzReadEdges(f *testing.F) {
	for _, seed := range []string{
		"title\nA,B,0.9\nA,C,10%\n", "# from to weight\nA B 1\n", "A pp B C\nD\n", "\"a\";\"b\";\"score\"\n1;A;B;0,5\n",
		"protein1 protein2 combined_score\n9606.A 9606.B 900\n", "Entrez Gene Interactor A\tEntrez Gene Interactor B\tgene1\tgene2\n1\t-\tA\tB\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		list, err := edges.Read(t.Context(), "network", strings.NewReader(file), nil)
		if err != nil {
			return
		}
		for _, edge := range list.Edges {
			if isFinite := edge.Weight > 0 && edge.Weight <= math.MaxFloat32; !isFinite || list.Names[edge.A] == "" || list.Names[edge.B] == "" {
				t.Errorf("read the edge %+v among %q", edge, list.Names)
			}
		}
	})
}

func TestNumbersAreNotTakenForWhatTheyAreNot(t *testing.T) {
	checkEdges(t, "A-B 1, A-C 1", "1,A,B\n2,A,C", "from,to,q\nA,B,0.001\nA,C,0.5", "from,to,rank\nA,B,1\nA,C,2")
	checkEdges(t, "HGNC:3603-HGNC:1884 1", "hgnc_a,hgnc_b\n3603,1884")
}
