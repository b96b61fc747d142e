import * as v from 'valibot';

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const texts = v.array(v.string());

/** How the user has set the network figure. */
export const networkSchema = v.partial(
  v.object({
    /** What the query started from when these were chosen. */
    starts: texts,
    /** 0 draws the known genes only. */
    candidates: v.pipe(between(0, 200), v.integer()),
    /** The least strength of a drawn edge. */
    strength: between(0, 1),
    byTerm: v.boolean(),
    terms: v.pipe(texts, v.maxLength(4)),
    byLayer: v.boolean(),
    hiddenLayers: texts,
    edge: v.tuple([v.string(), v.string()]),
    /** Dragged genes, the latest first. Places are shares of the figure's long and short side, and hold for these genes only. */
    dragged: v.object({ genes: v.string(), places: v.array(v.tuple([v.string(), between(0, 1), between(0, 1)])) }),
  }),
);

export type NetworkState = v.InferOutput<typeof networkSchema>;
