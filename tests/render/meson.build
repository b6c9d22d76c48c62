benchmark(
  'paint',
  executable('bench-paint', 'bench-paint.c', dependencies: [render_dep, support_dep]),
  timeout: 600,
)
