# Drops the unreviewed accessions that the newest package adds, which would cost each visitor 250 kB. It keeps
# those that the older table or HGNC has, and the first of a gene that has no other.
# Its files are those two, and then the newest table.
BEGIN { FS = "\t" }
FNR == 1 { file++ }
file == 1 { known[$1] }
file == 2 { for (i = split($7, ids, "|"); i > 0; i--) known[ids[i]] }
file == 3 && ($1 in known) { print; covered[$2] }
file == 3 && !($1 in known) && !($2 in first) { first[$2] = $0; genes[++count] = $2 }
END { for (i = 1; i <= count; i++) if (!(genes[i] in covered)) print first[genes[i]] }
