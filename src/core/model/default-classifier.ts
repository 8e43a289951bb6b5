import type { Classifier, Rating } from './classifier';
import { isUnfamiliar } from './familiarity';
import { logistic } from './logistic';
import type { PersonalWeights } from './personal-weights';
import { reasonFor } from './reasons';
import { scoreWriting } from './scoring';
import { starter } from './starter';
import { NOTICE_ABOVE, UNSURE_ABOVE, WARN_ABOVE } from './tuning';

/** The starter model, shifted by what the user's own mail has taught. */
export function defaultClassifier(model: { readonly weights: PersonalWeights }): Classifier {
  return {
    unsureAbove: UNSURE_ABOVE,
    warnAbove: WARN_ABOVE,
    noticeAbove: NOTICE_ABOVE,
    score: (writing) => logistic(scoreWriting(writing, model.weights).logit),
    rate(writing): Rating {
      const { weights } = model;
      const scoring = scoreWriting(writing, weights);
      return {
        score: logistic(scoring.logit),
        passages: [scoring.features.subject, scoring.features.body],
        reason: () => reasonFor(writing, scoring, weights),
        blindSpot: () =>
          scoring.isUnfamiliar && isUnfamiliar(scoring.features, starter, weights) ? 'unknown-language' : undefined,
      };
    },
  };
}
