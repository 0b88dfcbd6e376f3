// An author's text, in whichever languages it was written.

#include <algorithm>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "notation/field.hpp"
#include "notation/keywords.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kMaxLanguages = 12;

std::string read_prose(const Field& field, std::string_view key, std::size_t longest) {
  const std::string& text = field.text();
  if (!is_utf8(text)) field.refuse(error_of("not_text.value", {{"key", key}}));
  if (code_points(text).size() > longest) {
    field.refuse(error_of("too_long.text", {{"key", key}, {"limit", longest}}));
  }
  return text;
}

/// "fr", "fr-CA", "es-419" or "zh-Hant", however it was typed. Empty for anything else, such as
/// "eng", which is likelier a slip than a language.
std::string language_tag(std::string_view typed) {
  std::string tag = fold_keyword(typed);
  std::string shape = tag;
  for (char& c : shape) c = c >= 'a' && c <= 'z' ? 'a' : c >= '0' && c <= '9' ? '0' : c;
  if (shape == "aa") return tag;
  if (shape != "aa aa" && shape != "aa 000" && shape != "aa aaaa") return "";
  tag[2] = '-';
  const std::size_t capitals = shape == "aa 000" ? 0 : shape == "aa aa" ? 2 : 1;
  for (std::size_t at = 3; at < 3 + capitals; ++at)
    tag[at] = static_cast<char>(tag[at] - 'a' + 'A');
  return tag;
}

}  // namespace

Text read_text(const Field& field, std::size_t longest) {
  if (!field.json().is_object()) return verbatim(read_prose(field, field.name(), longest));
  if (field.json().size() > kMaxLanguages) {
    field.refuse(error_of("too_long.languages", {{"limit", kMaxLanguages}, {"key", field.name()}}));
  }
  std::vector<std::string> tags;
  for (const Language language : languages()) tags.emplace_back(language.tag);
  for (const auto& given : field.json().items()) {
    const std::string tag = language_tag(given.key());
    if (!tag.empty() && std::count(tags.begin(), tags.end(), tag) == 0) tags.push_back(tag);
  }
  const Fields given = field.table(spellings(tags));
  Text::Versions versions;
  for (const Field& version : given.all()) {
    versions.emplace(version.name(), read_prose(version, field.name(), longest));
  }
  return Text::from(std::move(versions));
}

}  // namespace sambiki
