import { get } from './api.js';
import { addressOf, fill, h } from './dom.js';
import { PAGE_SIZE, articleLink, downloads, emptyState, pageIn, pager } from './parts.js';
import { Docket } from './saving.js';
import { capitalised, counted, whoAndWhen } from './words.js';

/** @type {Label[]} */
const LABELS = ['relevant', 'irrelevant', 'skipped'];

/** @param {DecidedArticle} article */
function entry(article) {
  const details = h('div');
  const buttons = LABELS.map((label) => h('button', {
    class: label,
    onclick: () => {
      const next = docket.decision.label === label ? 'undecided' : label;
      docket.save(() => ({ label: next }));
    },
  }, capitalised(label)));
  const redraw = () => {
    const { decision, pending } = docket;
    buttons.forEach((button, at) =>
      button.setAttribute('aria-pressed', String(LABELS[at] === decision.label)));
    fill(details,
      h('p', { class: 'citation' },
        `${article.id} · ${pending > 0 ? 'Not saved yet…' : whoAndWhen(decision)}`),
      decision.note && h('blockquote', { class: 'note' }, decision.note),
      h('p', { class: 'chips' }, decision.pairs.map(({ name, confirmed }) =>
        h('span', { class: confirmed ? 'tag relevant' : 'tag irrelevant' },
          `${confirmed ? '✓' : '✕'} ${name}`))));
  };
  /** @type {Docket} */
  const docket = new Docket(article.handle, article.decision, redraw);
  redraw();
  return h('li', { class: 'decided' },
    h('div', {}, h('h2', {}, articleLink(article)), details, docket.notice),
    h('span', { class: 'segments', role: 'group', 'aria-label': 'Decision' }, buttons));
}

/** @type {View} */
export async function decisionsView(parameters) {
  const label = parameters.get('label') ?? '';
  const page = pageIn(parameters);
  /** @type {{total: number, articles: DecidedArticle[]}} */
  const { total, articles } =
    await get('decisions', { label, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE });
  const tabs = h('nav', { class: 'tabs', 'aria-label': 'Labels' }, ['', ...LABELS].map((one) =>
    h('a', {
      href: addressOf('decisions', { label: one }), 'aria-current': one === label && 'page',
    }, capitalised(one || 'all'))));
  const list = total === 0
    ? emptyState(label ? `No article is marked ${label}` : 'No decisions yet',
      h('a', { class: 'button primary', href: addressOf('queue') }, 'Open the queue'))
    : [h('div', { class: 'summary' }, h('p', {}, h('strong', {}, counted(total, 'article')),
      h('span', { class: 'muted' }, ' · latest first')), downloads('decisions', { label }, total)),
    h('ol', { class: 'card hits' }, articles.map(entry)),
    pager(page, total, (to) => addressOf('decisions', { label, page: to }))];
  return {
    title: 'Decisions',
    content: h('div', { class: 'column' }, h('h1', {}, 'Decisions'), tabs, list),
  };
}
