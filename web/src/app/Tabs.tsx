import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ranking } from '../engine/types';
import { Rebuilding } from './rebuild/Rebuilding';
import { useSession } from './session';
import { blank, hasStart, tabs, type Tab } from './state/analysis';
import { set } from './state/edits';
import { decisionsOf } from './triage/marks';
import { views } from './views';

const isTool = (tab: Tab) => 'Tool' in views[tab];

/** The views that the question calls for, and then those of Phenoweave itself. They wrap, so that all are in sight. */
export function Tabs({ ranking }: { ranking?: Ranking }): VNode {
  const { analysis, update } = useSession();
  const { query } = analysis;
  const shortlisted = [...decisionsOf(analysis).values()].filter((decision) => decision === 'shortlisted').length;
  const knownGenes = ranking?.seeds.filter(({ off }) => !off).length ?? 0;
  const offered = tabs.filter((tab) => {
    const view = views[tab];
    const suits = 'Tool' in view ? (view.suits?.(query, knownGenes) ?? true) : hasStart(query) && view.suits(query, knownGenes);
    return tab === analysis.tab || tab === blank.tab || suits;
  });
  const list = useRef<HTMLDivElement>(null);

  // Arrows only move the focus, since opening some views starts seconds of work.
  function move(event: KeyboardEvent, from: number) {
    const to = { ArrowRight: from + 1, ArrowLeft: from - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    list.current?.querySelector<HTMLElement>(`#tab-${offered.at(to % offered.length)}`)?.focus();
  }

  const button = (tab: Tab) => (
    <button
      key={tab}
      id={`tab-${tab}`}
      type="button"
      role="tab"
      aria-selected={tab === analysis.tab}
      aria-controls="view"
      tabIndex={tab === analysis.tab ? 0 : -1}
      onClick={() => tab !== analysis.tab && update(set({ tab }))}
      onKeyDown={(event) => move(event, offered.indexOf(tab))}
    >
      {views[tab].title}
      {tab === 'shortlist' && shortlisted > 0 && ` (${shortlisted})`}
    </button>
  );

  return (
    <>
      <div ref={list} role="tablist" aria-label="Views" class="tabs">
        {offered.filter((tab) => !isTool(tab)).map(button)}
        <div role="presentation" class="tool-tabs">
          {offered.filter(isTool).map(button)}
        </div>
      </div>
      {analysis.tab !== 'rebuild' && (
        <div class="elsewhere">
          <Rebuilding />
        </div>
      )}
    </>
  );
}
