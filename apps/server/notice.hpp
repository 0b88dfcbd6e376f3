#pragma once

#include <string>

#include "core/text.hpp"

namespace sambiki {

/// A page that says one thing of ours in every language, for when the game's own cannot be shown.
inline std::string notice_page(const Text& notice) {
  std::string html =
      "<!doctype html><meta charset=utf-8><meta name=viewport content='width=device-width'>"
      "<title>Sambiki</title><h1>Sambiki</h1>";
  for (const Language language : languages()) {
    html += "<p lang=" + std::string(language.tag) + ">";
    for (const char c : notice.in(language))
      html += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
    html += "</p>";
  }
  return html;
}

}  // namespace sambiki
