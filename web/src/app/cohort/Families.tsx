import type { VNode } from 'preact';
import type { CohortFamily } from '../../engine/types';
import { count, percent } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { Awaited } from '../ui/Awaited';
import type { Shown } from './Cohort';
import { Chance, OpenFamily, variantsText } from './parts';

export const familiesAtOnce = 50;
const mostSimilar = 5;
const mostSharedGenes = 6;

function Similar({ id, view: { novel, marks }, open }: Shown & { id: string }): VNode {
  const answer = useAnswer('similarPatients', { id, view: { novel, marks, top: mostSimilar } });
  return (
    <Awaited answer={answer} label="Comparing signs">
      {({ patients }) => (
        <ul id="similar-patients" aria-label={`Patients like ${id}`}>
          {!patients.length && <li>No other patient shares a sign.</li>}
          {patients.map((patient) => (
            <li key={patient.id}>
              <OpenFamily id={patient.id} open={open} /> is {percent(patient.similarity)} alike
              {patient.isRelative && ', and a relative'}.{' '}
              {patient.genes.length > 0 && <strong>Both have {patient.genes.slice(0, mostSharedGenes).join(', ')}. </strong>}
              <span class="hint">{patient.signs.join(', ')}</span>
            </li>
          ))}
        </ul>
      )}
    </Awaited>
  );
}

function FamilyRows({ family, ...shown }: Shown & { family: CohortFamily }): VNode {
  const { id, lead, why, shortlisted, dismissed } = family;
  const isCompared = shown.choices.like === id;
  return (
    <tbody data-family={id}>
      <tr>
        <td class="rank">{count(family.rank)}</td>
        <th scope="row">
          <OpenFamily id={id} open={shown.open} />
        </th>
        <Chance {...family} />
        <td class="words">
          {lead && (
            <>
              <strong>{lead.symbol}</strong> {lead.chanceText !== family.chanceText && `${lead.chanceText} `}
              <span class="hint">
                {lead.label}: {variantsText(lead)}
              </span>
            </>
          )}
          {shortlisted && <div class="shortlisted">★ Shortlisted: {shortlisted.join(', ')}</div>}
          {dismissed && <div class="hint">Dismissed: {dismissed.join(', ')}</div>}
          {why && <div>{why}</div>}
        </td>
        <td class="tools">
          <button
            type="button"
            class="link"
            data-like={id}
            aria-expanded={isCompared}
            title={`Patients like ${id}`}
            onClick={() => shown.choose({ like: isCompared ? undefined : id })}
          >
            Alike
          </button>
        </td>
      </tr>
      {isCompared && (
        <tr class="detail">
          <td colSpan={5}>
            <Similar id={id} {...shown} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function Families(shown: Shown): VNode {
  const { result, choices, choose } = shown;
  const { offset, search } = choices;
  const end = offset + result.families.length;
  return (
    <>
      <div class="spread">
        <p class="hint">The chance is that the family’s cause is among its ranked genes. Click a family to open it.</p>
        <input
          class="tools"
          type="search"
          aria-label="Find a family or a leading gene"
          placeholder="Find a family or gene"
          value={search}
          onInput={({ currentTarget }) => choose({ search: currentTarget.value, offset: 0 })}
        />
      </div>
      <table id="cohort-families">
        <thead>
          <tr>
            <th scope="col" class="rank">
              #
            </th>
            <th scope="col">Family</th>
            <th scope="col">Chance</th>
            <th scope="col" colSpan={2}>
              {result.isSince ? 'What has changed' : 'Leading gene'}
            </th>
          </tr>
        </thead>
        {result.families.map((family) => (
          <FamilyRows key={family.id} family={family} {...shown} />
        ))}
      </table>
      {!result.allFamilies && <p class="empty">{search ? 'No family matches.' : 'Nothing is new, and nothing has risen.'}</p>}
      {result.allFamilies > familiesAtOnce && (
        <div class="row pager">
          {count(offset + 1)}–{count(end)} of {count(result.allFamilies)}
          <button type="button" disabled={!offset} onClick={() => choose({ offset: offset - familiesAtOnce })}>
            Previous
          </button>
          <button type="button" disabled={end >= result.allFamilies} onClick={() => choose({ offset: end })}>
            Next
          </button>
        </div>
      )}
    </>
  );
}
