/* A command is one file that defines a CliCommand, and one row in main.c. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Exit statuses. */
typedef enum { CLI_OK = 0, CLI_FAILED = 1, CLI_TROUBLE = 2, CLI_UNDECIDED = 3 } CliStatus;

/* The one to exit with when both apply. */
static inline CliStatus cli_worse(CliStatus a, CliStatus b) {
  static const int rank[] = {
      [CLI_OK] = 0, [CLI_UNDECIDED] = 1, [CLI_FAILED] = 2, [CLI_TROUBLE] = 3};
  return rank[a] > rank[b] ? a : b;
}

constexpr guint CLI_ANY_NUMBER = G_MAXUINT;

typedef struct {
  const char *name;
  const char *usage;   /* What follows the options. Untranslated, like `summary`. */
  const char *summary; /* One line. */
  const GOptionEntry *options;
  guint min_arguments, max_arguments;
  CliStatus (*run)(char **arguments);
} CliCommand;

extern const CliCommand cli_validate, cli_solve, cli_replay, cli_rate, cli_fmt, cli_render,
    cli_generate, cli_convert, cli_share, cli_unshare, cli_pack, cli_unpack;
