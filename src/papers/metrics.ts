/** What a classifier said about one message, beside the truth. */
export interface Outcome {
  positive: boolean;
  predicted: boolean;
  score: number;
}

/** Fractions. One with nothing to divide by, such as the precision of a classifier that never warns, is 0. */
export interface Rates {
  accuracy: number;
  error: number;
  precision: number;
  recall: number;
  f1: number;
  falseAlarms: number;
}

export type Point = [x: number, y: number];

/** From the four cells of the confusion matrix. */
function ratesIn(caught: number, missed: number, alarms: number, quiet: number): Rates {
  return {
    accuracy: share(caught + quiet, alarms + missed),
    error: share(alarms + missed, caught + quiet),
    precision: share(caught, alarms),
    recall: share(caught, missed),
    f1: share(2 * caught, alarms + missed),
    falseAlarms: share(alarms, quiet),
  };
}

function share(part: number, rest: number): number {
  return part === 0 ? 0 : part / (part + rest);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function ratesOf(outcomes: readonly Omit<Outcome, 'score'>[]): Rates {
  const count = (positive: boolean, predicted: boolean): number =>
    outcomes.filter((outcome) => outcome.positive === positive && outcome.predicted === predicted).length;
  return ratesIn(count(true, true), count(true, false), count(false, true), count(false, false));
}

/** The rates under each possible threshold, strictest first. Equal scores fall on the same side of every one. */
function sweep(outcomes: readonly Outcome[]): Rates[] {
  const ranked = [...outcomes].sort((a, b) => b.score - a.score);
  const positives = ranked.filter(({ positive }) => positive).length;
  let [caught, alarms] = [0, 0];
  return ranked.flatMap(({ positive, score }, rank) => {
    if (positive) caught++;
    else alarms++;
    const rates = ratesIn(caught, positives - caught, alarms, ranked.length - positives - alarms);
    return ranked[rank + 1]?.score === score ? [] : [rates];
  });
}

/** The true positive rate over the false positive rate. Needs both classes. */
export function rocCurve(outcomes: readonly Outcome[]): Point[] {
  return [[0, 0], ...sweep(outcomes).map(({ falseAlarms, recall }): Point => [falseAlarms, recall])];
}

/** Precision over recall, not interpolated. */
export function precisionRecallCurve(outcomes: readonly Outcome[]): Point[] {
  return sweep(outcomes).map(({ recall, precision }) => [recall, precision]);
}

export function areaUnder(curve: readonly Point[]): number {
  return curve
    .slice(1)
    .reduce((area, [x, y], before) => area + ((x - curve[before][0]) * (y + curve[before][1])) / 2, 0);
}

/** Where a ROC curve rises straight up, its top counts. */
function heightAt(curve: readonly Point[], x: number): number {
  const next = curve.findIndex((point) => point[0] > x);
  if (next < 0) return curve[curve.length - 1][1];
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** The mean height of ROC curves at false positive rates of 0, 0.1, ... 1. */
export function verticalAverage(curves: readonly Point[][]): Point[] {
  return Array.from({ length: 11 }, (_, step) => [step / 10, mean(curves.map((curve) => heightAt(curve, step / 10)))]);
}

export function percent(rate: number, digits = 1): string {
  return `${(100 * rate).toFixed(digits)}%`;
}
