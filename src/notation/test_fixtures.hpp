#pragma once

#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "notation/text.hpp"

namespace sambiki {

inline std::string notation_fixture(const std::string& name) {
  const std::ifstream file(SAMBIKI_SOURCE_DIR "/src/notation/fixtures/" + name, std::ios::binary);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

/// `text` with `to` in the place of every `from`.
inline std::string respelled(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// For text with nothing past U+FFFF.
inline std::string saved_as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char32_t c : code_points(text)) {
    const auto high = static_cast<char>(c >> 8U);
    const auto low = static_cast<char>(c & 0xFFU);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

/// For text with nothing past U+00FF.
inline std::string saved_as_windows_1252(std::string_view text) {
  std::string bytes;
  for (const char32_t c : code_points(text)) bytes += static_cast<char>(c);
  return bytes;
}

/// `text` in each encoding and with each line end that an editor may give it.
inline std::vector<std::string> as_editors_save(const std::string& text) {
  const std::string crlf = respelled(text, "\n", "\r\n");
  return {crlf,
          respelled(text, "\n", "\r"),
          "\uFEFF" + crlf,
          saved_as_utf16("\uFEFF" + crlf, false),
          saved_as_utf16("\uFEFF" + crlf, true),
          saved_as_utf16(text, false),
          saved_as_utf16(text, true),
          saved_as_windows_1252(crlf),
          text.substr(0, text.size() - 1),
          "\n\n" + text + "\n \n"};
}

}  // namespace sambiki
