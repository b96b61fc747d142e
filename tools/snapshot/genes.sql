-- Writes org.Hs.eg.sqlite as NCBI, UniProt and UCSC publish the same data.
.mode list
.separator "\t"
.headers on

.once gene_info
SELECT 9606 AS "#tax_id", gene_id AS GeneID, symbol AS Symbol, '-' AS LocusTag,
  coalesce((SELECT group_concat(alias_symbol, '|') FROM alias a WHERE a._id = g._id AND alias_symbol != symbol), '-') AS Synonyms,
  coalesce((SELECT group_concat('Ensembl:' || ensembl_id, '|') FROM ensembl e WHERE e._id = g._id), '-') AS dbXrefs,
  coalesce((SELECT group_concat(chromosome, '|') FROM chromosomes c WHERE c._id = g._id), '-') AS chromosome,
  coalesce((SELECT group_concat(cytogenetic_location, '|') FROM cytogenetic_locations l WHERE l._id = g._id), '-') AS map_location,
  gene_name AS description, gene_type AS type_of_gene,
  '-' AS Symbol_from_nomenclature_authority, '-' AS Full_name_from_nomenclature_authority,
  '-' AS Nomenclature_status, '-' AS Other_designations, '-' AS Modification_date, '-' AS Feature_type
FROM genes g JOIN gene_info USING (_id) JOIN genetype USING (_id)
ORDER BY gene_id + 0;

.once gene2go
SELECT 9606 AS "#tax_id", gene_id AS GeneID, go_id AS GO_ID, evidence AS Evidence, '-' AS Qualifier,
  '-' AS GO_term, '-' AS PubMed,
  CASE ontology WHEN 'BP' THEN 'Process' WHEN 'MF' THEN 'Function' ELSE 'Component' END AS Category
FROM genes JOIN go USING (_id)
ORDER BY gene_id + 0, go_id, evidence;

.once gene2pubmed
SELECT 9606 AS "#tax_id", gene_id AS GeneID, pubmed_id AS PubMed_ID
FROM genes JOIN pubmed USING (_id)
ORDER BY gene_id + 0, pubmed_id + 0;

-- The package keeps domains by gene, so each of a gene's accessions carries them all.
.once uniprot.tsv
SELECT uniprot_id AS Entry, gene_id || ';' AS GeneID,
  coalesce((SELECT replace(group_concat(DISTINCT pfam_id), ',', ';') || ';' FROM pfam p WHERE p._id = g._id), '') AS Pfam
FROM genes g JOIN uniprot USING (_id)
ORDER BY uniprot_id, gene_id + 0;

-- The package gives minus-strand positions as negative numbers, and no exons.
.headers off
.once refGene.txt
SELECT 0, 'GeneID:' || gene_id, 'chr' || seqname, CASE WHEN start_location < 0 THEN '-' ELSE '+' END,
  abs(start_location), abs(end_location), abs(start_location), abs(end_location),
  1, abs(start_location) || ',', abs(end_location) || ',', 0, symbol, 'unk', 'unk', '-1,'
FROM genes JOIN gene_info USING (_id) JOIN chromosome_locations USING (_id)
ORDER BY gene_id + 0, seqname, abs(start_location), abs(end_location);
