#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/console.hpp"
#include "terminal/keyboard.hpp"

namespace sambiki {

/// A list of choices with one of them marked. It reads and writes nothing itself.
class ChoiceList {
 public:
  ChoiceList(const std::vector<Choice>& choices, Language language, std::size_t marked);

  /// Numbered choices have a row each, and lettered ones share the last.
  [[nodiscard]] std::vector<std::string> rows(bool with_mark) const;

  /// The choice that a number, a letter or a lettered choice's whole label names.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view typed) const;

  /// Arrows, numbers and letters only move the mark: a move cannot be undone, so it takes Enter.
  std::optional<std::size_t> press(KeyPress press);

 private:
  struct Item {
    std::string key;
    std::string label;
    bool lettered = false;
  };

  std::vector<Item> items_;
  Language language_;
  std::size_t marked_;
  std::string typed_;
};

}  // namespace sambiki
