package report

import "phenoweave/core/api"

// A citation has the form for running text and the one for the list of references.
type citation struct{ short, full string }

var (
	tian = citation{"Tian et al. 2017", "Tian Z, Guo M, Wang C, Xing L, Wang L, Zhang Y. Constructing an integrated gene similarity " +
		"network for the identification of disease genes. J Biomed Semantics 2017;8(Suppl 1):32. doi:10.1186/s13326-017-0141-1"}
	zhu = citation{"Zhu et al. 2012", "Zhu C, Kushwaha A, Berman K, Jegga AG. A vertex similarity-based framework to discover and " +
		"rank orphan disease-related genes. BMC Syst Biol 2012;6(Suppl 3):S8. doi:10.1186/1752-0509-6-S3-S8"}
	liPatra = citation{"Li and Patra 2010", "Li Y, Patra JC. Genome-wide inferring gene-phenotype relationship by walking on the " +
		"heterogeneous network. Bioinformatics 2010;26(9):1219-1224. doi:10.1093/bioinformatics/btq108"}
	wu = citation{"Wu et al. 2008", "Wu X, Jiang R, Zhang MQ, Li S. Network-based global inference of human disease genes. " +
		"Mol Syst Biol 2008;4:189."}
	wang = citation{"Wang et al. 2014", "Wang B, Mezlini AM, Demir F, et al. Similarity network fusion for aggregating data types " +
		"on a genomic scale. Nat Methods 2014;11:333-337. doi:10.1038/nmeth.2810"}
)

// methodAccounts describe each method, and name the paper whose description of it is followed.
var methodAccounts = map[api.Method]struct {
	name   string
	source citation
}{
	api.RWRB:     {"a random walk with restart on a bilayer network of genes and diseases (RWRB; after %s)", tian},
	api.VS:       {"vertex similarity to the known genes (VS; after %s)", zhu},
	api.RWRH:     {"a random walk with restart on a heterogeneous network of genes and diseases (RWRH; after %s)", liPatra},
	api.PRP:      {"PageRank with priors (PRP; as compared in %s)", zhu},
	api.ICN:      {"interconnectedness with the known genes (ICN; as compared in %s)", zhu},
	api.CipherSP: {"CIPHER with shortest paths (CIPHER-SP; after %s)", wu},
	api.CipherDN: {"CIPHER with direct neighbours (CIPHER-DN; after %s)", wu},
}
