import type { VNode } from 'preact';
import type { Mention, SignStatus } from '../../engine/types';
import { statuses } from './statuses';

interface Props {
  text: string;
  mentions: Mention[];
  statusOf: (mention: Mention) => SignStatus;
  onPick: (id: string) => void;
}

/** The letter with its signs marked. Words that two signs share are marked with the first. */
export function MarkedText({ text, mentions, statusOf, onPick }: Props): VNode {
  // The engine counts code points, where a string's indices count UTF-16 units.
  const characters = Array.from(text);
  const cut = (from: number, to?: number) => characters.slice(from, to).join('');
  const parts: (string | VNode)[] = [];
  let at = 0;
  for (const [index, mention] of mentions.entries()) {
    if (mention.end <= at) continue;
    const start = Math.max(at, mention.start);
    const status = statusOf(mention);
    const names = mentions.slice(index, index + 8).filter(({ end }) => end <= mention.end).map(({ name }) => name);
    const { symbol, label } = statuses[status];
    const title = `${names.join(', ')}: ${label}`;
    parts.push(
      cut(at, start),
      <mark key={start} data-status={status} data-symbol={symbol} title={title} onClick={() => onPick(mention.id)}>
        {cut(start, mention.end)}
      </mark>,
    );
    at = mention.end;
  }
  return (
    <div class="marked" role="group" aria-label="The letter, with its signs marked" tabIndex={0}>
      {parts}
      {cut(at)}
    </div>
  );
}
