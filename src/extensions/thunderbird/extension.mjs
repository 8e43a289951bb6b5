export default {
  scripts: ['background', 'editor'],
  pages: ['options', 'question', 'popup', 'welcome'],
  messages: {
    en: { description: 'Asks before a message goes out without its attachment, and learns from the mail you send.' },
    de: { description: 'Fragt nach, bevor eine Nachricht ohne ihren Anhang hinausgeht, und lernt aus Ihrer Post.' },
  },
  manifests: {
    thunderbird: {
      browser_specific_settings: {
        gecko: { id: '{5acc99df-d780-4045-a73f-787d770ea0f5}', strict_min_version: '153.0' },
      },
      // To check a draft, to read the Sent folders, to look at them again each hour, and to keep what was learned.
      permissions: ['compose', 'accountsRead', 'messagesRead', 'alarms', 'storage'],
      background: { scripts: ['background.js'] },
      compose_scripts: [{ js: ['editor.js'] }],
      compose_action: {
        default_title: 'Clipcheck',
        default_label: 'Clipcheck',
        default_icon: 'icon-32.png',
        default_popup: 'popup.html',
      },
    },
  },
};
