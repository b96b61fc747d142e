import { EngineError } from '../../engine/client';
import { UploadLayer, type Fusion, type Info, type Query } from '../../engine/types';
import { layersOf } from '../layers';

/** A recipe as it is being typed, when a number may be missing. */
export interface Draft extends Partial<Omit<Fusion, 'weights' | 'upload'>> {
  weights: Record<string, number | undefined>;
  off: string[];
}

/** For a bundle whose network was packed as it is, and so has no recipe. */
const plain: Fusion = { weights: {}, direct: 0.5, k: 20, rounds: 2, rule: 'neighbours', neighbours: 30, threshold: 0 };

export function standardRecipe(info: Info): Fusion {
  return info.network.fusion ?? { ...plain, weights: Object.fromEntries(info.layers.map(({ name }) => [name, 1])) };
}

export function recipeInUse(info: Info, { network, preset }: Query): Fusion {
  return network ?? (preset ? info.paper : undefined) ?? standardRecipe(info);
}

export function draftOf(info: Info, recipe: Fusion): Draft {
  const fused = recipe.alone ? standardRecipe(info) : recipe;
  const names = [...new Set([...info.layers.map(({ name }) => name), UploadLayer])];
  return {
    ...fused,
    alone: recipe.alone,
    weights: Object.fromEntries(names.map((name) => [name, fused.weights[name] || 1])),
    off: names.filter((name) => !fused.weights[name]),
  };
}

/** Only gaps are caught here. Whether the numbers make sense is for the engine to say. */
export function recipeOf(info: Info, draft: Draft): Fusion {
  const given = (value: number | undefined, what: string) => {
    if (value === undefined) throw new EngineError({ code: 'bad-input', message: `give a number for ${what}` });
    return value;
  };
  const whole = (value: number | undefined, what: string) => {
    if (!Number.isSafeInteger(given(value, what))) throw new EngineError({ code: 'bad-input', message: `give a whole number for ${what}` });
    return value!;
  };
  const { alone, rule = plain.rule } = draft;
  if (alone) return { ...plain, alone, upload: alone === UploadLayer ? info.upload?.digest : undefined };
  const layers = layersOf(info).filter(({ name }) => !draft.off.includes(name));
  const weights = Object.fromEntries(layers.map(({ name, label }) => [name, given(draft.weights[name], `the weight of ${label}`)]));
  return {
    weights,
    direct: given(draft.direct, 'the share of direct edges'),
    k: whole(draft.k, 'K'),
    rounds: whole(draft.rounds, 'the rounds'),
    rule,
    neighbours: rule === 'neighbours' ? whole(draft.neighbours, 'the neighbours per gene') : Math.round(draft.neighbours ?? 0),
    threshold: rule === 'threshold' ? given(draft.threshold, 'the threshold') : (draft.threshold ?? 0),
    upload: weights[UploadLayer] ? info.upload?.digest : undefined,
  };
}
