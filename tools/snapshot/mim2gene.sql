-- Writes the package's OMIM numbers as NCBI's mim2gene_medgen. The package has lost their types, but a
-- gene's only number is that of its own entry.
.mode list
.separator "\t"
.headers on
.once mim2gene_medgen
SELECT omim_id AS "#MIM number", gene_id AS GeneID,
  CASE WHEN count(*) OVER (PARTITION BY _id) = 1 THEN 'gene' ELSE '-' END AS type,
  '-' AS Source, '-' AS MedGenCUI, '-' AS Comment
FROM omim JOIN genes USING (_id)
ORDER BY omim_id, gene_id + 0;
