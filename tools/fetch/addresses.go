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
	ncbi          = "https://ftp.ncbi.nlm.nih.gov/gene/DATA/"
	uniProt       = "https://rest.uniprot.org/uniprotkb/stream?query=organism_id:9606+AND+reviewed:true&compressed=true"
	ebi           = "https://ftp.ebi.ac.uk/pub/databases/"
	gencode       = ebi + "gencode/Gencode_human/release_49/"
	ucsc          = "https://hgdownload.soe.ucsc.edu/goldenPath/"
	orphadata     = "https://www.orphadata.com/data/xml/"
	mgi           = "https://www.informatics.jax.org/downloads/reports/"
	stringDB      = "https://stringdb-downloads.org/download/"
	googleStorage = "https://storage.googleapis.com/"
	obo           = "https://purl.obolibrary.org/obo/"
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
		api.Source{Name: "Pfam", Holds: "names of protein domains", Licence: "CC0 1.0", URL: "https://www.ebi.ac.uk/interpro"},
		[]Download{
			{ebi + "Pfam/current_release/Pfam-A.clans.tsv.gz", sources.DomainNamesFile + ".gz"},
		},
	},
	{
		api.Source{Name: "HGNC", Holds: "approved gene symbols, names and ids", Licence: "CC0 1.0", URL: "https://www.genenames.org"},
		[]Download{
			{googleStorage + "public-download-files/hgnc/tsv/tsv/hgnc_complete_set.txt", sources.HGNCFile},
		},
	},
	{
		api.Source{Name: "Ensembl and GENCODE", Holds: "gene positions and exons", Licence: "Free for any use", URL: "https://www.gencodegenes.org"},
		[]Download{
			{gencode + "gencode.v49.basic.annotation.gtf.gz", sources.Genes38File + ".gz"},
			{gencode + "GRCh37_mapping/gencode.v49lift37.basic.annotation.gtf.gz", sources.Genes37File + ".gz"},
		},
	},
	{
		api.Source{Name: "UCSC Genome Browser", Holds: "cytobands", Licence: "Free for any use", URL: "https://genome.ucsc.edu"},
		[]Download{
			{ucsc + "hg38/database/cytoBand.txt.gz", sources.Bands38File + ".gz"},
			{ucsc + "hg19/database/cytoBand.txt.gz", sources.Bands37File + ".gz"},
		},
	},
	{
		api.Source{Name: "Orphanet", Holds: "disease synonyms, OMIM equivalents, inheritance and onset", Licence: "CC BY 4.0", URL: "https://www.orphadata.com"},
		[]Download{
			{orphadata + sources.OrphanetFile, sources.OrphanetFile},
			{orphadata + sources.OrphanetAgesFile, sources.OrphanetAgesFile},
		},
	},
	{
		api.Source{Name: "Mondo", Holds: "disease ids, synonyms and classes", Licence: "CC BY 4.0", URL: "https://mondo.monarchinitiative.org"},
		[]Download{
			{obo + "mondo.obo", sources.MondoFile},
		},
	},
	{
		api.Source{Name: "ClinVar", Holds: "pathogenic alleles with two stars or more", Licence: "Public domain", URL: "https://www.ncbi.nlm.nih.gov/clinvar"},
		[]Download{
			{"https://ftp.ncbi.nlm.nih.gov/pub/clinvar/vcf_GRCh38/clinvar.vcf.gz", sources.ClinVarFile + ".gz"},
		},
	},
	{
		api.Source{Name: "gnomAD", Holds: "gene constraint", Licence: "CC0 1.0", URL: "https://gnomad.broadinstitute.org"},
		[]Download{
			{googleStorage + "gcp-public-data--gnomad/release/2.1.1/constraint/gnomad.v2.1.1.lof_metrics.by_transcript.txt.bgz", sources.ConstraintFile + ".gz"},
		},
	},
	{
		api.Source{Name: "ExAC", Holds: "genes' rates of new mutation, as gnomAD 2 revised them",
			Licence: "CC0 1.0", URL: "https://gnomad.broadinstitute.org"},
		[]Download{
			{googleStorage + "gcp-public-data--gnomad/release/2.1.1/constraint/gnomad.v2.1.1.lof_metrics.by_gene.txt.bgz", sources.RatesFile + ".gz"},
		},
	},
	{
		api.Source{Name: "GTEx", Holds: "expression in tissues", Licence: "Open access, with credit", URL: "https://gtexportal.org"},
		[]Download{
			{googleStorage + "adult-gtex/bulk-gex/v8/rna-seq/GTEx_Analysis_2017-06-05_v8_RNASeQCv1.1.9_gene_median_tpm.gct.gz", sources.ExpressionFile + ".gz"},
		},
	},
	{
		api.Source{Name: "Mouse Genome Informatics", Holds: "classes of mouse phenotype", Licence: "CC BY 4.0", URL: "https://www.informatics.jax.org"},
		[]Download{
			{mgi + sources.MouseFile, sources.MouseFile},
			{mgi + sources.MouseTermsFile, sources.MouseTermsFile},
		},
	},
	{
		api.Source{Name: "STRING", Holds: "functional associations with a score of 800 or more", Licence: "CC BY 4.0", URL: "https://string-db.org"},
		[]Download{
			{stringDB + "protein.links.v12.0/9606.protein.links.v12.0.txt.gz", sources.StringFile + ".gz"},
			{stringDB + "protein.info.v12.0/9606.protein.info.v12.0.txt.gz", sources.StringNamesFile + ".gz"},
		},
	},
	{
		api.Source{Name: "Reactome", Holds: "pathways", Licence: "CC0 1.0", URL: "https://reactome.org"},
		[]Download{
			{"https://reactome.org/download/current/ReactomePathways.gmt.zip", sources.PathwaysFile},
		},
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
			Name: "NCBI Gene", Holds: "genes, aliases, GO annotations and papers",
			Licence: "Public domain", URL: "https://www.ncbi.nlm.nih.gov/gene",
		},
		[]Download{
			{ncbi + "GENE_INFO/Mammalia/Homo_sapiens.gene_info.gz", sources.GeneInfoFile + ".gz"},
			{ncbi + "gene2go.gz", sources.AnnotationsFile + ".gz"},
			{ncbi + "gene2pubmed.gz", sources.PapersFile + ".gz"},
			{ncbi + sources.MIM2GeneFile, sources.MIM2GeneFile},
		},
	},
}
