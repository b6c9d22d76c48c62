benchmark('files', executable('bench-files', 'bench-files.c', dependencies: support_dep), timeout: 300)
