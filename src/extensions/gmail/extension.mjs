const common = {
  permissions: ['storage'],
  host_permissions: ['https://mail.google.com/*'],
  // Listeners that are added before Gmail's own run before them.
  content_scripts: [{ matches: ['https://mail.google.com/mail/*'], js: ['content.js'], run_at: 'document_start' }],
  action: { default_title: 'Clipcheck', default_popup: 'popup.html', default_icon: { 32: 'icon-32.png' } },
};

const phrases = (title) => ({ title, type: 'array', items: { type: 'string' } });

export default {
  scripts: ['background', 'content'],
  pages: ['options', 'popup'],
  messages: {
    en: { description: 'Asks before a message leaves Gmail™ without its attachment. Your mail stays on your device.' },
    de: {
      description: 'Fragt nach, bevor eine Nachricht Gmail™ ohne ihren Anhang verlässt. Alles bleibt auf dem Gerät.',
    },
  },
  manifests: {
    chrome: {
      ...common,
      // The first with light-dark() in CSS.
      minimum_chrome_version: '123',
      background: { service_worker: 'background.js' },
      storage: { managed_schema: 'managed-schema.json' },
    },
    firefox: {
      ...common,
      background: { scripts: ['background.js'] },
      browser_specific_settings: {
        gecko: {
          id: '{86f57340-66cf-41a9-911a-751c186cb4a7}',
          // The first that knows of data_collection_permissions on all systems.
          strict_min_version: '142.0',
          data_collection_permissions: { required: ['none'] },
        },
      },
    },
  },
  files: {
    'managed-schema.json': {
      type: 'object',
      properties: {
        sensitivity: { title: 'How readily it asks', type: 'string', enum: ['low', 'normal', 'high'] },
        alwaysWarn: phrases('Words that always call for a file'),
        ignore: phrases('Phrases to ignore'),
      },
    },
  },
};
