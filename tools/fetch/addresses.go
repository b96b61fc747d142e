package fetch

import (
	"phenoweave/core/api"
	"phenoweave/tools/sources"
)

// Publisher is a source to credit, and its files. The release is filled in as they arrive.
type Publisher struct {
	api.Source
	Files []Download
}

// Download is a file's address, and its name in a sources folder.
type Download struct {
	URL string
	// Name ends in .gz when the file is gzipped. A zip archive's one file is unpacked to it.
	Name string
}

const (
	ncbi    = "https://ftp.ncbi.nlm.nih.gov/gene/DATA/"
	uniProt = "https://rest.uniprot.org/uniprotkb/stream?query=organism_id:9606+AND+reviewed:true&compressed=true"
	obo     = "https://purl.obolibrary.org/obo/"
)

// Publishers is the one table of addresses.
var Publishers = []Publisher{
	{
		api.Source{Name: "Gene Ontology", Holds: "GO terms", Licence: "CC BY 4.0", URL: "https://geneontology.org"},
		[]Download{{"https://current.geneontology.org/ontology/go-basic.obo", sources.GOFile}},
	},
	{
		api.Source{
			Name: "Human Phenotype Ontology", Holds: "phenotype terms, disease annotations and disease-gene links",
			Licence: "HPO licence: free use with credit, content unaltered", URL: "https://hpo.jax.org",
		},
		[]Download{
			{obo + "hp.obo", sources.HPOFile},
			{obo + "hp/hpoa/phenotype.hpoa", sources.PhenotypesFile},
			{obo + "hp/hpoa/genes_to_phenotype.txt", sources.GenePhenotypeFile},
			{obo + "hp/hpoa/genes_to_disease.txt", sources.GeneDiseaseFile},
		},
	},
	{
		api.Source{
			Name: "UniProtKB/Swiss-Prot", Holds: "protein sequences and their Pfam domains",
			Licence: "CC BY 4.0; Pfam under CC0 1.0", URL: "https://www.uniprot.org",
		},
		[]Download{
			{uniProt + "&format=fasta", sources.SequencesFile + ".gz"},
			{uniProt + "&format=tsv&fields=accession,xref_geneid,xref_pfam", sources.ProteinsFile + ".gz"},
		},
	},
	{
		api.Source{Name: "UCSC Genome Browser", Holds: "GRCh38 positions", Licence: "Free for any use", URL: "https://genome.ucsc.edu"},
		[]Download{{"https://hgdownload.soe.ucsc.edu/goldenPath/hg38/database/refGene.txt.gz", sources.PositionsFile + ".gz"}},
	},
	{
		api.Source{Name: "BioGRID", Holds: sources.HoldsInteractions, Licence: "MIT", URL: "https://thebiogrid.org"},
		[]Download{{
			"https://downloads.thebiogrid.org/Download/BioGRID/Latest-Release/BIOGRID-MV-Physical-LATEST.tab3.zip",
			sources.InteractomeFile,
		}},
	},
	{
		api.Source{
			Name: "NCBI Gene", Holds: "genes, aliases, cytobands, GO annotations and papers",
			Licence: "Public domain", URL: "https://www.ncbi.nlm.nih.gov/gene",
		},
		[]Download{
			{ncbi + "GENE_INFO/Mammalia/Homo_sapiens.gene_info.gz", sources.GeneInfoFile + ".gz"},
			{ncbi + "gene2go.gz", sources.AnnotationsFile + ".gz"},
			{ncbi + "gene2pubmed.gz", sources.PapersFile + ".gz"},
		},
	},
}
