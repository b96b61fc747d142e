// Code generated from core/api by `make types`. DO NOT EDIT.
export const PaperPreset = "paper";
export const MaxListedGenes = 50_000;
export const MaxTerms = 500;
export const MaxDiseases = 500;
export const MaxRegions = 500;
export const MaxEdges = 5_000_000;
export const UploadLayer = "upload";

/** Measures sum up where the right answers ranked. A tie takes its mean rank. */
export interface Measures {
  n: number;
  /** Top1, Top10, Top50 and Top100 count the answers at or above that rank. */
  top1: number;
  top10: number;
  top50: number;
  top100: number;
  /** MeanRankRatio is the mean of rank over candidates, in percent. Chance gives 50. */
  mean_rank_ratio: number;
  auc: number;
  /** Precision, Recall and F are as Tian et al. define them: the shares of answers ranked first and in the better half, and their harmonic mean. */
  precision: number;
  recall: number;
  f: number;
  /** Intervals has 95% bootstrap intervals for top1, top10 and top100 (as shares), mean_rank_ratio and auc. */
  intervals?: Record<string, [number, number]>;
  /** ROC[i] is the share of answers within the best i% of their candidates, for i from 0 to 100. */
  roc?: number[];
  /** Histogram[i] counts the answers ranked above i and at most i+1, for the first 100 ranks. */
  histogram?: number[];
  /** Tuning has the answers with an even Entrez id, on which the defaults were chosen, and HeldOut the rest. */
  tuning?: Measures;
  held_out?: Measures;
  /** PaperCount is the same experiment with genes ranked by their number of papers alone. */
  paper_count?: Measures;
}

/** Accuracy is the published record of experiments, which the docs and the page both draw. */
export interface Accuracy {
  experiments: Experiment[];
}

/** Experiment is one table and plot. */
export interface Experiment {
  id: string;
  title: string;
  /** Summary says what was asked and how to read the result. */
  summary: string;
  /** Discovery says that the answers were unknown to all the data that ranked them. */
  discovery: boolean;
  series: Series[];
}

/** Series is one row of an experiment. */
export interface Series {
  label: string;
  command: string;
  measures: Measures;
}

/** Code sorts errors by what the user can do about them. */
export type Code = "bad-input" | "too-large" | "needs-assembly" | "needs-column" | "needs-sample" | "needs-upload" | "needs-protein-info" | "not-included" | "damaged" | "wrong-version" | "cancelled" | "failed";

/** Error is a failure with a message for the user. */
export interface ErrorData {
  code: Code;
  message: string;
  choices?: Choice[];
  /** Inputs says what was understood of a query that could not be answered. */
  inputs?: InputReport[];
}

/** ExplainRequest asks why a gene has its score. */
export interface ExplainRequest {
  query: Query;
  gene: string;
}

/** Explanation splits a gene's score among its sources. */
export interface Explanation {
  /** Gene has rank 0 when it is a seed or no candidate. */
  gene: Row;
  ranked: number;
  /** Parts sum to the gene's score, largest first. The last may pool many small ones. */
  parts: Part[];
  /** Factors multiplied the walk's score. Only the default method has any. */
  factors: Factor[];
  /** Matches set the patient's terms against the diseases that gave the most. */
  matches: DiseaseMatch[];
  paths: Path[];
  notes: string[];
}

/** Part is the score that came from one source. */
export interface Part {
  /** Kind is gene (a seed), disease (one of the query's), similar (a disease that resembles the query) or rest. */
  kind: string;
  id: string;
  label: string;
  score: number;
  share: number;
}

/** Factor is something about a gene that raised or lowered its score. */
export interface Factor {
  /** Kind is enrichment (of the walk's start two edges away, where chance gives 1), or a count: residues, paralogues, surveys or papers. */
  kind: string;
  label: string;
  value: number;
  /** Typical is chance, or the median gene's count. */
  typical: number;
  /** Times is the score over what it would be with the typical value. */
  times: number;
}

/** DiseaseMatch sets a patient's terms against one disease. */
export interface DiseaseMatch {
  disease: Disease;
  terms: TermMatch[];
}

/** TermMatch is how one of the patient's terms fares in a disease. */
export interface TermMatch {
  term: Choice;
  /** Kind is exact (the disease has the term or a more specific one), related (they share the ancestor Via), none, or conflict (the patient lacks a term that the disease has). */
  kind: string;
  via?: Choice;
}

/** Path leads from a source to the gene. */
export interface Path {
  nodes: Node[];
  /** Share is the part of the gene's score that travels along exactly this path. */
  share: number;
}

/** Node is a gene or a disease on a path. */
export interface Node {
  /** Kind is gene or disease. */
  kind: string;
  id: string;
  label: string;
}

/** EdgeRequest asks what stands behind the edge between two genes. It loads the evidence. */
export interface EdgeRequest {
  settings: Settings;
  a: string;
  b: string;
}

/** Edge joins two genes, by symbol. */
export interface Edge {
  a: string;
  b: string;
  weight: number;
  /** Layers are those in which the genes are near neighbours, the strongest first. An edge with none came from diffusion alone. */
  layers: string[];
}

/** EdgeEvidence is an edge with what the two genes share. */
export interface EdgeEvidence extends Edge {
  evidence: LayerEvidence[];
}

/** LayerEvidence is what two genes share in one layer. */
export interface LayerEvidence {
  layer: string;
  summary: string;
  /** Items are the most specific of the Count shared things: GO:, PF or PMID: ids. */
  count: number;
  items: Choice[];
}

/** GraphRequest asks for the network among the seeds and the view's rows (200 at most). */
export type GraphRequest = RankRequest;

/** Graph is a small network for drawing. A node with rank 0 is a seed. */
export interface Graph {
  nodes: Row[];
  edges: Edge[];
  notes: string[];
}

/** Trust is leave-one-out on a query's own seeds, each ranked against the whole genome. */
export interface Trust {
  seeds: HeldOutSeed[];
  /** Among counts the genes that each seed was ranked against. */
  among: number;
  medianRank: number;
  /** TopPercent counts the seeds that came back in the best 1%. */
  topPercent: number;
  auc: number;
  /** Verdict sets the result against chance, in plain words. */
  verdict: string;
  notes: string[];
}

/** HeldOutSeed is where a seed ranks when the others look for it. */
export interface HeldOutSeed {
  symbol: string;
  rank: number;
}

/** CompareRequest asks for several methods' top 20 on one query. */
export interface CompareRequest {
  query: Query;
  methods: Method[];
}

/** Comparison sets methods side by side. */
export interface Comparison {
  columns: MethodTop[];
  /** Overlap[i][j] counts the genes that columns i and j share. */
  overlap: number[][];
}

/** MethodTop is one method's best genes, or the reason that it cannot answer. */
export interface MethodTop {
  method: Method;
  rows: Row[];
  problem?: string;
}

/** SearchRequest asks for completions of what a user is typing. */
export interface SearchRequest {
  text: string;
  /** Kinds keeps some of disease, term and gene; absent, all are searched. */
  kinds?: string[];
  limit?: number;
}

/** Suggestion is a search hit. */
export interface Suggestion {
  /** Kind is disease, family (twins and numbered subtypes of one disease), term or gene. */
  kind: string;
  /** ID goes into a Query. A family has none: use its members'. */
  id: string;
  label: string;
  /** Matched is the synonym or alias that the text matched, when that is not the label. */
  matched?: string;
  /** Genes counts the known genes of a disease or family. */
  genes: number;
  members?: Suggestion[];
}

/** ReadRequest asks what a pasted text or a file holds. A file's bytes travel beside the request. */
export interface ReadRequest {
  /** Name is the file's name, for messages. */
  name?: string;
  text?: string;
  /** Sheets are a workbook's cells, as text. */
  sheets?: Sheet[];
  /** Column names a table's gene column, when the user chooses it. */
  column?: string;
  assembly?: string;
  variants?: VariantFilter;
}

/** Sheet is one sheet of a workbook. */
export interface Sheet {
  name: string;
  rows: string[][];
}

/** VariantFilter chooses a VCF's sample and switches its filter steps off. */
export interface VariantFilter {
  sample?: string;
  /** Skip has the IDs of the steps to leave out: pass, genotype, impact, frequency. */
  skip?: string[];
}

/** Reading is what a text or file holds. Its lists go into a Query as they are. */
export interface Reading {
  /** Format is list, table, bed, vcf or phenopacket. */
  format: string;
  genes: string[];
  terms: string[];
  excluded: string[];
  diseases: string[];
  regions: string[];
  /** Column is the table column that was read, and Columns are all that could be. */
  column?: string;
  columns?: string[];
  notes: string[];
  vcf?: VCF;
}

/** VCF is what the filters left of a variant file. */
export interface VCF {
  samples: string[];
  sample: string;
  total: number;
  steps: FilterStep[];
  /** Variants are by the gene's entry in Reading.Genes, which is its approved symbol when known. */
  variants: Record<string, Variant[]>;
}

/** FilterStep counts the variants left after one filter. */
export interface FilterStep {
  id: string;
  label: string;
  left: number;
  skipped?: boolean;
  /** Note says why the step could not apply to this file. */
  note?: string;
}

/** Variant is one allele in one gene. */
export interface Variant {
  chromosome: string;
  position: number;
  ref: string;
  alt: string;
  zygosity?: string;
  consequence?: string;
  impact?: string;
  change?: string;
  frequency?: number;
}

/** Info describes the open bundle. */
export interface Info extends BundleInfo {
  /** Paper is the paper preset's recipe, absent when the bundle lacks its layers. */
  paper?: Fusion;
  /** Upload is the user's own layer, once added. */
  upload?: LayerInfo;
  /** Walk has the default method's restart, stay and gene share. */
  walk: Settings;
}

/** BundleInfo is what a bundle's manifest says of its contents. */
export interface BundleInfo {
  name: string;
  /** Digest identifies the bundle's contents. */
  digest: string;
  assembly: string;
  genes: number;
  diseases: number;
  terms: number;
  links: number;
  network: NetworkInfo;
  layers: LayerInfo[];
  sources: Source[];
  /** Build has the settings that the bundle was built with, beyond the network's recipe. */
  build?: Record<string, string>;
}

/** Source credits a data set. */
export interface Source {
  name: string;
  holds: string;
  release: string;
  licence: string;
  url: string;
}

/** LayerInfo describes one gene similarity layer. */
export interface LayerInfo {
  name: string;
  label: string;
  /** Genes counts those with an edge. */
  genes: number;
  edges: number;
  /** Depth is how many neighbours were kept for each gene, and so the largest K. 0 means all. */
  depth: number;
  digest?: string;
}

/** NetworkInfo describes a gene network. */
export interface NetworkInfo {
  /** Name is a short phrase for results and captions. */
  name: string;
  /** Fusion is absent for a network that was packed as it is. */
  fusion?: Fusion;
  /** Genes counts those with an edge. */
  genes: number;
  edges: number;
  /** Threshold is the cut that the threshold or clustering rule made. */
  threshold?: number;
}

/** LayerRequest names an edge file, whose bytes travel beside the request. */
export interface LayerRequest {
  name: string;
}

/** AddedLayer reports on an uploaded network. */
export interface AddedLayer {
  layer: LayerInfo;
  /** Notes say which format was found, and count what was merged or left out. */
  notes: string[];
}

/** DiagnosticsRequest asks about one layer or, with no Layer, the settings' network. */
export interface DiagnosticsRequest {
  settings: Settings;
  layer?: string;
}

/** Diagnostics are the checks that Tian et al. 2017 make of a network. */
export interface Diagnostics {
  network: NetworkInfo;
  clustering: ClusteringPoint[];
  /** Peak is the threshold at the first peak of Observed − Random. */
  peak: number;
  degrees: DegreeCount[];
  fits: DegreeFit[];
}

/** ClusteringPoint is the network that one threshold leaves. */
export interface ClusteringPoint {
  threshold: number;
  observed: number;
  random: number;
  genes: number;
  edges: number;
}

/** DegreeCount is the number of genes that have a degree. */
export interface DegreeCount {
  degree: number;
  genes: number;
}

/** DegreeFit is a curve fitted to the degree distribution. */
export interface DegreeFit {
  /** Model is power-law, gaussian or lognormal. */
  model: string;
  parameters: Record<string, number>;
  rSquared: number;
  /** Fitted has the curve's value at each of Diagnostics.Degrees. */
  fitted: number[];
}

/** LayerOverlap sets the layers against each other. */
export interface LayerOverlap {
  layers: LayerInfo[];
  /** Genes[i][j] and Edges[i][j] count what layers i and j share. */
  genes: number[][];
  edges: number[][];
  /** InAll counts the genes that every layer covers. */
  inAll: number;
}

/** Progress is how far a long job has come. Total is 0 when it is not known. */
export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** Method names a ranking algorithm. */
export type Method = "rwrb" | "vs" | "rwrh" | "prp" | "icn" | "cipher-sp" | "cipher-dn";

/** Query is one question. Each list holds one name per entry, as the user gave it. */
export interface Query extends Settings {
  diseases?: string[];
  /** Terms are a patient's observed HPO terms; Excluded were looked for and are absent. */
  terms?: string[];
  excluded?: string[];
  /** Genes are known genes. They seed the ranking, as do the diseases' own genes. */
  genes?: string[];
  /** Without switches seeds off: their links to the query's diseases are ignored, and they are ranked. */
  without?: string[];
  /** Candidates, Regions, Neighbours and Novel only choose what is ranked; a gene must pass all that are given. An absent Candidates means every gene, and an empty one is an error. */
  candidates?: string[];
  regions?: string[];
  assembly?: string;
  /** Neighbours keeps the seeds' direct neighbours in these layers. */
  neighbours?: string[];
  /** Novel keeps genes with no disease link in the bundle. */
  novel?: boolean;
}

/** Settings choose how genes are scored. What is absent takes the method's default. */
export interface Settings {
  method?: Method;
  preset?: string;
  /** Restart is the chance per step to go back to the seeds (the paper's γ). */
  restart?: number;
  /** Stay is the chance to stay on the same side of the bilayer network (the paper's λ). */
  stay?: number;
  /** GeneShare is the seed genes' share of the start vector (the paper's η). */
  geneShare?: number;
  /** Network is fused on first use and then kept. Absent, it is the bundle's or the preset's. */
  network?: Fusion;
}

/** EdgeRule names the way a fused matrix is cut down to a network. */
export type EdgeRule = "neighbours" | "threshold" | "clustering";

/** Fusion is a recipe for a gene network. */
export interface Fusion {
  /** Weights are by layer name and need not sum to 1. A layer that is absent or 0 is off. */
  weights: Record<string, number>;
  /** Direct is the share of the layers' own nearest-neighbour edges beside the diffused ones. */
  direct: number;
  k: number;
  rounds: number;
  rule: EdgeRule;
  neighbours: number;
  threshold: number;
  /** Alone names one layer to use as it is, with no fusion; the other fields are then ignored. */
  alone?: string;
  /** Upload is the Digest of the uploaded layer that the recipe needs. */
  upload?: string;
}

/** View chooses and orders the rows of a ranking. It never changes a rank. */
export interface View {
  /** Search keeps rows whose symbol, alias, name, band or diseases hold the text. */
  search?: string;
  /** Known keeps genes that have a disease link. */
  known?: boolean;
  /** Sort is rank (the default), symbol, name, position, diseases or moved. */
  sort?: string;
  descending?: boolean;
  offset?: number;
  /** Limit 0 returns every row. */
  limit?: number;
}

/** RankRequest asks for rows of a ranking. Asking for other rows of the same query is cheap. */
export interface RankRequest {
  query: Query;
  view: View;
  /** Before fills Row.Before with each gene's rank under these other settings. */
  before?: Settings;
}

/** Ranking answers a RankRequest. */
export interface Ranking {
  /** Settings are those in force, with defaults filled in. */
  settings: Settings;
  network: NetworkInfo;
  /** ScoreMeaning says in plain words what the score is. */
  scoreMeaning: string;
  /** Inputs has an entry for each list that the query gave. */
  inputs: InputReport[];
  notes: string[];
  seeds: Seed[];
  /** Ranked counts the candidates, and Matching those that the view keeps before paging. */
  ranked: number;
  matching: number;
  rows: Row[];
  similar: SimilarDisease[];
}

/** Gene describes a gene for display. */
export interface Gene {
  symbol: string;
  /** Entrez is 0 for a gene that only a user's bundle knows. */
  entrez: number;
  name: string;
  band: string;
  /** Chromosome is empty when the gene has no position. Start and End count from 1. */
  chromosome: string;
  start: number;
  end: number;
  diseases: Disease[];
}

/** Disease describes a disease for display. */
export interface Disease {
  id: string;
  name: string;
  inheritance?: string[];
}

/** Row is a ranked gene. */
export interface Row extends Gene {
  /** Rank counts from 1, and tied genes share the best rank of their group. A seed's is 0. */
  rank: number;
  score: number;
  /** Unconnected marks a gene that nothing in the query reaches. */
  unconnected?: boolean;
  before?: number;
}

/** Seed is a known gene of the query, shown above the candidates. */
export interface Seed extends Row {
  /** From lists the query's diseases that the gene is linked to; Given says that the user named it. */
  from: string[];
  given?: boolean;
  /** Off marks a seed that Query.Without switched off. */
  off?: boolean;
  /** Candidate marks a seed that is also in the candidate list or region. */
  candidate?: boolean;
}

/** SimilarDisease is a disease that resembles the query. */
export interface SimilarDisease extends Disease {
  /** Share is its part of the weight that all similar diseases get. */
  share: number;
  genes: string[];
}

/** InputReport says what was understood of one list. */
export interface InputReport {
  /** Field is the Query's JSON key: diseases, terms, excluded, genes, without, candidates or regions. */
  field: string;
  given: number;
  used: number;
  /** Items has every entry, but for candidates only those with a Note. */
  items: Resolution[];
}

/** Status says what became of a name. */
export type Status = "found" | "ambiguous" | "unknown";

/** Resolution is what one name was taken to mean. */
export interface Resolution {
  input: string;
  status: Status;
  /** ID is the approved symbol, disease id, HPO id or region; Label is its name. */
  id?: string;
  label?: string;
  /** Note is a sentence that names the input and says why it was changed or not used. */
  note?: string;
  choices?: Choice[];
}

/** Choice is something that a name may have meant. */
export interface Choice {
  id: string;
  label: string;
}

/** ExportRequest asks for a ranking as text. */
export interface ExportRequest extends RankRequest {
  /** Format is tsv, csv, json or methods (a paragraph for a paper). */
  format: string;
}

/** Export is a ranking as text. */
export interface Export {
  text: string;
}
