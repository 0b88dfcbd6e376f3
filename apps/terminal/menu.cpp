#include "terminal/menu.hpp"

#include "notation/keywords.hpp"

namespace sambiki {

ChoiceList::ChoiceList(const std::vector<Choice>& choices, Language language, std::size_t marked)
    : language_(language), marked_(marked) {
  for (const Choice& choice : choices) {
    const bool lettered = !choice.key.empty();
    items_.push_back({lettered ? choice.key.in(language) : std::to_string(items_.size() + 1),
                      choice.label.in(language), lettered});
  }
}

std::vector<std::string> ChoiceList::rows(bool with_mark) const {
  const bool mistyped = !typed_.empty() && !find(typed_);
  std::vector<std::string> rows;
  for (std::size_t at = 0; at < items_.size(); ++at) {
    const Item& item = items_[at];
    const bool marked = with_mark && at == marked_ && !mistyped;
    const std::string key = (item.key.size() == 1 ? " " : "") + item.key;
    const std::string cell =
        paint(Style::accent, verbatim((marked ? "❯" : " ") + key)).in(language_) +
        (item.lettered ? " " : "  ") + item.label;
    if (item.lettered && at > 0 && items_[at - 1].lettered) {
      rows.back() += " " + cell;
    } else {
      rows.push_back(" " + cell);
    }
  }
  if (with_mark) {
    const Text help = mistyped ? verbatim("   ") + phrase("terminal:not_listed")
                               : verbatim("   ") + phrase("terminal:keys");
    rows.push_back(paint(mistyped ? Style::bad : Style::faint, help).in(language_));
  }
  return rows;
}

std::optional<std::size_t> ChoiceList::find(std::string_view typed) const {
  if (typed.starts_with('-')) return std::nullopt;
  const std::string folded = fold_keyword(typed);
  for (std::size_t at = 0; at < items_.size(); ++at) {
    const Item& item = items_[at];
    if (folded == item.key || (item.lettered && folded == fold_keyword(item.label))) return at;
  }
  return std::nullopt;
}

std::optional<std::size_t> ChoiceList::press(KeyPress press) {
  if (press.key == Key::character) {
    // "1" then "2" is choice 12 if there is one, and otherwise a change of mind.
    typed_ += press.character;
    if (!find(typed_)) typed_ = std::string(1, press.character);
    marked_ = find(typed_).value_or(marked_);
    return std::nullopt;
  }
  const bool mistyped = !typed_.empty() && !find(typed_);
  typed_.clear();
  if (press.key == Key::next) marked_ = (marked_ + 1) % items_.size();
  if (press.key == Key::previous) marked_ = (marked_ + items_.size() - 1) % items_.size();
  return press.key == Key::enter && !mistyped ? std::optional(marked_) : std::nullopt;
}

}  // namespace sambiki
