// An article with the means to decide it.

import { bindKeys, fill, h } from './dom.js';
import { KEYED_PAIRS, reading } from './reading.js';
import { Docket } from './saving.js';
import { pairName, whoAndWhen } from './words.js';

/** @type {[Label, string, string][]} */
const CHOICES = [['relevant', 'Relevant', 'r'], ['irrelevant', 'Irrelevant', 'i'],
  ['skipped', 'Skip', 's']];

export class Desk {
  /**
   * @param {Article} article
   * @param {{decide: (label: Label) => unknown, until: AbortSignal, tools?: Child, below?: Child}}
   *     options `decide` hears the buttons and their keys; `tools` stand beside them.
   */
  constructor(article, { decide, until, tools, below }) {
    this.article = article;
    this.docket = new Docket(article.handle, article.decision, () => this.redraw());
    this.state = h('span', { class: 'state muted', role: 'status' });
    this.buttons = CHOICES.map(([label, text, key]) => h('button', {
      class: label, 'aria-keyshortcuts': key, onclick: () => decide(label),
    }, text, h('kbd', {}, key.toUpperCase())));
    this.note = h('input', {
      id: 'note', type: 'text', value: article.decision.note, maxlength: 2500, autocomplete: 'off',
      placeholder: 'Note (N)', 'aria-label': 'Note', onchange: () => this.saveNote(),
      oninput: () => this.redraw(),
      onkeydown: (/** @type {KeyboardEvent} */ { key }) =>
        (key === 'Enter' || key === 'Escape') && this.note.blur(),
    });
    /** The note as it was last given or saved, which tells what the curator has typed since. */
    this.cleanNote = article.decision.note;
    this.pairButtons = article.pairs.map((_, rank) =>
      [true, false].map((confirmed) => this.pairButton(rank, confirmed)));
    this.element = h('div', {},
      reading(article, {
        pairControls: (rank) => h('span', { class: 'marks' }, this.pairButtons[rank]), below,
      }),
      h('div', { class: 'dock' }, this.docket.notice,
        h('div', { class: 'decide' }, this.buttons, tools, this.note, this.state)));

    bindKeys({
      n: () => this.note.focus(),
      ...Object.fromEntries(CHOICES.map(([label, , key]) => [key, () => decide(label)])),
      ...Object.fromEntries(article.pairs.slice(0, KEYED_PAIRS).map((_, rank) => [rank + 1, () =>
        this.markPair(rank, (was) => was === undefined || (was ? false : undefined))])),
    }, until);
    addEventListener('beforeunload', (event) => {
      if (this.docket.pending > 0 || this.hasUnsavedNote()) event.preventDefault();
    }, { signal: until });
    this.redraw();
  }

  hasUnsavedNote() {
    return this.note.value !== this.cleanNote;
  }

  /** @param {import('./saving.js').Change} change Any note that is not yet saved goes with it. */
  async save(change) {
    const typed = this.note.value;
    const note = this.hasUnsavedNote() ? { note: typed } : {};
    const saved = await this.docket.save((decision) => ({ ...change(decision), ...note }));
    if (this.note.value === typed && (saved || !this.hasUnsavedNote())) {
      this.note.value = this.cleanNote = this.docket.decision.note;
    }
    this.redraw();
    return saved;
  }

  saveNote() {
    if (this.hasUnsavedNote()) this.save(() => ({}));
  }

  /** @type {(rank: number, next: (confirmed?: boolean) => boolean | undefined) => void} */
  markPair = (rank, next) => {
    const key = this.article.pair_keys[rank];
    const { a, b } = this.article.pairs[rank];
    this.save(({ pairs }) => {
      const confirmed = next(pairs.find((mark) => mark.key === key)?.confirmed);
      const own = confirmed === undefined ? [] : [{ key, name: pairName(a, b), confirmed }];
      return { pairs: [...pairs.filter((mark) => mark.key !== key), ...own] };
    });
  };

  /**
   * @param {number} rank
   * @param {boolean} confirmed
   */
  pairButton(rank, confirmed) {
    const { a, b } = this.article.pairs[rank];
    const name = `${confirmed ? 'Confirm' : 'Reject'} ${pairName(a, b)}`;
    return h('button', {
      class: confirmed ? 'relevant' : 'irrelevant', 'aria-label': name, title: name,
      onclick: () => this.markPair(rank, (was) => was === confirmed ? undefined : confirmed),
    }, confirmed ? '✓' : '✕');
  }

  redraw() {
    const { decision, pending } = this.docket;
    this.buttons.forEach((button, at) =>
      button.setAttribute('aria-pressed', String(CHOICES[at][0] === decision.label)));
    this.pairButtons.forEach(([confirm, reject], rank) => {
      const mark = decision.pairs.find(({ key }) => key === this.article.pair_keys[rank]);
      confirm.setAttribute('aria-pressed', String(mark?.confirmed === true));
      reject.setAttribute('aria-pressed', String(mark?.confirmed === false));
    });
    if (pending > 0) fill(this.state, 'Not saved yet…');
    else if (this.hasUnsavedNote()) fill(this.state, 'Enter saves the note');
    else fill(this.state, decision.revision > 0 && `Saved by ${whoAndWhen(decision)}`);
  }
}
