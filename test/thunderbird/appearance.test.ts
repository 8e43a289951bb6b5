import { until } from './driver';
import { useThunderbird } from './driver/scene';

const lightness = (colour: string) =>
  colour
    .match(/\d+/g)!
    .slice(0, 3)
    .reduce((sum, part) => sum + Number(part), 0) / 765;

describe.each([
  {
    name: 'english-light',
    locale: 'en-US',
    dark: 0,
    text: 'I have attached the report.',
    back: 'Go back',
    step: 'Untick',
    settings: 'Forget everything',
  },
  {
    name: 'german-dark',
    locale: 'de',
    dark: 1,
    text: 'Anbei der Bericht.',
    back: 'Zurück',
    step: 'Häkchen',
    settings: 'Alles vergessen',
  },
])('$name', ({ name, locale, dark, text, back, step, settings }) => {
  const { app, clipcheck, write } = useThunderbird({
    prefs: { 'intl.locale.requested': locale, 'ui.systemUsesDarkTheme': dark },
  });

  test('the question is an alert with a name, whose default goes back', async () => {
    const compose = await write(text);
    await compose.badge('!');
    await compose.screenshot(`${name}-compose`);
    const question = await compose.held();
    await question.screenshot(`${name}-question`);
    const seen = await question.inPage<Record<string, string>>(`const dialog = document.querySelector('dialog');
      return {
        role: dialog.role,
        language: dialog.lang,
        name: document.getElementById(dialog.getAttribute('aria-labelledby')).tagName,
        description: document.getElementById(dialog.getAttribute('aria-describedby')).textContent,
        focus: document.activeElement.textContent,
        ground: content.getComputedStyle(dialog).backgroundColor,
      };`);
    expect(seen).toMatchObject({ role: 'alertdialog', language: locale.slice(0, 2), name: 'H1', focus: back });
    expect(seen.description).toContain(text);
    expect(Math.round(lightness(seen.ground))).toBe(1 - dark);
  });

  test('the button’s popup gives the reason', async () => {
    const compose = await write(text);
    await compose.badge('!');
    await compose.click('[id$=composeAction-toolbarbutton]');
    const popup = `document.querySelector('.webextension-popup-browser')`;
    await until('the popup', () => compose.run(`return ${popup}?.closest('panel').state === 'open'`));
    await until('its text', async () =>
      (await compose.inPage<string>('return document.body?.innerText ?? ""', null, popup)).includes(text),
    );
  });

  test('the first-run page and the options', async () => {
    for (const [page, wording] of [
      ['welcome', step],
      ['options', settings],
    ]) {
      await clipcheck.open(`${page}.html`);
      await clipcheck.pageShows(wording);
      await app.main.screenshot(`${name}-${page}`);
    }
  });
});
