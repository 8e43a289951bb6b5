export { createChecker, SavedModelError, type Checker, type CheckerOptions } from './checker';
export { DAY, HOUR, MINUTE, SECOND, WEEK } from './durations';
export { hashOf } from './hash';
export { onOneLine } from './languages/letters';
export { bringsFile, deliveryOf, envelopeOf, hashOfText, outlineOf, PAUSE_IN_MERGE } from './learning/follow-ups';
export type { Envelope } from './learning/follow-ups';
export { answeredExample, backlogExamples, emptyMemory, labelByFiles, Lessons } from './learning/lessons';
export { NightlyPasses, type LessonMemory } from './learning/lessons';
export { countOutcome, recountAsSlip, testAndLearn, type TrackRecord } from './learning/track-record';
export { METHODS, type Classifier, type Example, type Method, type Reason } from './model/classifier';
export { defaultClassifier } from './model/default-classifier';
export { classifierFor } from './model/methods';
export { Model } from './model/model';
export {
  BAYES_READINGS,
  PAPER_PARAMETERS,
  PRODUCT_PARAMETERS,
  SMOOTHINGS,
  type PaperParameters,
} from './model/paper/parameters';
export { forEachWord } from './model/paper/words';
export { idsIn, type Mail, type MailFile } from './reading/mail';
export {
  enforceLimit,
  hasAttachments,
  isRealFile,
  UnreadableMessageError,
  type Message,
  type Writing,
} from './reading/message';
export { OWN_SUBJECT_TAG, readMail } from './reading/read-mail';
export { describeVerdict, languageOf, shortened, type Description, type Detail } from './texts/describe';
export { answerTo, fingerprintOf, type Answer } from './verdict/answers';
export { entriesIn } from './verdict/preferences';
export { judge, NO_PREFERENCES, SENSITIVITIES, type Finding, type Preferences, type Verdict } from './verdict/verdict';
export { explainScore, type WeightedFeature } from './model/reasons';
