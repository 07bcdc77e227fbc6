// Small pieces that several views share.

import { asApiError, download } from './api.js';
import { addressOf, h } from './dom.js';
import { serverStatus } from './session.js';
import { capitalised, idOf, labelOf, number } from './words.js';

export const PAGE_SIZE = 20;

/** @param {number} score */
export const meter = (score) => h('span', { class: 'meter', '--share': score }, score.toFixed(2));

/** @param {{score: number, relevant: boolean}} hit */
export const scoreBadge = ({ score, relevant }) => h('span', {
  class: relevant ? 'score relevant' : 'score',
  '--share': score,
  title: `Score ${score.toFixed(4)}: ${relevant ? 'over' : 'under'} the threshold`,
}, score.toFixed(2));

/** @param {Label} [label] */
export const labelTag = (label = 'undecided') =>
  label !== 'undecided' && h('span', { class: `tag ${label}` }, capitalised(label));

/** @param {boolean} retracted */
export const retractedTag = (retracted) =>
  retracted && h('span', { class: 'tag irrelevant' }, 'Retracted');

/** @param {{handle: string, title: string}} article */
export const articleLink = ({ handle: id, title }) =>
  h('a', { class: 'title', href: addressOf('article', { id }) }, title || `Untitled (${id})`);

/** @param {Protein} protein */
export const proteinAddress = (protein) => addressOf('protein', { name: idOf(protein) });

/** @param {Protein} protein */
export const proteinChip = (protein) =>
  h('a', { class: 'chip', href: proteinAddress(protein) }, labelOf(protein));

/** @type {(text: string, base: string, id: string | null) => Child} Nothing without an id. */
export const outsideLink = (text, base, id) => id && h('a', {
  class: 'outside',
  href: base + encodeURIComponent(id).replaceAll('%2F', '/'),
  target: '_blank',
  rel: 'noreferrer',
}, text);

/** @param {Protein} protein */
export const databaseLinks = ({ uniprot, gene_id: gene }) => [
  outsideLink(`UniProt ${uniprot}`, 'https://www.uniprot.org/uniprotkb/', uniprot),
  outsideLink(`NCBI Gene ${gene}`, 'https://www.ncbi.nlm.nih.gov/gene/', gene),
];

/** @type {(title: string, ...advice: Child[]) => HTMLElement} */
export const emptyState = (title, ...advice) =>
  h('div', { class: 'empty' }, h('h2', {}, title), advice.map((line) => line && h('p', {}, line)));

export const emptyIndex = () => emptyState('This index has no articles yet',
  h('a', { class: 'button primary', href: addressOf('add') }, 'Add some'));

/**
 * @param {unknown} error
 * @param {string} [query] To point into, if the error is in it.
 */
export function failure(error, query = '') {
  const { error: message, hint, offset } = asApiError(error).details;
  const letters = [...query];
  return h('div', { class: 'notice failed', role: 'alert' },
    h('strong', {}, offset === undefined ? capitalised(message) : `In the query: ${message}`),
    offset !== undefined && h('code', {}, letters.slice(0, offset).join(''),
      h('mark', {}, letters[offset] ?? ' '), letters.slice(offset + 1).join('')),
    hint && h('span', {}, capitalised(hint)));
}

/**
 * @param {string} name
 * @param {string} chosen
 * @param {Record<string, string>} options Their words, by value.
 * @param {(value: string) => void} choose
 */
export function menu(name, chosen, options, choose) {
  const select = h('select', { 'aria-label': name, onchange: () => choose(select.value) },
    Object.entries({ [chosen]: chosen, ...options })
      .sort(([a], [b]) => Object.keys(options).indexOf(a) - Object.keys(options).indexOf(b))
      .map(([value, text]) => h('option', { value, selected: value === chosen }, text)));
  return select;
}

/** @type {(since: string, choose: (since: string) => void) => HTMLElement} */
export const sinceMenu = (since, choose) => menu('When added', since,
  { '': 'Added any time', '1d': 'Added in 24 hours', '7d': 'Added in 7 days',
    '30d': 'Added in 30 days' }, choose);

/**
 * @param {string} path
 * @param {Query} query
 * @param {number} size Of the list.
 */
export function downloads(path, query, size = 0, formats = ['csv', 'ris', 'mitab']) {
  const most = serverStatus.limits.exported;
  const limit = size > most && most;
  return h('span', { class: 'downloads', role: 'group', 'aria-label': 'Download' },
    h('span', { class: 'muted' }, limit ? `Download the first ${number(most)}` : 'Download'),
    formats.map((format) => h('button', {
      'data-format': format, onclick: () => download(path, { ...query, format, limit }),
    }, format.toUpperCase())));
}

/** @param {URLSearchParams} parameters */
export const pageIn = (parameters) => Math.max(1, Math.floor(Number(parameters.get('page'))) || 1);

/** @type {(page: number, total: number, address: (page: number) => string) => Child} */
export function pager(page, total, address) {
  const last = Math.ceil(total / PAGE_SIZE);
  /** @type {(to: number, text: string) => Child} */
  const step = (to, text) =>
    to >= 1 && to <= last ? h('a', { class: 'button', href: address(to) }, text) : h('span');
  return (last > 1 || page > 1) && h('nav', { class: 'pager', 'aria-label': 'Pages' },
    step(Math.min(page - 1, last), '← Previous'),
    h('span', { class: 'muted' }, `Page ${number(page)} of ${number(last)}`),
    step(page + 1, 'Next →'));
}
