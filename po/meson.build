i18n.gettext('hopwright', preset: 'glib')
