#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// The files of the built page, by their paths from its root, as in "assets/index-1a2b.js".
using PageFiles = std::map<std::string, std::string>;

/// What web/dist held when this binary was built. The build generates its definition.
PageFiles embedded_page_files();

Result<PageFiles> read_page_files(const std::filesystem::path& folder);

/// The page, ready to send. A request can only pick from this list, so no path reaches a disk.
class Page {
 public:
  struct Asset {
    std::string content_type;
    std::string cache_control;
    std::string etag;
    std::string plain;
    /// Empty where compressing gains nothing.
    std::string gzip;
  };

  /// Without an index.html, a short notice takes its place.
  explicit Page(PageFiles files);

  [[nodiscard]] const Asset* find(std::string_view path) const;

 private:
  std::map<std::string, Asset, std::less<>> assets_;
};

}  // namespace sambiki
