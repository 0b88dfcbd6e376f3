#include "words/phrase.hpp"

#include <cmath>
#include <cstddef>
#include <string_view>

namespace sambiki {
namespace {

Text listed(const std::vector<Text>& items, std::string_view last_joint) {
  Text list = items.empty() ? Text{} : items.front();
  for (std::size_t at = 1; at < items.size(); ++at) {
    list = at + 1 == items.size()
               ? phrase(last_joint, {{"list", list}, {"last", items[at]}})
               : phrase("grammar:list.more", {{"list", list}, {"next", items[at]}});
  }
  return list;
}

}  // namespace

Text percentage(double chance) {
  return phrase("grammar:percent", {{"number", std::lround(chance * 100)}});
}

Text all_of(const std::vector<Text>& items) { return listed(items, "grammar:list.and"); }
Text one_of(const std::vector<Text>& items) { return listed(items, "grammar:list.or"); }

Text number_choice(const std::vector<int>& numbers) {
  std::vector<Text> numerals;
  numerals.reserve(numbers.size());
  for (const int number : numbers) numerals.push_back(numeral(number));
  return one_of(numerals);
}

Text capitalised(const Text& text) {
  return Text::each([&](Language language) {
    std::string words = text.in(language);
    const bool plain = words >= "a" && words < "{";
    const bool accented = words >= "à" && words < "ÿ";
    if (plain || accented) words[plain ? 0 : 1] ^= 'a' ^ 'A';
    return words;
  });
}

Text sentence(const Text& text) {
  return phrase("grammar:sentence", {{"words", capitalised(text)}});
}

}  // namespace sambiki
