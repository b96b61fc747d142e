import { render } from 'preact';
import type { Host } from '../host';
import { App } from './App';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/query.css';
import './styles/results.css';
import './styles/views.css';
import './styles/diseases.css';
import './styles/variants.css';
import './styles/genesets.css';
import './styles/why.css';
import './styles/triage.css';
import './styles/cohort.css';

export function mountApp(root: HTMLElement, host: Host): void {
  root.replaceChildren();
  render(<App host={host} />, root);
}
