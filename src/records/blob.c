#include "records/blob.h"

/* Light, because a player is waiting for the results. */
constexpr int COMPRESSION_LEVEL = 3;

static GBytes *convert(GBytes *bytes, GConverter *converter) {
  g_autoptr(GInputStream) source = g_memory_input_stream_new_from_bytes(bytes);
  g_autoptr(GInputStream) input = g_converter_input_stream_new(source, converter);
  g_autoptr(GOutputStream) output = g_memory_output_stream_new_resizable();
  if (g_output_stream_splice(output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, nullptr, nullptr) <
      0)
    return nullptr;
  return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(output));
}

GBytes *hop_blob_pack(GBytes *document) {
  g_autoptr(GZlibCompressor) gzip =
      g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, COMPRESSION_LEVEL);
  return convert(document, G_CONVERTER(gzip));
}

HopFile *hop_blob_read(GBytes *blob) {
  g_autoptr(GZlibDecompressor) gunzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr(GBytes) document = convert(blob, G_CONVERTER(gunzip));
  return document != nullptr ? hop_file_read(document) : nullptr;
}
