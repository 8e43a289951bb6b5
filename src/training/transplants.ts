// Moves real promises into mail about other matters, so that the model learns to trust the sentence wherever it stands.
import type { Writing } from '../core';
import { endOf, quote, sentencesIn } from '../core/model/text/sentences';
import { attachingIn } from './ratings';
import { LONGEST_HOST, SURE_LABEL } from './tuning';

/** A large prime, so that neighbouring promises land in unrelated mail. */
const STRIDE = 7919;

/** For each message whose file is promised in a single sentence, another of the mailbox with that sentence put in. */
export function transplants(mailbox: { writing: Writing; label: number }[]): (Writing | undefined)[] {
  const hosts = mailbox.filter(
    ({ label, writing: { text } }) =>
      1 - label >= SURE_LABEL && text.length < LONGEST_HOST && attachingIn(text).length === 0,
  );
  return mailbox.map(({ label, writing }, at) => {
    const promises = label >= SURE_LABEL ? attachingIn(writing.text) : [];
    if (promises.length !== 1 || hosts.length === 0) return undefined;
    const host = hosts[(at * STRIDE) % hosts.length].writing;
    const sentences = sentencesIn(host.text);
    const before = sentences[(at % (sentences.length + 1)) - 1];
    const cut = before ? endOf(before, host.text) : 0;
    const parts = [host.text.slice(0, cut), quote(promises[0], writing.text), host.text.slice(cut)];
    return { ...host, text: parts.join('\n\n') };
  });
}
