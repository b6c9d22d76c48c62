#include "format/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int READ_CHUNK = 1 << 16;
constexpr int MAX_LINKS = 40;

static HopStamp stamp_of(const struct stat *status) {
  gint64 modified =
      (gint64)((guint64)status->st_mtim.tv_sec * 1000000000U + status->st_mtim.tv_nsec);
  return (HopStamp){status->st_ino, status->st_size, modified};
}

HopStamp hop_stamp(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? stamp_of(&status) : (HopStamp){};
}

bool hop_stamp_equal(HopStamp a, HopStamp b) {
  return a.inode == b.inode && a.size == b.size && a.modified_ns == b.modified_ns;
}

static GBytes *cannot_read(const char *path, int number, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_IO_ERROR, g_io_error_from_errno(number), _("Cannot read “%s”: %s"), name,
              g_strerror(number));
  return nullptr;
}

GBytes *hop_load_descriptor(int descriptor, const char *name, GError **error) {
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  while (bytes->len <= HOP_MAX_FILE_BYTES) {
    guint length = bytes->len, wanted = MIN(READ_CHUNK, HOP_MAX_FILE_BYTES + 1 - length);
    g_byte_array_set_size(bytes, length + wanted);
    gssize count = read(descriptor, bytes->data + length, wanted);
    if (count < 0 && errno != EINTR)
      return cannot_read(name, errno, error);
    g_byte_array_set_size(bytes, length + MAX(count, 0));
    if (count == 0)
      break;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *hop_load(const char *path, HopStamp *stamp, GError **error) {
  /* Stamped first, so that a change made during the reading counts as a later one. */
  if (stamp != nullptr)
    *stamp = hop_stamp(path);
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return cannot_read(path, errno, error);
  GBytes *bytes = hop_load_descriptor(descriptor, path, error);
  close(descriptor);
  return bytes;
}

static bool cannot_save(const char *path, GIOErrorEnum code, const char *cause, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_IO_ERROR, code, _("Cannot save “%s”: %s"), name, cause);
  return false;
}

/* Unlike realpath(), this works where the last link leads to no file yet. */
static char *follow_links(const char *path) {
  char *current = g_strdup(path);
  for (int link = 0; link < MAX_LINKS; link++) {
    g_autofree char *target = g_file_read_link(current, nullptr);
    if (target == nullptr)
      break;
    g_autofree char *folder = g_path_get_dirname(current);
    g_free(current);
    current =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, nullptr);
  }
  return current;
}

/* This and the next three return 0 or an errno. */
static int write_all(int descriptor, GBytes *bytes) {
  gsize left;
  const char *at = g_bytes_get_data(bytes, &left);
  while (left > 0) {
    gssize count = write(descriptor, at, left);
    if (count < 0 && errno != EINTR)
      return errno;
    at += MAX(count, 0);
    left -= MAX(count, 0);
  }
  return 0;
}

/* A device or a pipe has no old contents to guard, and must not be replaced by a file. */
static int write_in_place(const char *path, GBytes *bytes) {
  int descriptor = open(path, O_WRONLY | O_CLOEXEC);
  if (descriptor < 0)
    return errno;
  int failure = write_all(descriptor, bytes);
  close(descriptor);
  return failure;
}

static int fill(int descriptor, GBytes *bytes, const struct stat *old) {
  if (old != nullptr) {
    /* Only root may give a file away, and some file systems have no owners or modes. */
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0)
      (void)!fchown(descriptor, -1, old->st_gid);
    fchmod(descriptor, old->st_mode & ALLPERMS);
  }
  int failure = write_all(descriptor, bytes);
  return failure == 0 && fsync(descriptor) != 0 ? errno : failure;
}

/* Not g_file_set_contents_full(), which cannot set the mode and owner before it renames. */
static int replace(const char *path, GBytes *bytes, const struct stat *old, HopStamp *saved) {
  g_autofree char *target = follow_links(path);
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *temporary = g_build_filename(folder, ".hopwright-XXXXXX", nullptr);
  int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old != nullptr ? 0600 : 0666);
  if (descriptor < 0)
    return errno;
  int failure = fill(descriptor, bytes, old);
  if (close(descriptor) != 0 && failure == 0)
    failure = errno;
  *saved = hop_stamp(temporary);
  if (failure == 0 && rename(temporary, target) != 0)
    failure = errno;
  if (failure != 0) {
    unlink(temporary);
    return failure;
  }
  descriptor = open(folder, O_RDONLY | O_CLOEXEC);
  if (descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
  return 0;
}

bool hop_save(const char *path, GBytes *bytes, const HopStamp *expected, HopStamp *saved,
              GError **error) {
  /* So that passing a limit on file size is an error to report, not the end of the process. */
  signal(SIGXFSZ, SIG_IGN);

  struct stat old;
  HopStamp stamp = {};
  int failure = stat(path, &old) == 0 ? 0 : errno;
  if (failure == ENOENT) {
    failure = replace(path, bytes, nullptr, &stamp);
  } else if (failure == 0 && !S_ISREG(old.st_mode)) {
    failure = write_in_place(path, bytes);
  } else if (failure == 0) {
    if ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path, W_OK) != 0)
      return cannot_save(path, G_IO_ERROR_READ_ONLY, _("The file is read-only"), error);
    if (expected != nullptr && !hop_stamp_equal(*expected, stamp_of(&old)))
      return cannot_save(path, G_IO_ERROR_WRONG_ETAG, _("Another program has changed it"), error);
    failure = replace(path, bytes, &old, &stamp);
  }
  if (failure != 0)
    return cannot_save(path, g_io_error_from_errno(failure), g_strerror(failure), error);
  if (saved != nullptr)
    *saved = stamp;
  return true;
}

bool hop_save_document(const char *path, GBytes *bytes, const HopStamp *expected, HopStamp *saved,
                       GError **error) {
  if (g_bytes_get_size(bytes) <= HOP_MAX_FILE_BYTES)
    return hop_save(path, bytes, expected, saved, error);
  g_autofree char *cause = g_strdup_printf(
      _("It would be larger than %d MiB, and could not be opened again"), HOP_MAX_FILE_MIB);
  return cannot_save(path, G_IO_ERROR_MESSAGE_TOO_LARGE, cause, error);
}
