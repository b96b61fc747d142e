import type { Choice, Extraction, Mention, Phrase, Sign, SignStatus } from '../../engine/types';

/** What the user has changed in a review. It outlasts an edit of the text. */
export interface Corrections {
  /** By term: the status that was read, and the one that was chosen. */
  statuses: Record<string, { read: SignStatus; chosen: SignStatus }>;
  /** The suggestions that were accepted, each with the words that it stands for. */
  accepted: { term: Choice; words: string }[];
}

export const noCorrections: Corrections = { statuses: {}, accepted: [] };

export interface Reviewed {
  signs: (Sign & { read: SignStatus })[];
  mentions: Mention[];
  /** The phrases that still wait for a choice. */
  phrases: Phrase[];
}

/** A correction lapses when the words that it was made for are gone, or are now read otherwise. */
export function corrected(text: string, extraction: Extraction, { statuses, accepted }: Corrections): Reviewed {
  const { phrases = [] } = extraction;
  const found = new Set(extraction.signs.map(({ id }) => id));
  const added = accepted
    .filter(({ term, words }) => !found.has(term.id) && text.includes(words))
    .map(({ term, words }) => ({ id: term.id, name: term.label, status: 'present' as const, words }));
  const signs = [...extraction.signs, ...added].map(({ id, name, status: read }) => {
    return { id, name, read, status: statuses[id]?.read === read ? statuses[id].chosen : read };
  });
  const marked = phrases.flatMap(({ start, end, text }) =>
    added.filter(({ words }) => words === text).map(({ id, name, status }) => ({ id, name, status, start, end, text })),
  );
  const isOpen = (phrase: Phrase) => !added.some(({ words }) => words === phrase.text);
  const isNew = (term: Choice) => !added.some(({ id }) => id === term.id);
  return {
    signs,
    mentions: [...extraction.mentions, ...marked].toSorted((a, b) => a.start - b.start),
    phrases: phrases
      .filter(isOpen)
      .map((phrase) => ({ ...phrase, terms: phrase.terms.filter(isNew) }))
      .filter(({ terms }) => terms.length > 0),
  };
}
