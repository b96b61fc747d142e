// Package bundle reads and writes the versioned, checksummed files that the engine runs on.
// docs/bundle-format.md describes the folder and its manifest, and the rest of this comment the bytes of each part.
// Nothing in a bundle is trusted: whatever a reader returns has every index in range and every list in the order
// that core promises.
//
// # Columns
//
// A part is a run of zstd frames, one for each column. Unpacked, a column is its length in bytes as an unsigned LEB128
// varint, and then those bytes. The first column is the part's name. The others store no length: it follows from info or
// from an earlier column.
//
//   - bytes. One, as they are.
//   - numbers. One, of varints. A count is one number, and flags are 0 or 1.
//   - texts. One, of UTF-8 strings that each end in a line feed.
//   - ids. Numbers (the bytes that each shares with the one before, 32 at most), then texts (the rest).
//   - words. Four: the byte planes of 32-bit values, lowest first. A plane of zeros is empty.
//   - weights. Words: a float32's bits, shifted left by one.
//   - measures. A count of distinct values, words (their float32 bits; NaN is unknown), then words (each value's place
//     among them).
//   - lists, text lists. Numbers (each list's length), then numbers or texts.
//   - nearby lists. Lists of each number's change from the one before, zigzag-coded.
//   - sets. Numbers (each set's size), then words: the first member, and each later one's gap less one.
//   - matrix. Sets (each row's columns in the upper triangle, counted from the diagonal), then weights.
//   - loci. Numbers: how many each gene has; chromosomes (0 to 24 for 1 to 22, X, Y, MT). Words: starts, from 1; ends less
//     starts.
//   - cytobands. A count, texts (names such as q21.1), then loci, as if of one gene.
//   - ontology. Texts: ids, names, namespaces. Text lists: synonyms, alternative ids. Lists: is_a, part_of, replaced_by,
//     consider. Flags: obsolete.
//
// # Parts
//
// Genes, diseases and terms go by their place, from 0. Genes are sorted by Entrez id (0 if none) and then symbol; diseases
// and terms by id. catalog, catalog-rest, gene-network and disease-network are required. A new kind of part is a
// dataset.Part, whose encoding a file of this package registers.
//
//   - catalog. What a first ranking needs, as listed below.
//   - catalog-rest. Words: HGNC numbers. Text lists: aliases, Ensembl ids, UniProt ids. Loci and cytobands on GRCh37. Text
//     lists: HPO synonyms. Texts: Mondo ids. Text lists: disease synonyms. Measures for each gene column that info marks
//     late.
//   - mechanisms. Numbers: each link's truncating alleles; its altering ones; then the same two for each gene. It loads
//     with catalog-rest.
//   - gene-network, disease-network, paper-network. A matrix.
//   - regression. One set: the known genes. A count of factors, and weights: their scales. For each factor, signed bytes:
//     its loading for each known gene; its score for each gene.
//   - support. Words, one for each edge of the gene network in stored order. Bit i marks layer i of info; bits 12 to 15
//     number the strongest layer.
//   - layer-NAME. A matrix of nearest neighbours, and each row's sum before the cut (weights).
//   - evidence. A count of GO terms, and the terms (ontology). Sets: each gene's direct GO terms; its Pfam numbers; all
//     PubMed ids (one set); each gene's places in that set.
//   - exons-grch37, exons-grch38. Numbers: each gene's exons; chromosomes. Flags: minus strand. Words: the bases before
//     each exon, since the last one or the chromosome's start; its length less one; each gene's bases before its coding
//     span, plus one (0 for no span); those after it.
//   - clinvar. A count. Numbers: chromosomes. Words: each position less the one before. Flags: has a position on GRCh37. A
//     count of those, and words: each shift to GRCh37 less the one before. Texts: reference and alternative bases. Words:
//     variation ids. Numbers: genes, plus one. Flags: only likely pathogenic. Numbers: stars. Sets: diseases.
//   - frequencies-grch37, frequencies-grch38. A count. Then the chromosomes, each position less the one before, the
//     reference and alternative bases, the frequencies (measures), and flags for benign and likely benign.
//   - tissues. A count, and texts: tissues. Lists: each gene's top tissues. Measures: their TPM.
//   - mouse. A count, and texts: classes. Sets: each gene's classes.
//   - pathways. A count. Texts: ids, names. Sets: genes.
//   - domain-names. One set of Pfam numbers. Texts: names.
//   - citations. Sets: the PubMed ids that each disease's description cites.
//
// The catalog has, in order:
//
//   - Cytobands. Those of the assembly in info.
//   - Genes. Numbers: each Entrez id less the one before. Texts: symbols, names. Text lists: band labels, empty where they
//     follow from the loci. Numbers: papers. Loci. Flags: non-coding.
//   - HPO. An ontology with ids for its first texts, no synonyms, and nearby lists for its lists.
//   - Diseases. Ids. Texts: names. Lists: inheritance terms.
//   - Features. Numbers: each term's group, which is the bit length of its count of diseases, 11 at most. For each of the
//     12 groups, sets: its terms' diseases. Bytes: the patients counted (0 if not stated), by disease and then term. For
//     each count of patients from 0 to 11 or more, bytes: the percent who have the feature (0 if not stated).
//   - More of diseases. Lists: onset terms. Sets: twins; subtypes. Numbers: ClinVar alleles; cause (1 chromosomal, 2 not
//     genetic).
//   - Links. Sets: each disease's genes. Numbers: type (1 Mendelian, 2 polygenic); ClinVar alleles.
//   - Gene columns. Measures for each column of info that is not late.
//
// Computed weights have eight significant bits. In the two networks that every visitor downloads they have four, which
// moves a weight by 6% at most. Layers marked coarse tell a fusion at the defaults to round likewise, so that it equals
// the stored network.
//
// # Format 1
//
// It has catalog, both networks, support, layers and evidence (whose GO terms have no parents), and traits.
//
//   - catalog. Genes as above, with text lists of aliases, Ensembl ids and UniProt ids after the names, and no flags. HPO
//     (ontology). Texts: disease ids, names. Lists: inheritance terms. Sets: each disease's terms. Bytes for each of
//     those: percents, patients. Sets: each disease's genes.
//   - traits. Words for each gene: its longest protein's residues (0 if unknown), its paralogues, and its papers on more
//     than 20 genes. They are read as gene columns.
package bundle
