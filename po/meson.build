translations = i18n.gettext('hopwright', preset: 'glib')[0]
