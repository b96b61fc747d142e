import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, Path } from '../../engine/types';
import { percent } from '../format';
import { Few } from '../ui/parts';
import { Evidence } from './Evidence';

function Route({ info, path: { nodes, share } }: { info: Info; path: Path }): VNode {
  const [open, setOpen] = useState(false);
  const edges = nodes.slice(1).flatMap((to, index) => (to.kind === 'gene' && nodes[index].kind === 'gene' ? [[nodes[index].id, to.id]] : []));
  const line = (
    <span class="spread">
      <span>
        {nodes.map(({ kind, id, label }, index) => (
          <span key={index}>
            {index > 0 && <span class="hint"> → </span>}
            {kind === 'gene' ? <b>{id}</b> : label}
          </span>
        ))}
      </span>
      <span class="number">{percent(share)}</span>
    </span>
  );
  if (!edges.length) return <li class="plain">{line}</li>;
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{line}</summary>
        {open && edges.map(([a, b]) => <Evidence key={`${a} ${b}`} info={info} a={a} b={b} />)}
      </details>
    </li>
  );
}

export function Paths({ info, paths }: { info: Info; paths: Path[] }): VNode | null {
  if (!paths.length) return null;
  return (
    <section id="paths">
      <h3>
        Strongest paths <span class="hint">Open one for its evidence.</span>
      </h3>
      <Few items={paths} limit={5} class="paths">
        {(path) => <Route key={path.nodes.map(({ id }) => id).join()} info={info} path={path} />}
      </Few>
    </section>
  );
}
