#include "campaign/file_names.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// The stem with each number padded to one width, so that plain comparison orders them by value.
std::string sorting_form(std::string_view name) {
  constexpr std::size_t kWidth = 12;
  const std::string stem = file_stem(name);
  std::string form;
  for (std::size_t at = 0; at < stem.size();) {
    const std::size_t digits = std::min(stem.find_first_not_of(kDigits, at), stem.size()) - at;
    if (digits > 0 && digits < kWidth) form.append(kWidth - digits, '0');
    const std::size_t length = std::max<std::size_t>(digits, 1);
    form.append(stem, at, length);
    at += length;
  }
  return form;
}

}  // namespace

std::string file_stem(std::string_view name) {
  std::string stem = ascii_lower(name);
  for (const std::string_view ending : {".toml.txt", ".toml"}) {
    if (stem.ends_with(ending)) return stem.substr(0, stem.size() - ending.size());
  }
  return stem;
}

bool is_campaign_file(std::string_view name) {
  // "._name" is what macOS leaves on a memory stick, and "~$name" is Word's lock.
  return file_stem(name).size() < name.size() && !name.starts_with('.') && !name.starts_with("~$");
}

bool is_manifest(std::string_view name) { return file_stem(name) == "campaign"; }

std::string file_key(std::string_view name) {
  std::string stem = file_stem(name);
  const std::size_t start = stem.find_first_not_of(" -_.", stem.find_first_not_of(kDigits));
  return start == std::string::npos ? stem : stem.substr(start);
}

bool file_comes_before(std::string_view left, std::string_view right) {
  return std::make_pair(sorting_form(left), left) < std::make_pair(sorting_form(right), right);
}

}  // namespace sambiki
