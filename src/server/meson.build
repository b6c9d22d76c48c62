server_program = executable('hopwright-server', 'main.c', dependencies: online_dep, install: true)
