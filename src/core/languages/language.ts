import type { CueWords } from './cues';
import type { WordList } from './notation';

/** Everything that Clipcheck knows of one language. To add one, write its file and list it in `all.ts`. */
export interface Language {
  /** ISO 639-1. */
  code: string;
  /** In English. */
  name: string;
  /** What people type for letters that their keyboard lacks, where that is more than leaving off the accent. */
  typedAs?: Record<string, string>;
  things: ThingWords;
  cues: CueWords;
  phrases: Phrases;
}

/** For comparing what a message promises with the files that it has. All are written as the cues are. */
export interface ThingWords {
  /** The words for two (with "both"), three and so on up to ten or twelve. Leave out a spelling that is also a common word. */
  numbers: string[];
  /** More than one, without saying how many: "a few". A word that also fits one thing is listed with its nouns. */
  several: string;
  /** Where a number takes one, the words that follow it when files or pictures are counted. */
  counters?: string;
  /** How a noun's ending changes in the plural and after numbers: `>s` adds an s, `y>ies` replaces a y. */
  plurals?: string;
  /** "And", where it is written onto the next word. */
  andPrefix?: string;
  /** The nouns that fit any file. */
  anyFile: string;
  /** Kinds of file that a photo cannot be: spreadsheets, slides. */
  officeFile: string;
  /** What a file holds, and so is no file of its own when it is counted or listed: slides, the price. */
  parts?: string;
  /** One document may hold any number of these, as it may of pictures: "samples". */
  excerpts?: string;
  /** "Also", where it is no word of the cue `and`: "too". */
  also?: string;
  /** Two words that, after a comma or "and", go on with a list: "the lease is attached, as is the bill". */
  likewise?: string;
  /** Hands over a thing in a file of its own: "as a separate file". */
  apart?: string;
  /** Takes two files for granted: "as a second attachment". */
  second?: string;
  /** Languages, each of which may have its own file: "in English and French". */
  editions?: string;
  /** "Front and back", which takes two pictures if it is said of one of the `cards`. */
  sides?: string;
  cards?: string;
  /** All twelve, in their order and in one spelling each. */
  months?: string;
  /** Says that several things come in one file. */
  merged: string;
  /** After those words, says the opposite: "one PDF each". */
  apiece?: string;
  /** In a document's name, says that it holds several: "Board pack.pdf", "Scan.pdf". Not "Application.pdf", which may be one. */
  bundles?: string;
  /** How a file is had through a link, and why. Where it is given, any other verb offers something else: "RSVP here". */
  fetching?: string;
  /** Verbs with no cue that go on after a promise: "and advise". Where it is given, other words there may be things. */
  verbs?: string;
  /** What a bare link to a video stands in for. */
  footage?: string;
  /** The same for a design tool. Leave out what often comes with a link to other work, as a CV or a quote does. */
  designs?: string;
  /** The same for a form to fill in online. */
  forms?: string;
  /** What a .vcf file holds. */
  contactCard: string;
  /** What an .ics file holds. Any other document needs a file of its own. */
  calendar?: string;
  publicKey: string;
}

/**
 * What tells the author's own words from the rest of a message. Every language's phrases apply to every message, since
 * a mail client need not speak its user's language. So list no short word that is common in another language.
 *
 * Letter case, accents, spaces, dots and hyphens do not count: `e_mail` is also "E-Mail", and `p_s` is "P.S.". A phrase has no digits. It
 * is whole words, except in Chinese, Japanese, Korean and Thai, where it may begin and end anywhere. A final `*` allows
 * any ending after four letters or more. A leading `!` makes an exception: `forgot !forgot_to_say`.
 */
export interface Phrases {
  // What mail clients write.

  /** Before the colon in a subject: "Re", "Fwd". One may mean a reply here and a forward in another language. */
  prefixes: { reply?: WordList; forward?: WordList };
  /** Above an earlier message, between dashes or as a whole line; and below a forwarded one. */
  banners: { reply?: WordList; forward?: WordList; end?: WordList };
  /** The whole names of an earlier message's header fields. `sent` is Outlook's name for the date. */
  fields: { from: WordList; to: WordList; copy?: WordList; date: WordList; sent: WordList; subject: WordList };
  /** The verb in "On 3 March, Dana wrote:". */
  wrote: WordList;
  /** Verbs that may introduce a quote too, but with which people also report speech. */
  said?: WordList;
  /** The first word of that line, where it stands before the date: "On". */
  onDate?: WordList;
  /** The field in which Lotus Notes names a deputy. */
  sentBy?: WordList;
  /** The first or last words of "Sent from my iPhone", without the device. */
  clientNotes?: WordList;
  /** Words for the device in such a note. Brands are listed under English. */
  devices?: WordList;
  /** The label in "[image: map.png]". */
  imageLabels?: WordList;
  /** In other brackets that stand for a file: "[A map. Description automatically generated]". */
  fileTraces?: WordList;
  /** The first words of the name that a device gives to a screenshot or a photo. */
  screenshots?: WordList;
  /** In the description of an image that adorns a signature. */
  logos?: WordList;
  /** In the first words of what a mailing list or a virus scanner appends. */
  listFooters?: WordList;

  // What people write.

  /** The first words of a greeting. */
  greetings: WordList;
  /** The last word of a greeting that is only a name: "様". */
  honorifics?: WordList;
  /** The whole line above the author's name. */
  signOffs: WordList;
  /** The first words of a postscript. "PS" is listed under English. */
  postscripts?: WordList;
  /** The whole label of a list of enclosures below the name: "Encl.: CV". */
  enclosures?: WordList;
  /** The plainest ways to hand over a file. A line with one is kept, though it has the shape of a signature. */
  handsOver: WordList;
  /** A word for "attached" that a signature's standing line has as well: "Attached files are drafts". */
  attached?: WordList;
  /** In a line that a firm puts below every message: "are subject to". */
  standing?: WordList;
  /** The small print that such a line refers to: "terms of business". */
  terms?: WordList;
  /** Beside those, they lay down a rule: "all orders". */
  always?: WordList;
  /** They speak to this one reader, which a rule does not: "as requested". */
  addressing?: WordList;
  /** All that may stand between those terms and their "attached": "which are". */
  linking?: WordList;
  /** They tell an afterthought from such a line: "I've", "here's", "the attached". */
  personal?: WordList;
  /** They say that the author typed into the quoted message: "in red", "answers below". */
  answersInQuote?: WordList;
  /** They may say that too, or only point at what the other person wrote: "see below". */
  pointsBelow?: WordList;
  /** With these the other person asks for something: "send". */
  requests?: WordList;
  /** In a question that expects no answer: "how are you". */
  courtesies?: WordList;
  /** In a question that the asker follows with the file to work on: "could you sign". */
  tasks?: WordList;
  /** Shows that a file below such a question is the answer: "signed". */
  done?: WordList;
  /** The first word of an answer, with which nobody goes on from their own question: "yes". */
  assents?: WordList;
  /** In place of a part of a quote that was left out: "snip". */
  omissions?: WordList;
  /** In a changed subject: "Dates (was: Plans)". */
  formerly?: WordList;
  /** They own up to a forgotten file: "forgot", "this time with". */
  slips?: WordList;

  // What lawyers write.

  /** The first words of a legal footer that has a title. */
  legalTitles?: WordList;
  /** A paragraph is a footer if it has `thisMessage` or `anyFiles`, and three of these topics in all. */
  legal?: {
    thisMessage: WordList;
    /** Files that may or may not be there: "any attachments". */
    anyFiles: WordList;
    confidential: WordList;
    addressee: WordList;
    inError: WordList;
    forbidden: WordList;
    /** Viruses, and who answers for damage. */
    liability?: WordList;
  };
}
