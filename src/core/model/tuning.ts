// The model's tuned numbers, in logits unless it says otherwise. They were chosen on held-out senders of the training
// mail, but for these: NOTICE_ABOVE and FLOOR follow WARN_ABOVE, STRANGER_ALLOWANCE is the least that its test needs,
// and NOUN_REACH, ROOMS and those for prose and closings are round guesses.

/** The score above which a draft gets a warning. From 0.55 to 0.65, F1 less twice the rate of false alarms is level. */
export const WARN_ABOVE = 0.6;
/** And sent mail a notice, which nobody asked for. */
export const NOTICE_ABOVE = 0.95;
/** Between this and a warning, too many messages had a file for an all-clear. */
export const UNSURE_ABOVE = 0.3;

// What is read.

/** What a message is about shows early. Beyond this many tokens, only sentences that may promise a file count. */
export const TELLING_TOKENS = 200;
/** Words also count in pairs this near to the body's start. */
export const OPENING_TOKENS = 40;
/** The further into the body a sentence is, the stronger an anchor it needs: any, a fair one, and then a strong one. */
export const FIRST_TOKENS = 40;
export const EARLY_TOKENS = 300;
/** A longer reply to a request for a file is an answer in itself. */
export const LONGEST_ANSWER = 40;
/** In tokens. Up to this length, real mail alone would make a subject and few words look like a file's title. */
export const LONGEST_NOTE = 14;
/** Being such a note takes a logit no lower than this, or no habit could bring it back. */
export const LOWEST_NOTE = -2;
/** How many tokens to either side of an anchor count: as words, as nearby cues, and as cues at all. */
export const WORD_REACH = 2;
export const NEAR = 4;
export const FAR = 12;
/** How many of the next sentence's or clause's first tokens count. */
export const SEQUEL_REACH = 10;
/** With a smaller share of common words, a sentence is a line of data. */
export const LEAST_PROSE_SHARE = 0.25;
/** So many last lines may be a name, a title and an address, and are never taken for data. */
export const SIGNATURE_LINES = 6;
/** In tokens: a sign-off and a name. */
export const LONGEST_CLOSING = 5;
/** How soon after "here is" its noun comes. */
export const NOUN_REACH = 6;
/** In tokens: where a sign-off, a remark, a paragraph and a page begin. */
export const ROOMS = [3, 12, 40, 100];
/** How much the message's other words count beside an explicit promise, so that none drowns in them. */
export const BESIDE_EXPLICIT = 0.15;
/** How closely the message's logit follows that of its best sentence alone. */
export const SHARPNESS = 4;
/** The weaker of the subject and the text adds this share of its logit above that one. */
export const SUPPORT_SHARE = 0.4;
export const LEAST_SUPPORT = -3;
/** What each doubling of the text beyond the telling tokens takes off, up to this many times their number. */
export const LENGTH_DOUBT = 0.4;
export const MOST_LENGTHS = 8;
/** The starter says whether the words call for a file, but one may come with any words. Below this logit, so much of the rest is taken back. */
export const QUIET = -2;
export const QUIET_LIFT = 0.6;
/** With a smaller share of known words, a low score means nothing. Shorter texts are names and greetings. */
export const LEAST_KNOWN_SHARE = 0.45;
export const FEWEST_WORDS_TO_KNOW = 2;
/** In scripts that are read character by character. */
export const SIGNS_PER_WORD = 3;
/** A word is learned once it has this much evidence, which three messages give. */
export const FAMILIAR_EVIDENCE = 0.09;

// How far a user may be expected to differ from others in each kind of term.

export const KIND_SPREAD = 0.8;
export const SHAPE_SPREAD = 0.8;
export const BODY_SPREAD = 3.6;
export const LEAD_SPREAD = 2;
export const SUBJECT_SPREAD = 1.8;
export const TOPIC_SPREAD = 1.5;
export const TOPIC_WORD_SPREAD = 1.5;
export const RECIPIENT_SPREAD = 0.9;
export const PROMISE_SPREAD = 3;
export const FOOTER_SPREAD = 2;
export const OPENING_SPREAD = 1.5;
/** Habits show most in this many of the body's first tokens. */
export const LEAD_WORDS = 20;
/** Added to a group's size, so that one of very few words does not carry the whole spread. */
export const FEW_WORDS = 8;
/** In tokens. Shorter sentences are greetings and thanks, by which no template can be known. */
export const SHORTEST_OPENING = 6;

// Bounds on what habits may do.

/** From this logit on the wording is a plain promise, which no habit takes below FLOOR. */
export const PLAIN_PROMISE = 2;
export const FLOOR = 0.7;
/** How quickly that protection fades below a plain promise. */
export const FLOOR_SLOPE = 3;
/** How far habits may raise a logit: the least when nearly all mail has a file, since any word then looks guilty. */
export const LEAST_RISE = 0.25;
export const GREATEST_RISE = 8;
/** The share of a rise that counts. Every file teaches and most other mail does not, so rises overshoot. */
export const RISE_TRUST = 0.8;
/** The share of mail without a file from which habits may rise fully. More would spare false alarms, but lose a first habit. */
export const AMPLE_CONTRAST = 0.4;
/** Towards people who never got a file, this much of it does not count: a greeting and a signature can make it up. */
export const STRANGER_ALLOWANCE = 3.5;

// Learning.

/** A message without a file that scored below this teaches nothing, which saves time and room. */
export const FORESEEN = 0.06;
/** A confident mistake counts as some evidence too, or one odd message would throw the weights far. */
export const SURPRISE = 0.5;
/** How much a step shrinks where many weights are uncertain at once, and how fast a weight settles. */
export const DAMPING = 0.3;
export const EVIDENCE_GAIN = 1.4;
export const FOOTER_PULL = 0.5;
/** Of the way down to the threshold: how far a message may move that drew a warning and went out without a word. */
export const UNNOTICED_SHARE = 0.6;
/** What each "No file needed" takes off its sentence, and at most off the habits. Three to six end a plain promise, and trying it twice does not. */
export const ANSWER_STEP = 0.9;
/** In characters. Habits show at a message's start and footers at its end, so its middle is not learned. */
export const HEAD = 600;
export const TAIL = 1000;

// What is kept of it.

/** Personal weights, at nine bytes each. Past this many, the weakest quarter is dropped. */
export const MOST_TERMS = 4500;
/** A common word's small weight is worth keeping too: learned anew, it would swing widely again. */
export const EVIDENCE_WORTH = 2;
/** A new term must earn its row, in 256ths of a logit. */
export const SMALLEST_NEW_WEIGHT = 4;

// Reasons.

/** What moved the score by less is no reason. */
export const SMALLEST_GAIN = 0.5;
/** Nor is a sentence that has a lower score by itself. */
export const LEAST_PROMISE = 0.15;
