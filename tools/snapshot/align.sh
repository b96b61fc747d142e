#!/usr/bin/env bash
# Aligns a sources folder's proteins all against all, and writes sequence-hits.tsv there.
# Usage: align.sh SOURCES_DIR
set -euo pipefail
export LC_ALL=C

cd "$1"
fasta=$(find . -maxdepth 1 -name 'uniprot.fasta*' -print -quit)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

echo "Aligning proteins (about four minutes on two cores)" >&2
diamond makedb --quiet --in "$fasta" --db "$scratch/proteins"
diamond blastp --quiet --db "$scratch/proteins" --query "$fasta" --sensitive -e 1e-6 -k 0 --masking 0 --out "$scratch/hits"
sort "$scratch/hits" >sequence-hits.tsv.partial
mv sequence-hits.tsv.partial sequence-hits.tsv
