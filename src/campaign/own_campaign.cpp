#include "campaign/own_campaign.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <set>
#include <string>

#include <fmt/format.h>

#include "notation/keywords.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

/// "Pé de cabra!" becomes "pe-de-cabra".
std::string slug(const std::string& name) {
  constexpr std::size_t kLongest = 40;
  std::string words;
  for (const char32_t code_point : code_points(name)) {
    std::string letter;
    append_utf8(letter, code_point);
    letter = fold_keyword(letter);
    if (code_point >= '0' && code_point <= '9') {
      words += static_cast<char>(code_point);
    } else if (letter.size() == 1 && letter[0] >= 'a' && letter[0] <= 'z') {
      words += letter;
    } else if (!words.empty() && words.back() != '-') {
      words += '-';
    }
  }
  words.resize(std::min(words.size(), kLongest));
  if (words.ends_with('-')) words.pop_back();
  return words.empty() || is_manifest(words) ? "scenario" : words;
}

}  // namespace

CampaignFile file_to_append(const std::vector<CampaignFile>& files, const Scenario& scenario) {
  std::set<std::string> keys;
  std::string last;
  for (const CampaignFile& file : files) {
    if (is_manifest(file.name)) continue;
    keys.insert(file_key(file.name));
    if (file_comes_before(last, file.name)) last = file.name;
  }

  const std::string words = slug(scenario.name.in(Language::english));
  std::string key = words;
  for (int copy = 2; keys.contains(key); ++copy) key = fmt::format("{}-{}", words, copy);

  std::uint32_t number = 0;
  std::from_chars(last.data(), last.data() + last.size(), number);
  std::string name = fmt::format("{:02}-{}.toml", number + 1, key);
  // Numbers sort before letters, so after a file with no number only a longer name is sure to
  // follow.
  if (!file_comes_before(last, name)) name = fmt::format("{}-{}.toml", file_stem(last), key);
  return {name, scenario_to_toml(scenario)};
}

std::string numbered_name(const std::string& file, int number) {
  return fmt::format("{:02}-{}.toml", number, file_key(file));
}

}  // namespace sambiki
