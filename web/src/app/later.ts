// What a first ranking does not need, as one script. A script for each would cut what they share into
// some twenty files, which the page would then have to wait for.
export { Cohort } from './cohort/Cohort';
export { CohortExport } from './cohort/CohortExport';
export { exampleCohort } from './cohort/example';
export { Diseases } from './diseases/Diseases';
export { Enrichment } from './enrich/Enrichment';
export { Letter } from './letter/Letter';
export { Loci } from './loci/Loci';
export { Network } from './network/Network';
export { Statistics } from './rebuild/Statistics';
export { RegionPlot } from './results/RegionPlot';
export { RankingFigure } from './share/RankingFigure';
export { fromSaved, toSaved } from './state/saved';
export { GeneTriage } from './triage/GeneTriage';
export { Handover } from './triage/Handover';
export { Shortlist } from './triage/Shortlist';
export { Trust } from './trust/Trust';
export { exampleTrio } from './variants/example';
export { ExomeNotices } from './variants/Notices';
export { ExomePanel } from './variants/Panel';
export { GeneVariants, SoughtGene } from './variants/Trace';
