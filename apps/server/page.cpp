#include "server/page.hpp"

#include <array>
#include <fstream>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include "server/notice.hpp"

namespace sambiki {
namespace {

std::string_view content_type_of(std::string_view path) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kTypes{{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".wasm", "application/wasm"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".webp", "image/webp"},
      {".ico", "image/x-icon"},
      {".woff2", "font/woff2"},
  }};
  for (const auto& [ending, type] : kTypes) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

/// Empty unless the result is smaller than `plain`.
std::string gzip(std::string_view plain) {
  constexpr int kWindowWithGzipHeader = 15 + 16;
  constexpr int kMemoryLevel = 9;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kWindowWithGzipHeader, kMemoryLevel,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    return {};
  }
  std::string packed(plain.size(), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(plain.data());
  stream.avail_in = static_cast<uInt>(plain.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  const bool fitted = deflate(&stream, Z_FINISH) == Z_STREAM_END;
  packed.resize(fitted ? stream.total_out : 0);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

Result<PageFiles> read_page_files(const std::filesystem::path& folder) {
  PageFiles files;
  std::error_code failure;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, failure)) {
    if (!entry.is_regular_file()) continue;
    std::ifstream file(entry.path(), std::ios::binary);
    files[entry.path().lexically_relative(folder).generic_string()].assign(
        std::istreambuf_iterator<char>(file), {});
  }
  if (!failure) return files;
  return fail("page_unreadable", {{"folder", folder.string()}, {"cause", failure.message()}});
}

Page::Page(PageFiles files) {
  files.try_emplace("index.html", notice_page(phrase("commands:serve.no_page")));
  for (auto& [path, content] : files) {
    Asset& asset = assets_["/" + path];
    asset.content_type = content_type_of(path);
    // Vite puts a hash of its content in the name of everything under assets/.
    asset.cache_control = path.starts_with("assets/") ? "max-age=31536000, immutable" : "no-cache";
    asset.etag = fmt::format("W/\"{:x}\"", std::hash<std::string>{}(content));
    asset.gzip = gzip(content);
    asset.plain = std::move(content);
  }
}

const Page::Asset* Page::find(std::string_view path) const {
  const auto found = assets_.find(path == "/" ? "/index.html" : path);
  return found == assets_.end() ? nullptr : &found->second;
}

}  // namespace sambiki
