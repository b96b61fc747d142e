import type * as api from './types';

type NoArguments = Record<string, never>;

/** The engine's methods, by the names that wasm/dispatch gives them. */
export interface Operations {
  info: { args: NoArguments; result: api.Info };
  search: { args: api.SearchRequest; result: api.Suggestion[] };
  /** Takes one file, or none. */
  read: { args: api.ReadRequest; result: api.Reading };
  rank: { args: api.RankRequest; result: api.Ranking };
  export: { args: api.ExportRequest; result: api.Export };
  explain: { args: api.ExplainRequest; result: api.Explanation };
  edge: { args: api.EdgeRequest; result: api.EdgeEvidence };
  graph: { args: api.GraphRequest; result: api.Graph };
  trust: { args: api.Query; result: api.Trust };
  compare: { args: api.CompareRequest; result: api.Comparison };
  fuse: { args: api.Fusion; result: api.NetworkInfo };
  /** Takes the edge file, then perhaps STRING's protein.info. */
  addLayer: { args: api.LayerRequest; result: api.AddedLayer };
  diagnostics: { args: api.DiagnosticsRequest; result: api.Diagnostics };
  overlap: { args: NoArguments; result: api.LayerOverlap };
}

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: api.Progress) => void;
  files?: Blob[];
}

export interface Caller {
  /**
   * Waits for loading. After a failure the next call starts afresh, with the uploaded layer and the
   * user's bundle restored, so to retry is to call again.
   */
  call<Op extends keyof Operations>(
    op: Op,
    args: Operations[Op]['args'],
    options?: CallOptions,
  ): Promise<Operations[Op]['result']>;
}
