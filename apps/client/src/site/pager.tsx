import { t } from '@hoofbeat/kit/texts/texts.ts';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

interface PagerProps {
  offset: number;
  pageRows: number;
  total: number;
  pathOf(offset: number): string;
}

/** Links to the other pages of a list, if it has any. */
export function Pager({ offset, pageRows, total, pathOf }: PagerProps): VNode | null {
  if (offset === 0 && total <= pageRows) return null;
  const lastOffset = Math.max(0, Math.ceil(total / pageRows) - 1) * pageRows;
  const link = (name: string, Icon: LucideIcon, wanted: number): VNode => {
    const to = Math.max(0, Math.min(wanted, lastOffset));
    const label = t(`pager.${name}`);
    return (
      <a class="button icon" href={pathOf(to)} inert={to === offset} aria-label={label} title={label}>
        <Icon size={20} aria-hidden />
      </a>
    );
  };
  const [from, to] = [Math.min(offset + 1, total), Math.min(offset + pageRows, total)];
  return (
    <nav class="pager" aria-label={t('pager.label')}>
      {link('first', ChevronFirst, 0)}
      {link('previous', ChevronLeft, offset - pageRows)}
      <p class="muted">{t('pager.range', { from, to, total })}</p>
      {link('next', ChevronRight, offset + pageRows)}
      {link('last', ChevronLast, lastOffset)}
    </nav>
  );
}

const MAX_OFFSET = 1e9;

/** An offset that makes no sense opens the first page. */
export function offsetFrom(query: Record<string, string>): number {
  const offset = Number(query.offset);
  return Number.isInteger(offset) && offset > 0 && offset <= MAX_OFFSET ? offset : 0;
}
