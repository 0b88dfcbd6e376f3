#pragma once

#include <cstdint>
#include <string>

namespace sambiki {

enum class Language : std::uint8_t { english, portuguese };

/// Words in both languages. Where one is missing the other stands in.
struct Text {
  std::string en;
  std::string pt;

  const std::string& in(Language language) const {
    if (language == Language::portuguese) return pt.empty() ? en : pt;
    return en.empty() ? pt : en;
  }
  bool empty() const { return en.empty() && pt.empty(); }

  friend bool operator==(const Text&, const Text&) = default;
};

}  // namespace sambiki
