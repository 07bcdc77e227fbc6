// The shapes of docs/openapi.yaml, as far as the page uses them.

type Child = Node | string | number | null | undefined | false | Child[];
type Query = Record<string, string | number | boolean | string[] | null | undefined>;

/** Builds a view. `left` is aborted when the curator leaves it. */
type View = (parameters: URLSearchParams, left: AbortSignal) => Promise<Shown>;
interface Shown { title: string; content: Child }

interface Protein {
  name: string;
  symbol: string | null;
  uniprot: string | null;
  gene_id: string | null;
  taxid: string | null;
  organism?: string | null;
}
interface Interactor extends Protein { score: number }
interface Method { id: string; name: string }
interface Pair { a: Protein; b: Protein; score: number; evidence: string; method: Method | null }

type Label = 'undecided' | 'relevant' | 'irrelevant' | 'skipped';
interface PairMark { key: string; name: string; confirmed: boolean }
interface Decision {
  label: Label;
  note: string;
  pairs: PairMark[];
  curator: string | null;
  time: string | null;
  revision: number;
}

interface Hit {
  id: string;
  handle: string;
  title: string;
  score: number;
  relevant: boolean;
  pmid: string | null;
  pmcid: string | null;
  doi: string | null;
  authors: string[];
  journal: string | null;
  year: number | null;
  retracted: boolean;
  snippet: string;
  highlights: [number, number][];
  interactors: Interactor[];
  pairs: Pair[];
  decision?: Decision;
}

interface Mark {
  start: number;
  end: number;
  kind: 'evidence' | 'method' | 'protein' | 'match';
  protein?: Protein;
  method?: Method;
}
interface Passage { part: string; heading: boolean; text: string; marks: Mark[] }
interface Reading extends Hit {
  passages: Passage[];
  pair_keys: string[];
  reasons: { features: { feature: string; weight: number }[] };
  adapted?: boolean;
}
interface Article extends Reading { decision: Decision; history: Decision[] }

interface Learning { examples: number; busy: boolean; failure: string | null }
interface Status {
  index: string;
  articles: number;
  curator: string | null;
  limits: { body_bytes: number; exported: number };
  learning: Learning;
}
interface Results { total: number; hidden: number; hits: Hit[] }
interface FacetValue { name: string; query: string; articles: number }
type Facets = Record<'years' | 'journals' | 'organisms' | 'interactors', FacetValue[]>;
interface Queue {
  counts: Record<Label, number>;
  relevant_left: number;
  learning: Learning;
  hits: Hit[];
}
interface DecidedArticle { id: string; handle: string; title: string; decision: Decision }

interface Evidence {
  id: string;
  handle: string;
  title: string;
  retracted: boolean;
  score: number;
  sentence: string;
  method: Method | null;
}
interface Partner extends Protein { score: number; articles: number; evidence: Evidence[] }
interface Partners { protein: Protein; partners: Partner[] }
interface Edge { key: string; from: Protein; to: Partner }

interface Remark { error: string; hint: string | null }
interface Intake {
  added: number;
  updated: number;
  unchanged: number;
  deleted: number;
  skipped: number;
  rejected: number;
  remarks: Remark[];
}

/** d3-force, which Debian ships without types. */
declare const d3: any;
