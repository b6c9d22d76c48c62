online_app_sources = files(
  'chosen-server.c',
  'downloads.c',
  'offer-row.c',
  'online-view.c',
  'outbox-bar.c',
  'server-table.c',
  'standings.c',
  'submit-bar.c',
)
