#include "words/phrase.hpp"

#include <cmath>
#include <utility>

namespace sambiki {
namespace {

std::string fill_in(std::string_view pattern, std::initializer_list<Text> parts,
                    Language language) {
  std::string filled;
  for (std::size_t at = pattern.find('{'); at != std::string_view::npos; at = pattern.find('{')) {
    const auto position = static_cast<std::size_t>(pattern.at(at + 1) - '0');
    filled += pattern.substr(0, at);
    if (position < parts.size()) filled += std::data(parts)[position].in(language);
    pattern.remove_prefix(at + std::string_view("{0}").size());
  }
  return filled += pattern;
}

Text listed(const std::vector<Text>& items, const Text& last_joint) {
  Text list;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) list = list + (at + 1 == items.size() ? last_joint : verbatim(", "));
    list = list + items[at];
  }
  return list;
}

}  // namespace

Text percentage(double chance) {
  return numeral(static_cast<int>(std::lround(chance * 100))) + verbatim("%");
}

Text operator+(Text left, const Text& right) {
  left.en += right.en;
  left.pt += right.pt;
  return left;
}

Text fill(const Text& pattern, std::initializer_list<Text> parts) {
  return {fill_in(pattern.en, parts, Language::english),
          fill_in(pattern.pt, parts, Language::portuguese)};
}

Text so_many(int number, const Text& one, const Text& several) {
  return numeral(number) + verbatim(" ") + (number == 1 || number == -1 ? one : several);
}

Text all_of(const std::vector<Text>& items) { return listed(items, {" and ", " e "}); }
Text one_of(const std::vector<Text>& items) { return listed(items, {" or ", " ou "}); }

Text capitalised(Text text) {
  for (std::string* words : {&text.en, &text.pt}) {
    if (words->empty() || words->front() < 'a' || words->front() > 'z') continue;
    words->front() = static_cast<char>(words->front() - 'a' + 'A');
  }
  return text;
}

Text sentence(Text text) { return capitalised(std::move(text)) + verbatim("."); }

}  // namespace sambiki
