#include "core/text.hpp"

#include <algorithm>

namespace sambiki {
namespace {

/// "pt-br" for "pt_BR.UTF-8".
std::string folded_tag(std::string_view name) {
  std::string tag(name.substr(0, name.find_first_of(".@:")));
  for (char& c : tag) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    if (c == '_' || c == ' ') c = '-';
  }
  return tag;
}

std::string_view without_region(std::string_view tag) { return tag.substr(0, tag.find('-')); }

}  // namespace

std::optional<Language> find_language(std::string_view name) {
  const std::string wanted = folded_tag(name);
  std::optional<Language> near;
  for (const Language language : languages()) {
    if (folded_tag(language.tag) == wanted) return language;
    if (!near && without_region(language.tag) == without_region(wanted)) near = language;
  }
  return near;
}

Text Text::from(Versions versions) {
  Text text;
  text.versions_ = std::move(versions);
  std::erase_if(text.versions_, [](const auto& version) { return version.second.empty(); });
  const Versions& given = text.versions_;
  const auto like_first = [&](const auto& each) { return each.second == given.begin()->second; };
  if (given.size() > 1 && std::all_of(given.begin(), given.end(), like_first)) {
    text.versions_ = {{"", given.begin()->second}};
  }
  return text;
}

Text Text::each(const std::function<std::string(Language)>& say) {
  Text text;
  for (const Language language : languages()) text.versions_.emplace(language.tag, say(language));
  return text;
}

const std::string& Text::in(Language language) const {
  static const std::string kNothing;
  for (const std::string_view wanted : {language.tag, Language::english.tag}) {
    if (const auto exact = versions_.find(wanted); exact != versions_.end()) return exact->second;
    for (const auto& [tag, words] : versions_) {
      if (without_region(tag) == without_region(wanted)) return words;
    }
  }
  return versions_.empty() ? kNothing : versions_.begin()->second;
}

bool Text::empty() const {
  return std::all_of(versions_.begin(), versions_.end(),
                     [](const auto& version) { return version.second.empty(); });
}

Text verbatim(std::string_view words) { return Text::from({{"", std::string(words)}}); }

Text operator+(const Text& left, const Text& right) {
  return Text::each([&](Language language) { return left.in(language) + right.in(language); });
}

}  // namespace sambiki
