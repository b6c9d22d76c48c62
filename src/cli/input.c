#include "cli/input.h"

#include "cli/output.h"

#include <string.h>
#include <unistd.h>

void cli_input_clear(CliInput *input) {
  g_clear_pointer(&input->path, g_free);
  g_clear_pointer(&input->file, hop_file_free);
}

GBytes *cli_read(const char *path, HopStamp *stamp, GError **error) {
  return strcmp(path, "-") == 0 ? hop_load_descriptor(STDIN_FILENO, path, error)
                                : hop_load(path, stamp, error);
}

bool cli_load(CliInput *input, const char *name, GError **error) {
  input->name = name;
  input->path = hop_split_level_name(name, &input->number);
  HopStamp stamp = {};
  g_autoptr(GBytes) bytes = cli_read(input->path, &stamp, error);
  if (bytes == nullptr)
    return false;
  input->file = hop_file_read(bytes);
  input->file->stamp = stamp;
  return true;
}

CliStatus cli_pick_level(CliInput *input) {
  g_autoptr(GError) error = nullptr;
  input->index = hop_file_find_level(input->file, input->number, &error);
  if (input->index != HOP_NO_LEVEL) {
    input->level = hop_file_level(input->file, input->index);
    return CLI_OK;
  }
  if (error->code != G_IO_ERROR_INVALID_DATA)
    return cli_trouble("%s: %s", input->name, error->message);
  cli_print_diagnostics(input->path, input->file->diagnostics, (gint)input->number - 1);
  return CLI_FAILED;
}

CliStatus cli_load_level(CliInput *input, const char *name) {
  g_autoptr(GError) error = nullptr;
  return cli_load(input, name, &error) ? cli_pick_level(input) : cli_trouble("%s", error->message);
}

const HopPack *cli_pick_pack(const CliInput *input) {
  if (input->file->pack == nullptr)
    cli_print_diagnostics(input->path, input->file->diagnostics, HOP_NO_LEVEL);
  return input->file->pack;
}
