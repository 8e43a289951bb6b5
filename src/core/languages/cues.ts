import type { WordList } from './notation';

/**
 * Classes of words that play the same part in every language. They carry no verdict: the starter model learns what
 * each means beside the others, so that "thanks ... attachment" in English also teaches "danke ... Anhang". Stored
 * weights rest on the numbers, so a cue keeps its own for good. `en.ts` shows what belongs to each.
 */
export enum Cue {
  /** Any other word. A language lists its commonest ones, by which it is recognised. */
  plain = 0,
  /** Attaches here and now: "I enclose", "anbei". */
  herewith = 1,
  attached = 2,
  attaching = 3,
  attach = 4,
  attachment = 5,
  here = 6,
  sending = 7,
  extension = 8,
  /** What can only be a file: "PDF", "scan". */
  file = 9,
  picture = 10,
  /** What often is one: "invoice", "plan". */
  document = 11,
  send = 12,
  sent = 13,
  included = 14,
  see = 15,
  review = 16,
  revised = 17,
  agreed = 18,
  shows = 19,
  request = 20,
  need = 21,
  not = 22,
  thanks = 23,
  will = 24,
  later = 25,
  earlier = 26,
  day = 27,
  if = 28,
  received = 29,
  problem = 30,
  praise = 31,
  below = 32,
  elsewhere = 33,
  /** What is handed over in the text itself: "address", "idea". */
  detail = 35,
  general = 36,
  ask = 37,
  they = 38,
  your = 39,
  please = 40,
  now = 41,
  forgot = 42,
  made = 43,
  thisMail = 44,
  message = 45,
  I = 46,
  me = 47,
  my = 48,
  you = 49,
  this = 50,
  question = 51,
  colon = 52,
  link = 53,
  it = 54,
  the = 55,
  a = 56,
  be = 57,
  was = 58,
  have = 59,
  to = 60,
  in = 61,
  for = 62,
  with = 63,
  of = 64,
  and = 65,
  but = 66,
  bracket = 67,
  comma = 68,
  number = 69,
  symbol = 70,
  /** Stands before a sentence's first token and after its last. */
  edge = 71,
  /** A full stop after it ends no sentence: "Mr", "approx". */
  abbreviation = 72,
  /** A place within a file: "page 3", "the second tab". */
  part = 73,
  /** What was done to a page: "circled". Not "in red", which is as often about the quote. */
  marked = 74,
  /** How a file came about: "scanned", "filled in". */
  captured = 75,
  /** How a file is saved: "as a PDF", "high-res". */
  format = 76,
  /** Points at what the reader has in view: "as you can see", "will this do". */
  pointing = 77,
  /** Says that something is not handed over. Those that follow a word for "not" are found without being listed. */
  denied = 78,
  /** A verb whose particle may stand further on: "ich hänge die Datei an". The two together are listed under `attach`. */
  stem = 79,
  /** Opens a reason or a result: "because". Unlike "but", it takes nothing back. */
  so = 80,
}

export type CueName = keyof typeof Cue;

/** A final `~` adds the word's likely typos. */
export type CueWords = Partial<Record<CueName, WordList>>;

/** By cue: 1 for a member, else 0. */
export type CueGroup = Uint8Array;

function group(names: string, ...others: CueGroup[]): CueGroup {
  const members = new Uint8Array(128);
  for (const name of names.match(/\w+/g) ?? []) members[Cue[name as CueName]] = 1;
  for (const other of others) for (let cue = 0; cue < members.length; cue++) members[cue] |= other[cue];
  return members;
}

export const ATTACHING = group('herewith attached attaching attach attachment');
/** They are about this very message. A denial is among them, since it needs the same features as a handing over. */
export const HERE_AND_NOW = group('here denied', ATTACHING);
/** With "I am sending", the next clause may still say when, or how. */
export const HANDING_OVER = group('sending', HERE_AND_NOW);
export const FILE_NOUNS = group('extension file picture document');
/** Anchors can bring a file into play. A sentence's features are built around them. */
export const STRONG_ANCHORS = group('extension', HANDING_OVER);
export const FAIR_ANCHORS = group('send sent included stem', STRONG_ANCHORS, FILE_NOUNS);
export const ANCHORS = group('see review revised agreed shows part marked captured format pointing', FAIR_ANCHORS);
/** They often put the file in other hands, another time or another place. */
export const HEDGES = group(
  `request need not denied thanks will later earlier day if received problem praise below elsewhere detail general ask
  they your`,
);
/** They colour a whole sentence, where the others count only right beside an anchor. */
export const FAR_REACHING = group(
  'please now forgot made thisMail message I me my you this question colon link',
  ANCHORS,
  HEDGES,
);
/** After "not", these become `denied`. */
export const DENIABLE = group('sending included', ATTACHING);
/** What may stand between "not" and the word that it denies: "no invoice is attached", "not yet attached". */
export const WITHIN_DENIAL = group('be was later file picture document');
export const DETERMINERS = group('the a my your this');
/** What a thing's name can begin with: "our lease", "revised plans", "3 scans". */
export const THING_OPENERS = group('revised number', DETERMINERS, FILE_NOUNS);
/** The words that make a text prose. */
export const COMMON_WORDS = group('it the a be was have to in for with of and but so', FAR_REACHING);
/** A new clause is sure to begin at these, and may at any of `CLAUSE_BREAKS`. */
export const CLAUSE_OPENERS = group('but so comma');
/** Before these, "and" joins clauses and not things: "and will call". */
export const CLAUSE_AFTER_AND = group('I will thanks here herewith');
export const CLAUSE_BREAKS = group('and bracket', CLAUSE_OPENERS);
export const CODE_MARKS = group('bracket number symbol');
/** The tokens that are no words. */
export const MARKS = group('question colon comma link', CODE_MARKS);
export const ASKING = group('request need please question');
/** Words to the reader, which a pasted thing seldom has. */
export const ADDRESSING = group('you me please');
