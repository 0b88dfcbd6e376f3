#pragma once

#include <string_view>
#include <vector>

namespace sambiki {

struct LocaleFile {
  std::string_view path;  ///< "pt-BR/program/goals.json"
  std::string_view json;
};

/// Sorted by path.
std::vector<LocaleFile> locale_files();

}  // namespace sambiki
