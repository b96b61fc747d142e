import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Engine } from '../../engine/client';
import type { Callset, Mark } from '../../engine/types';
import { held, isKeptByCohort, type Work } from '../cohort/held';
import { messageOf } from '../format';
import { roomForInspector } from '../hooks/useMedia';
import { dropsMarks, isSamePatient } from '../triage/marks';
import { callsetsOf, keepCallsets } from '../variants/store';
import { blank, type Analysis } from './analysis';
import { applyPending } from './apply';
import { set, type Edit } from './edits';
import { analysisFromFragment, fragmentOf } from './link';
import { Vocabulary, withoutSecrets } from './privacy';

/** A small change replaces the history entry, so that Back undoes questions and not keystrokes. */
type Step = 'push' | 'replace';

export type Update = (edit: Edit, step?: Step) => void;

interface Entry {
  analysis: Analysis;
  /** With these a reload needs no file. */
  callsets?: Callset[];
  /** What the user did to cohorts' families. */
  works?: Work[];
  fragment: string;
  /**
   * Where an explanation covers the page, Back must close it. So the question's entry is marked as
   * under a second one, which lies over it and is used again for the next change.
   */
  layer?: 'under' | 'over';
}

export function addressWith(fragment: string): string {
  return location.href.split('#')[0] + (fragment && `#${fragment}`);
}

function currentEntry(): Entry | undefined {
  const entry = history.state as Entry | null;
  return entry?.analysis && entry.fragment === location.hash.slice(1) ? entry : undefined;
}

function restore(): Analysis {
  try {
    keepCallsets(currentEntry()?.callsets ?? []);
    if (!held.works.length) held.works = currentEntry()?.works ?? [];
    return currentEntry()?.analysis ?? analysisFromFragment(location.hash);
  } catch (error) {
    return { ...blank, notes: [messageOf(error)] };
  }
}

const typingPause = 300;

const isCovered = ({ gene }: Analysis) => gene !== undefined && !matchMedia(roomForInspector).matches;

/** Keeps an analysis in step with the address and the browser's history. */
export class Journal {
  readonly vocabulary = new Vocabulary();
  analysis = restore();
  private layer = currentEntry()?.layer;

  /** Counts the changes that wait for the engine, or for one that does. */
  private waiting = 0;
  /** The marks as they were last saved or opened. */
  savedMarks: Mark[] | undefined;
  /** Asks the user whether marks that were not saved may go. */
  mayLoseMarks: () => Promise<boolean> = () => Promise.resolve(true);
  private unwritten?: number;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    private readonly redraw: () => void,
    private readonly markBusy: (isBusy: boolean) => void,
  ) {}

  readonly update: Update = (edit, step) => {
    const edited = this.waiting ? undefined : edit(this.analysis);
    if (edited && !edited.pending && !this.losesMarks(edited)) return this.commit(edited, step);
    this.change(edit, step).catch((error: Error) => this.update(set({ notes: [messageOf(error)] }), 'replace'));
  };

  /** Makes a change in its turn, so that every click holds. It says whether a new patient began, and throws any question. */
  change(edit: Edit, step?: Step, signal?: AbortSignal): Promise<boolean> {
    const make = async () => {
      const last = this.analysis;
      const edited = edit(last);
      const { analysis, isNewPatient } = edited.pending ? await applyPending(this.engine, edited) : { analysis: edited, isNewPatient: false };
      signal?.throwIfAborted();
      const isMarking = edited.pending?.edits?.some(({ kind }) => kind === 'mark');
      if (!isMarking && this.losesMarks(analysis) && !(await this.whileIdle(this.mayLoseMarks))) return false;
      // Back or a link may have left the analysis meanwhile.
      if (this.analysis === last) this.commit(analysis, step);
      return isNewPatient;
    };
    this.markBusy(++this.waiting > 0);
    const made = this.lastChange.then(make).finally(() => this.markBusy(--this.waiting > 0));
    this.lastChange = made.catch(() => {});
    return made;
  }

  get hasUnsavedMarks(): boolean {
    return dropsMarks(this.analysis.marks, this.savedMarks);
  }

  private losesMarks(next: Analysis): boolean {
    return this.hasUnsavedMarks && dropsMarks(this.analysis.marks, next.marks) && !isKeptByCohort(this.analysis);
  }

  private whileIdle(ask: () => Promise<boolean>): Promise<boolean> {
    this.markBusy(false);
    return ask().finally(() => this.markBusy(true));
  }

  private commit(next: Analysis, step: Step = 'push'): void {
    const last = this.analysis;
    if (step === 'push') this.flush();
    this.show(next);
    const over = this.layer === 'over';
    const method = step === 'push' && !over ? 'pushState' : 'replaceState';
    if (isCovered(next) && (step === 'push' || (!over && !isCovered(last)))) {
      this.record({ ...next, gene: undefined }, method, 'under');
      this.record(next, 'pushState', 'over');
    } else if (step === 'replace' && next.files && this.fragment(next) === location.hash.slice(1)) {
      // An entry with a trio's variants is megabytes long, and writing it at each key of a note took 0.1 s a key.
      clearTimeout(this.unwritten);
      this.unwritten = window.setTimeout(this.flush, typingPause);
    } else {
      this.record(next, method, step === 'push' ? undefined : this.layer);
    }
  }

  /** Writes the entry that waits for a pause, if one does. */
  readonly flush = (): void => {
    if (this.unwritten) this.rewrite();
  };

  /** Brings the present entry up to date. */
  rewrite(): void {
    this.record(this.analysis, 'replaceState', this.layer);
  }

  private cancelWrite(): void {
    clearTimeout(this.unwritten);
    this.unwritten = undefined;
  }

  private show(analysis: Analysis): void {
    this.analysis = analysis;
    this.redraw();
  }

  /** Writes the address again, now that more names are known. A link that was only opened stays as it came. */
  refreshAddress(): void {
    const entry = currentEntry();
    if (entry && entry.fragment !== this.fragment(this.analysis)) this.rewrite();
  }

  readonly follow = (): void => {
    this.cancelWrite();
    const uncovering = this.layer === 'over' && currentEntry()?.layer === 'under';
    this.layer = currentEntry()?.layer;
    if (!uncovering) return this.goBack(restore());
    // An explanation that was already closed leaves nothing for this step to undo.
    const closed = this.analysis.gene === undefined;
    this.update((analysis) => ({ ...analysis, gene: undefined }), 'replace');
    if (closed) history.back();
  };

  /** Back undoes a change of the question, and leaves the patient's marks. */
  private goBack(restored: Analysis): void {
    const { marks } = this.analysis;
    const keepsMarks = isSamePatient(restored, this.analysis) && restored.marks !== marks;
    this.show(keepsMarks ? { ...restored, marks } : restored);
    // The entry may be older than a family's marks in the cohort.
    if (keepsMarks || (held.works.length && currentEntry())) this.rewrite();
  }

  private fragment(analysis: Analysis): string {
    return fragmentOf(withoutSecrets(analysis, this.vocabulary));
  }

  private record(analysis: Analysis, method: 'pushState' | 'replaceState', layer: Entry['layer']): void {
    this.cancelWrite();
    const fragment = this.fragment(analysis);
    const works = held.works.map((work) => ({ ...work, sources: undefined }));
    // Browsers cap an entry's size, and a whole genome's variants can pass the cap.
    for (const callsets of [callsetsOf(analysis), undefined]) {
      try {
        history[method]({ analysis, callsets, works, fragment, layer } satisfies Entry, '', addressWith(fragment));
        this.layer = layer;
        return;
      } catch {
        // The analysis lives on in the page, whatever the browser lets us record.
      }
    }
  }
}

// A redraw would put the control that was just used back as it was, until the engine answers.
const markBusy = (isBusy: boolean) => document.querySelector('.app')?.setAttribute('aria-busy', String(isBusy));

export function useJournal(engine: Engine): [Analysis, Journal] {
  const [, redraw] = useState({});
  const journal = useMemo(() => new Journal(engine, () => redraw({}), markBusy), []);
  useLayoutEffect(() => {
    addEventListener('popstate', journal.follow);
    addEventListener('beforeunload', journal.flush);
    return () => {
      removeEventListener('popstate', journal.follow);
      removeEventListener('beforeunload', journal.flush);
    };
  }, []);
  return [journal.analysis, journal];
}
