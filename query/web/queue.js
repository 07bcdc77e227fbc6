import { download, get } from './api.js';
import { Desk } from './desk.js';
import { addressOf, amendAddress, bindKeys, fill, fixture, go, h } from './dom.js';
import { articleLink, downloads, emptyIndex, emptyState, failure, labelTag, meter, sinceMenu }
  from './parts.js';
import { queryBox } from './query_box.js';
import { panel } from './reading.js';
import { serverStatus } from './session.js';
import { counted, number } from './words.js';

const COMING = 4;
const MOST_LISTED = 200;
const POLL_MS = { learning: 500, idle: 10000 };

/** @type {{handle: string, title: string, before: Label, after: Decision}[]} For undo. */
const deeds = [];

/** @param {Learning} learning */
function learningNote({ examples, busy, failure: cause }) {
  if (cause) return h('span', { class: 'alarm' }, `Learning failed: ${cause}`);
  if (examples === 0) return 'It learns once one article is relevant and one irrelevant';
  return [h('span', { class: busy ? 'pulse busy' : 'pulse' }),
    `Learned from ${counted(examples, 'decision')} `,
    h('button', { class: 'link', id: 'save-model', onclick: () => download('model') },
      'Save the model')];
}

/** @param {Queue} queue */
function progress({ counts, relevant_left: left }) {
  const all = Object.values(counts).reduce((sum, count) => sum + count);
  /** @type {Label[]} */
  const labels = ['relevant', 'irrelevant', 'skipped'];
  const rough = Number(Math.round(left).toPrecision(2));
  return all > 0 && [
    h('p', { class: 'tally' },
      h('strong', {}, `${number(counts.relevant + counts.irrelevant)} of ${number(all)} decided`),
      labels.map((label) => counts[label] > 0 && h('a', {
        class: label, href: addressOf('decisions', { label }),
      }, `${number(counts[label])} ${label}`)),
      counts.undecided + counts.skipped > 0 && h('span', {
        class: 'left', title: 'A rough guess from the scores; no rule for stopping',
      }, rough === 0 ? 'Likely none relevant left' : `About ${number(rough)} relevant left`)),
    h('div', { class: 'bar' }, labels.map((label) =>
      counts[label] > 0 && h('span', { class: label, '--share': counts[label] / all })))];
}

/** Shows one article at a time. Only the curator's own act puts another in its place. */
class Screening {
  /**
   * @param {{q: string, since: string, skipped: boolean}} scope
   * @param {AbortSignal} left
   */
  constructor(scope, left) {
    this.scope = scope;
    this.left = left;
    this.progress = h('div', { class: 'progress' });
    this.learning = h('span', { class: 'learning muted' });
    this.latest = h('span', { class: 'latest', role: 'status' });
    this.stage = h('div');
    this.coming = h('div');
    /** @type {Desk | null} */
    this.desk = null;
    this.deskKeys = new AbortController();
    /** @type {Set<string>} Articles that were skipped once more, in a round of the skipped. */
    this.passed = new Set();
    this.isBusy = false;
    this.timer = 0;
    this.undoButton = h('button', { id: 'undo', onclick: () => this.undo() },
      'Undo', h('kbd', {}, 'U'));
    bindKeys({ u: () => this.undo() }, left);
    left.addEventListener('abort', () => this.deskKeys.abort());
  }

  /** @returns {Promise<Queue>} */
  async refresh() {
    const limit = Math.min(COMING + 1 + this.passed.size, MOST_LISTED);
    /** @type {Queue} */
    const queue = await get('queue', { ...this.scope, limit });
    queue.hits = queue.hits.filter(({ handle }) => !this.passed.has(handle));
    clearTimeout(this.timer);
    // A failed poll loses nothing, and the next decision will tell of the cause.
    this.timer = setTimeout(() => this.left.aborted || this.refresh().then(
      (fresh) => this.showQueue(fresh), () => null),
    queue.learning.busy ? POLL_MS.learning : POLL_MS.idle);
    return queue;
  }

  /** @param {Queue} queue */
  showQueue(queue) {
    const open = this.desk?.article.handle;
    const hits = queue.hits.filter(({ handle }) => handle !== open).slice(0, COMING);
    const size = queue.counts[this.scope.skipped ? 'skipped' : 'undecided'];
    /** @type {(element: HTMLElement, content: Child) => unknown} Keeps the keyboard's place. */
    const update = (element, content) =>
      element.contains(document.activeElement) || fill(element, content);
    update(this.progress, progress(queue));
    update(this.learning, learningNote(queue.learning));
    update(this.coming, hits.length > 0 && panel(['Up next', downloads('queue', this.scope, size)],
      h('ol', { class: 'coming' },
        hits.map((hit) => h('li', {}, articleLink(hit), meter(hit.score))))));
    const deed = deeds.at(-1);
    update(this.latest, deed && ['Saved ', labelTag(deed.after.label), articleLink(deed)]);
    this.undoButton.disabled = !deed;
  }

  /** @param {Queue} queue */
  ending({ counts }) {
    const { q, since, skipped } = this.scope;
    const isEmpty = Object.values(counts).every((count) => count === 0);
    if (serverStatus.articles === 0) return emptyIndex();
    return emptyState(isEmpty ? 'No article matches' : 'Nothing is left to decide here',
      h('span', { class: 'actions' },
        !skipped && counts.skipped > 0 && h('a', {
          class: 'button primary', href: addressOf('queue', { q, since, skipped: true }),
        }, `Go through the ${number(counts.skipped)} skipped`),
        (q || since || skipped) &&
          h('a', { class: 'button', href: addressOf('queue') }, 'Open the whole queue'),
        h('a', { class: 'button', href: addressOf('decisions') }, 'Review the decisions'),
        deeds.length > 0 && this.undoButton));
  }

  /** @param {string | null} [wanted] By default, the best article. */
  async open(wanted) {
    const queue = await this.refresh();
    const id = wanted ?? queue.hits[0]?.handle;
    /** @type {Article | null} */
    const article = id ? await get('article', { id, adapted: true }) : null;
    if (this.left.aborted) return;
    this.deskKeys.abort();
    this.deskKeys = new AbortController();
    this.desk = article && new Desk(article, {
      decide: (label) => this.decide(label),
      until: this.deskKeys.signal,
      tools: this.undoButton,
      below: this.coming,
    });
    fill(this.stage, this.desk?.element ?? this.ending(queue));
    fixture('main').focus({ preventScroll: true });
    this.showQueue(queue);
    amendAddress('queue', { ...this.scope, at: id });
  }

  /** @param {() => Promise<unknown>} job Keys do nothing meanwhile, or they would act unseen. */
  async exclusively(job) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.stage.setAttribute('aria-busy', 'true');
    try {
      await job();
    } catch (error) {
      fill(this.desk?.docket.notice ?? this.stage, failure(error));
    }
    this.isBusy = false;
    this.stage.removeAttribute('aria-busy');
  }

  /** @param {Label} label */
  decide(label) {
    const { desk } = this;
    return desk && this.exclusively(async () => {
      const seen = desk.docket.decision.label;
      let before = seen;
      const saved = await desk.save((standing) => {
        before = standing.label;
        return { label };
      });
      if (saved) {
        const { handle, title } = desk.article;
        deeds.push({ handle, title, before, after: desk.docket.decision });
        if (this.scope.skipped && label === 'skipped') this.passed.add(handle);
      } else if (desk.docket.decision.label === seen || desk.hasUnsavedNote()) {
        // Given up. If instead another curator's decision was kept, the queue goes on.
        return;
      }
      await this.open();
      scrollTo(0, 0);
    });
  }

  undo() {
    const deed = deeds.at(-1);
    return deed && this.exclusively(async () => {
      await this.open(deed.handle);
      scrollTo(0, 0);
      if (!this.desk) return;
      // If anyone has changed it since, the server must say so.
      this.desk.docket.decision = deed.after;
      const undone = await this.desk.save(() => ({ label: deed.before }));
      if (undone || this.desk.docket.decision !== deed.after) deeds.pop();
      this.showQueue(await this.refresh());
    });
  }
}

/** @type {View} */
export async function queueView(parameters, left) {
  const scope = {
    q: parameters.get('q') ?? '',
    since: parameters.get('since') ?? '',
    skipped: parameters.has('skipped'),
  };
  const screening = new Screening(scope, left);
  // The article in the address may have left the index since.
  await screening.open(parameters.get('at')).catch(() => screening.open())
    .catch((error) => fill(screening.stage, failure(error, scope.q)));
  return {
    title: 'Queue',
    content: [
      h('div', { class: 'queue-head' },
        h('div', { class: 'scope' },
          queryBox({
            value: scope.q, label: 'Screen within a query', action: 'Narrow',
            submit: (q) => go('queue', { ...scope, q }),
          }),
          sinceMenu(scope.since, (since) => go('queue', { ...scope, since }))),
        screening.progress, screening.latest, screening.learning),
      screening.stage],
  };
}
