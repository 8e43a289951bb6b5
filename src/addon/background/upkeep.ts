import { DAY, HOUR } from '../../core';
import { isBug, reportFailure, type FailureKind, type Refusal } from '../gmail/api';
import { isGranted, missingPermissions, type Permission } from '../gmail/permissions';
import { INSTALLED, OFF, withLock, type State } from '../state/state';
import type { Place } from '../state/records';
import { holdsPiecesOfText, removePiecesOfText } from './cursor';

// A store this close to Google's 500 KB may not even take the note that it is full.
const NEARLY_FULL = 490_000;
const HANDLER = 'onHour';
// Google fires an hourly trigger at any time within the hour, so two runs can be nearly two hours apart.
const LONGEST_SILENCE = 3 * HOUR;

/** Why Clipcheck is not doing all that it should. */
export type Problem =
  | `${Permission}-permission`
  | Refusal
  /** An unpublished add-on's trigger does not run while any permission is missing. */
  | 'trigger-held-back'
  | 'trigger-refused'
  /** The trigger has not fired for hours. It has been replaced. */
  | 'stopped'
  | 'daily-quota'
  /** Gmail was busy or failing. The next run tries again. */
  | 'unavailable'
  | 'storage-full'
  | 'email-failed'
  | 'newer-format'
  | 'unexpected';

export function problemFor(kind: FailureKind): Problem {
  if (kind === 'permission') return 'mail-permission';
  return kind === 'not-found' || kind === 'rate-limit' ? 'unavailable' : kind;
}

type Trigger = GoogleAppsScript.Script.Trigger;

function ownTriggers(): Trigger[] {
  return ScriptApp.getProjectTriggers().filter((trigger) => trigger.getHandlerFunction() === HANDLER);
}

/** Another card may be doing the same at this moment, so a failure counts only if the work is still undone. */
function unlessRaced(change: () => void, isDone: (triggers: Trigger[]) => boolean): void {
  try {
    change();
  } catch (error) {
    if (!isDone(ownTriggers())) throw error;
  }
}

function removeTrigger(trigger: Trigger): void {
  const id = trigger.getUniqueId();
  unlessRaced(
    () => ScriptApp.deleteTrigger(trigger),
    (triggers) => triggers.every((other) => other.getUniqueId() !== id),
  );
}

/** Racing cards agree on which one stays. */
function keepOne(triggers: Trigger[]): void {
  const byId = triggers.sort((a, b) => (a.getUniqueId() < b.getUniqueId() ? -1 : 1));
  byId.slice(1).forEach(removeTrigger);
}

export function isSilent(state: State): boolean {
  return Date.now() - (state.run.firedAt ?? state.installedAt ?? Infinity) > LONGEST_SILENCE;
}

/** Leaves exactly one trigger. Google still lists one that it has disabled, so a silent one is replaced. */
function ensureTrigger(state: State): void {
  const triggers = ownTriggers();
  const isDead = isSilent(state) && Date.now() - state.read('trigger', { createdAt: 0 }).createdAt > LONGEST_SILENCE;
  if (triggers.length > 0 && !isDead) return keepOne(triggers);
  triggers.forEach(removeTrigger);
  unlessRaced(
    () => ScriptApp.newTrigger(HANDLER).timeBased().everyHours(1).create(),
    (current) => current.length > 0,
  );
  keepOne(ownTriggers());
  state.write('trigger', { createdAt: Date.now() });
}

const isFiring = (state: State): boolean => state.run.firedAt !== undefined && !isSilent(state);

/** Those that Clipcheck can do without count too, until the trigger shows that it runs without them. */
function permissionsToAskFor(state: State): Permission[] {
  if (!isFiring(state)) return missingPermissions();
  return missingPermissions(['mail', 'compose', 'trigger', ...(state.settings.email ? ['email' as const] : [])]);
}

/** A failure for want of a permission is left out: whether that is still missing is asked afresh. */
function recentFailures({ run }: State): Problem[] {
  return Object.entries(run.failures)
    .filter(([, { kind, at }]) => kind !== 'permission' && Date.now() - at < DAY)
    .map(([step, { kind }]) => (step === 'email' ? 'email-failed' : problemFor(kind)));
}

function isNearlyFull({ properties }: State): boolean {
  return (
    Object.entries(properties.values).reduce((sum, [key, value]) => sum + key.length + value!.length, 0) > NEARLY_FULL
  );
}

function remember(state: State, { locale, timeZone }: Place): void {
  if (state.installedAt === undefined) state.properties.set({ [INSTALLED]: String(Date.now()) });
  state.write('place', { locale: locale ?? state.place.locale, timeZone: timeZone ?? state.place.timeZone });
}

/** Every card calls this, since there is no install hook. It sets Clipcheck up or repairs it, and tells what is amiss. */
export function keepRunning(state: State, place: Place): Problem[] {
  if (state.isOff) {
    sweepUp(state);
    return [];
  }
  const missing = permissionsToAskFor(state);
  const problems = missing.map((permission): Problem => `${permission}-permission`);
  const attempt = (change: () => void, failure: Problem): void => {
    try {
      change();
    } catch (error) {
      if (isBug(error)) throw error;
      problems.push(reportFailure('upkeep', error) === 'storage-full' ? 'storage-full' : failure);
    }
  };
  attempt(() => remember(state, place), 'unexpected');
  // A run does this too, but there may never be one.
  if (holdsPiecesOfText(state)) attempt(() => withLock(removePiecesOfText), 'unexpected');
  if (!missing.includes('trigger')) attempt(() => ensureTrigger(state), 'trigger-refused');
  if (missing.length > 0 && !missing.includes('trigger') && !isFiring(state)) problems.push('trigger-held-back');
  if (isSilent(state) && !problems.some((problem) => problem.startsWith('trigger-'))) problems.push('stopped');
  if (state.slots.isNewerFormat) problems.push('newer-format');
  if (isNearlyFull(state)) problems.push('storage-full');
  return [...new Set([...problems, ...recentFailures(state)])];
}

/** Does not wait for a run that is under way: that run notices the mark, and takes back anything it wrote since. */
export function forgetEverything(state: State): void {
  state.properties.replaceAll({ [INSTALLED]: OFF });
  if (isGranted('trigger')) ownTriggers().forEach(removeTrigger);
}

/** Deletes what a run left behind that died just as the user chose "Forget everything". */
function sweepUp(state: State): void {
  if (Object.keys(state.properties.values).length > 1) forgetEverything(state);
}

/** As a new installation. The next `keepRunning` creates the trigger. */
export function startAgain(state: State): void {
  if (state.isOff) state.properties.replaceAll({ [INSTALLED]: String(Date.now()) });
}
