#include "notation/json_writer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sambiki {

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  text_ += ':';
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  separate();
  text_ += '"';
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto c = static_cast<unsigned char>(text[at]);
    // JSON would take a bare DEL, but this way the same string is valid TOML too.
    if (c >= 0x20 && c != '"' && c != '\\' && c != 0x7F) continue;
    text_ += text.substr(copied, at - copied);
    copied = at + 1;
    if (c == '"' || c == '\\' || c == '\n') {
      text_ += '\\';
      text_ += c == '\n' ? 'n' : text[at];
    } else {
      text_ += fmt::format("\\u{:04x}", c);
    }
  }
  text_ += text.substr(copied);
  text_ += '"';
  return *this;
}

JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? raw(fmt::format("{}", number)) : value(nullptr);
}

JsonWriter& JsonWriter::value(const Text& text) {
  // What the API promised in its first release. Other languages are sent only to those who ask.
  constexpr std::array<Language, 2> kPromised = {{{"en"}, {"pt-BR"}}};
  begin_object();
  for (const Language language : kPromised) field(language.tag, text.in(language));
  if (std::count(kPromised.begin(), kPromised.end(), asked_) == 0)
    field(asked_.tag, text.in(asked_));
  return end_object();
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  text_ += json;
  return *this;
}

Json JsonWriter::tree() const { return Json::parse(text_); }

JsonWriter& JsonWriter::begin(char bracket) {
  separate();
  text_ += bracket;
  return *this;
}

JsonWriter& JsonWriter::end(char bracket) {
  text_ += bracket;
  return *this;
}

void JsonWriter::separate() {
  if (text_.empty()) return;
  const char last = text_.back();
  if (last != '{' && last != '[' && last != ':') text_ += ',';
}

}  // namespace sambiki
