import type { ComponentChildren, VNode } from 'preact';
import './rows.css';

/** An `extra` column is left out on a phone, a `figure` lines up on the right, and `links` shows no heading. */
type Column = [heading: string, kind?: 'extra' | 'figure' | 'links'];

/** A table whose rows are cards. Their cells take the class `rows-<kind>` of their column. */
export const Rows = ({ columns, children }: { columns: Column[]; children: ComponentChildren }): VNode => (
  <table class="rows">
    <thead>
      <tr>
        {columns.map(([heading, kind]) => (
          <th key={heading} scope="col" class={kind && `rows-${kind}`}>
            {kind === 'links' ? <span class="visually-hidden">{heading}</span> : heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
