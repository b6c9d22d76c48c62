project(
  'hopwright',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  # Meson 1.0 knows C23 only as c2x.
  default_options: ['c_std=c2x', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.hopwright.Hopwright'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

if cc.version().version_compare(cc.get_id() == 'clang' ? '< 22' : '< 16')
  error('Hopwright needs GCC 16 or Clang 22, not', cc.get_id(), cc.version() + '. Name one in CC.')
endif

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DHOP_APP_ID="@0@"'.format(app_id),
  '-DHOP_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="hopwright"',
  # Pinned, so that one source builds without warnings on these versions and on newer ones.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wvla',
  '-Wno-missing-field-initializers',
  '-Wno-unused-parameter',
  language: 'c',
)

math_dep = cc.find_library('m')
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
json_dep = dependency('json-c', version: '>= 0.16', include_type: 'system')

subdir('po')
subdir('data')
if get_option('app')
  subdir('ui')
endif
subdir('src')
subdir('data/usage')

# What a run from the build folder needs, and all that is built to be installed.
to_run = [cli_program, server_program, translations]
to_install = usage_files
if get_option('app')
  to_run += [app_program, app_schemas]
  to_install += desktop_files
endif
to_install += to_run
alias_target('programs', to_run)

if get_option('tests')
  subdir('tests')
endif
