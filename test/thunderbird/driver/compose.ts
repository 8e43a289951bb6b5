import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, until, Window, type Thunderbird } from './thunderbird';

export interface Opening {
  /** A name from nsIMsgCompType. All but "New" act on the message at `index` in the folder `from`. */
  type?: 'New' | 'Draft' | 'ReplyToSender' | 'ForwardInline' | 'ForwardAsAttachment' | 'EditAsNew' | 'Redirect';
  from?: string;
  index?: number;
  isPlainText?: boolean;
}

export class Question extends Window {
  static async shownIn(app: Thunderbird, handle: string): Promise<Question> {
    const question = new Question(app, handle);
    const isLoaded = `return window.getBrowser?.()?.currentURI?.spec.includes('question.html')
      && !window.getBrowser().webProgress.isLoadingDocument`;
    await until('the question', async () => (await question.run(isLoaded)) && question.text());
    return question;
  }

  text(): Promise<string> {
    return this.inPage(`return document.querySelector('dialog[open]')?.innerText ?? ''`);
  }

  async choose(choice: 'back' | 'send'): Promise<void> {
    await this.clickInPage(`[data-choice=${choice}]`);
    await this.closed();
  }
}

export class Compose extends Window {
  static async open(app: Thunderbird, opening: Opening = {}): Promise<Compose> {
    const { handle } = await app.newWindow(() =>
      app.main.run(
        `const { type = 'New', from, index = 0, isPlainText } = input;
        const header = from ? [...folder(from).messages][index] : null;
        const identity = MailServices.accounts.allIdentities[0];
        identity.composeHtml = !isPlainText;
        MailServices.compose.OpenComposeWindow(null, header, header?.folder.getUriForMsg(header) ?? null,
          Ci.nsIMsgCompType[type], Ci.nsIMsgCompFormat.Default, identity, null, window.msgWindow);`,
        opening,
      ),
    );
    const compose = new Compose(app, handle);
    await until('the editor', () => compose.run('return window.composeEditorReady'));
    return compose;
  }

  async fill(field: 'toAddrInput' | 'msgSubject' | 'messageEditor', text: string): Promise<void> {
    await this.run('document.getElementById(input).focus()', field);
    await this.type(text);
  }

  /** As pasting does. */
  async insert(html: string): Promise<void> {
    await this.run('window.GetCurrentEditor().insertHTML(input)', html);
  }

  async attach(name: string, content = 'The figures.'): Promise<void> {
    const path = join(this.app.scratch, name);
    writeFileSync(path, content);
    await this.run('await window.AddAttachments([window.FileToAttachment(await IOUtils.getFile(input))])', path);
  }

  button(): Promise<{ badge: string; title: string }> {
    return this.run(`const button = document.querySelector('[id$=composeAction-toolbarbutton]');
      return { badge: button.getAttribute('badge') ?? '', title: button.getAttribute('tooltiptext') };`);
  }

  /** Waits for the button to show a verdict with this badge, and gives its title. */
  async badge(expected: string): Promise<string> {
    return until(`the badge "${expected}"`, async () => {
      const { badge, title } = await this.button();
      return badge === expected && title.includes(':') ? title : '';
    });
  }

  isLocked(): Promise<boolean> {
    return this.run('return window.gWindowLocked');
  }

  async unlocked(): Promise<void> {
    await until('the window to unlock', async () => !(await this.isLocked()));
  }

  send = (): Promise<void> => this.click('#button-send');
  sendByKey = (): Promise<void> => this.press(KEYS.control, KEYS.enter);
  sendLater = (): Promise<void> => this.press(KEYS.control, KEYS.shift, KEYS.enter);

  /** Sends, and gives the question that must follow. */
  async held(send = this.send): Promise<Question> {
    return Question.shownIn(this.app, (await this.app.newWindow(send)).handle);
  }
}
