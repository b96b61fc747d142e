import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSession } from './session';
import { tabs, type Tab } from './state/analysis';
import { set } from './state/edits';

const titles: Record<Tab, string> = {
  ranking: 'Ranking',
  network: 'Network',
  trust: 'Can I trust this?',
  rebuild: 'Rebuild network',
  diagnostics: 'Diagnostics',
  accuracy: 'How good is it?',
  data: 'Data',
};

export function Tabs(): VNode {
  const { analysis, update } = useSession();
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (current) list.current?.scrollTo({ left: current.offsetLeft - 80 });
  }, [analysis.tab]);

  // Arrows only move the focus, since opening some views starts seconds of work.
  function move(event: KeyboardEvent, from: number) {
    const to = { ArrowRight: from + 1, ArrowLeft: from - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    list.current?.querySelector<HTMLElement>(`#tab-${tabs.at(to % tabs.length)}`)?.focus();
  }

  return (
    <div ref={list} role="tablist" aria-label="Views" class="tabs">
      {tabs.map((tab, index) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === analysis.tab}
          aria-controls="view"
          tabIndex={tab === analysis.tab ? 0 : -1}
          onClick={() => tab !== analysis.tab && update(set({ tab }))}
          onKeyDown={(event) => move(event, index)}
        >
          {titles[tab]}
        </button>
      ))}
    </div>
  );
}
