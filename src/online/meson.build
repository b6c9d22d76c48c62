soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
online_deps = [generate_dep, records_dep, library_dep]

online_dep = declare_dependency(
  link_with: static_library(
    'online',
    'check.c',
    'clerk.c',
    'client.c',
    'dealer.c',
    'fetch.c',
    'http.c',
    'log.c',
    'outbox.c',
    'protocol.c',
    'read-answer.c',
    'request.c',
    'service.c',
    'shelf.c',
    'throttle.c',
    'venue.c',
    'write-answer.c',
    dependencies: [online_deps, soup_dep],
  ),
  dependencies: [online_deps, soup_dep],
)
