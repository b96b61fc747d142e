# Writes Ideogram's ClinVar alleles as ClinVar's VCF. The first file has the keys to the second's numbers.
BEGIN {
  FS = OFS = "\t"
  print "##fileformat=VCFv4.1\n##reference=GRCh38\n#CHROM", "POS", "ID", "REF", "ALT", "QUAL", "FILTER", "INFO"
}
NR == FNR {
  if (!/^# [a-z_]+ = \["/) next
  split($0, words, " ")
  sub(/^[^"]*"/, ""); sub(/"\]$/, "")
  for (i = split($0, values, /", "/); i > 0; i--) keys[words[2], i - 1] = values[i]
  next
}
!/^#/ {
  diseases = ""
  count = split($6, numbers, ",")
  for (i = 1; i <= count; i++) {
    split(keys["disease_mondo_ids_and_names", numbers[i]], disease, "|")
    if (disease[1] ~ /^[0-9]+$/) diseases = diseases (diseases ? "|" : ";CLNDISDB=") "MONDO:MONDO:" disease[1]
  }
  consequences = ""
  count = split($11, numbers, ",")
  for (i = 1; i <= count; i++) consequences = consequences (i > 1 ? "," : ";MC=") keys["molecular_consequences", numbers[i]]
  print $1, $2, $3, $4, $5, ".", ".", "CLNREVSTAT=" keys["clinical_review_statuses", $8] ";CLNSIG=" keys["clinical_significances", $9] diseases consequences
}
