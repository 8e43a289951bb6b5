// Every number of training that was chosen by measurement, on held-out senders of the training mail and held-out drafts.

// How much each example counts.

/** The share of messages with a file that the starter model expects of a new user. */
export const EXPECTED_RATE = 0.1;
/** A draft is worth this many real messages. */
export const DRAFT_WEIGHT = 1.4;
/** The share of drafts whose label is assumed wrong. Without it, rare words are bent to fit those that nothing else can. */
export const DRAFT_DOUBT = 0.1;
/** In logits. On the whole, drafts promise files more often than real sentences with the same cues do. */
export const DRAFT_OFFSET = 0.5;
/** In logits. An explicit promise must make up for this too, since missing one is the worst mistake. */
export const EXPLICIT_MARGIN = 1.2;
/** Drafts have half a say on a term that real mail has this often. They know what words mean, but not how often people write so. */
export const AMPLE_WORD_USES = 60;
export const AMPLE_PATTERN_USES = 12;
/** And this much of their say on a message's words at large, where what people write about matters most. */
export const DRAFT_VOCABULARY = 0.5;
/** Beyond this many messages, a sender's weight grows only with their square root. */
export const BUSY_SENDER = 20;
/** A larger mailbox's messages count for less, and a smaller one's for more, up to a limit. */
export const USUAL_MAILBOX = 16_000;
export const GREATEST_SCALE = 2.5;
/** The share of real mail that lacks a file it needed (forgotten, or stripped by a list), and that has a stray one. */
export const FORGOTTEN = 0.08;
export const STRAY = 0.01;
/** For a message without its sentences for attaching, beside the same as it was sent. */
export const UNANNOUNCED_WEIGHT = 0.5;
/** In logits. Only messages with a file were rated so. */
export const UNANNOUNCED_OFFSET = 1;
/** For a promise that is moved into a message without a file. */
export const TRANSPLANT_WEIGHT = 0.5;
export const TRANSPLANT_LABEL = 0.97;
/** How sure the labels of both must be, and in characters how long the second may be. */
export const SURE_LABEL = 0.9;
export const LONGEST_HOST = 3000;

// The precision of each kind of feature's Gaussian prior.

export const PATTERN_PRIOR = 0.8;
export const WORDING_PRIOR = 0.35;
/** Weak, since each word of the vocabulary counts only by its small share. */
export const VOCABULARY_PRIOR = 0.15;
/** Pads each feature's counts, so that a rare one does not look telling by chance. */
export const PRIOR_PADDING = 4;
/** Keeps the prior finite for a feature that tells nothing alone, but may beside others. */
export const LEAST_CONTRAST = 0.4;

// Fitting, by averaged AdaGrad.

export const PASSES = 16;
export const RATE = 0.1;
export const FIRST_SQUARES = 0.3;
/** The prior pulls on all weights at once, this many times a pass. */
export const PULLS = 8;
/** The share of steps that see cues and no words, so that cues alone carry a language that training never saw. */
export const CUES_ONLY = 0.1;
/** The share of a sentence's terms that a step sees, so that no score comes to rest on a few. */
export const SEEN_WORDING = 0.7;
export const SEEN_PATTERNS = 0.85;
/** Sentences with less of the pooled score than this are left out of a step. */
export const NEGLIGIBLE_SHARE = 0.005;
/** How many fits choose the terms, and how many weigh them. */
export const CHOOSING_FITS = 8;
export const FITS = 12;
/** Of two terms that help the fit alike, the one that real mail has more often is kept. */
export const USES_POWER = 0.25;
/** Three bytes each in the bundle. */
export const KEPT_WEIGHTS = 35_600;
/** A word of public mail stays out of the weights unless this many people used it. */
export const FEWEST_SENDERS = 8;
