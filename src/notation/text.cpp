#include "notation/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include <utf8proc.h>

namespace sambiki {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

const utf8proc_property_t& properties_of(char32_t c) {
  return *utf8proc_get_property(static_cast<std::int32_t>(c));
}

bool steers_terminal(char32_t c) {
  const bool direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return direction || properties_of(c).category == UTF8PROC_CATEGORY_CC;
}

bool shows_nothing(char32_t c) {
  constexpr char32_t kBrailleWithNoDots = 0x2800;
  const utf8proc_property_t& kind = properties_of(c);
  const bool space_or_control =
      kind.category >= UTF8PROC_CATEGORY_ZS && kind.category <= UTF8PROC_CATEGORY_CF;
  return space_or_control || kind.ignorable != 0 || c == kBrailleWithNoDots;
}

/// Without case, look-alike forms or invisible characters, and with each accent after its letter.
std::u32string decomposed(std::string_view text, int more_options) {
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | more_options);
  const std::string sound = utf8_of(code_points(text));
  const auto into = [&](std::u32string& points) {
    return utf8proc_decompose(reinterpret_cast<const std::uint8_t*>(sound.data()),
                              std::ssize(sound), reinterpret_cast<std::int32_t*>(points.data()),
                              std::ssize(points), options);
  };
  std::u32string points;
  points.resize(into(points));
  into(points);
  return points;
}

std::u32string seen_in(std::string_view name) {
  std::u32string points = decomposed(name, 0);
  std::erase_if(points, shows_nothing);
  return points;
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view text, std::size_t& at) {
  std::int32_t c = 0;
  const std::string_view rest = text.substr(at);
  const auto length =
      utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(rest.data()), std::ssize(rest), &c);
  at += length > 0 ? static_cast<std::size_t>(length) : 1;
  return length > 0 ? std::optional(static_cast<char32_t>(c)) : std::nullopt;
}

bool is_utf8(std::string_view text) {
  constexpr std::uint64_t kBeyondAscii = 0x8080'8080'8080'8080;
  for (std::size_t at = 0; at < text.size();) {
    std::uint64_t eight = kBeyondAscii;
    if (text.size() - at >= sizeof eight) std::memcpy(&eight, text.data() + at, sizeof eight);
    if ((eight & kBeyondAscii) == 0) {
      at += sizeof eight;
    } else if (!take_code_point(text, at)) {
      return false;
    }
  }
  return true;
}

std::u32string code_points(std::string_view text) {
  std::u32string points;
  for (std::size_t at = 0; at < text.size();) {
    points += take_code_point(text, at).value_or(kReplacement);
  }
  return points;
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<std::uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<std::int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string utf8_of(std::u32string_view points) {
  std::string text;
  for (const char32_t c : points) append_utf8(text, c);
  return text;
}

bool is_blank(char32_t code_point) {
  constexpr std::u32string_view kOtherBlanks = U"\t\u200B\u2060\uFEFF";
  return properties_of(code_point).category == UTF8PROC_CATEGORY_ZS ||
         kOtherBlanks.find(code_point) != std::u32string_view::npos;
}

std::string trimmed(std::string_view text) {
  std::u32string points = code_points(text);
  points.erase(std::find_if_not(points.rbegin(), points.rend(), is_blank).base(), points.end());
  points.erase(points.begin(), std::find_if_not(points.begin(), points.end(), is_blank));
  return utf8_of(points);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::u32string plain_letters(std::string_view text) { return decomposed(text, UTF8PROC_STRIPMARK); }

std::string tidy_name(std::string_view name) {
  return columns_of(utf8_of(seen_in(name))) > 0 ? trimmed(name) : "";
}

bool same_name(std::string_view left, std::string_view right) {
  return seen_in(left) == seen_in(right);
}

int columns_of(std::string_view text) {
  int total = 0;
  for (const char32_t c : code_points(text)) total += static_cast<int>(properties_of(c).charwidth);
  return total;
}

bool has_curly_quote(std::string_view text) {
  return code_points(text).find_first_of(U"‘’‚“”„«»″") != std::u32string::npos;
}

std::string terminal_safe(std::string_view text) {
  std::string safe;
  for (const char32_t c : code_points(text)) {
    if (c == U'\n' || c == U'\t' || c == 0x2028 || c == 0x2029) {
      safe += ' ';
    } else {
      append_utf8(safe, steers_terminal(c) ? kReplacement : c);
    }
  }
  return safe;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t end = 0;
  for (std::size_t count = 0; count < kLongest && end < text.size(); ++count) {
    take_code_point(text, end);
  }
  return terminal_safe(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

int line_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

}  // namespace sambiki
