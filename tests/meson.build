test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
})
# See support/leaks.supp.
full_stack_env = test_env
full_stack_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')
pytest = find_program('support/pytest')

subdir('support')
foreach layer : built_layers
  subdir(layer)
endforeach
subdir('install')
subdir('fuzz')
if get_option('app')
  subdir('samples')
endif
