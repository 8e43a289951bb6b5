import { languageOf } from '../../../core';
import { de } from './de';
import { en, type Texts } from './en';

export type { Texts };

export const textsFor = (locale: string): Texts => ({ en, de })[languageOf(locale)];
