#include "notation/text.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace sambiki {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// Where Windows-1252 departs from Latin-1: bytes 0x80 to 0x9F. Zero marks a byte with no meaning.
constexpr std::array<char16_t, 32> kWindows1252 = {
    0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0,      0x017D, 0,      0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178};

char32_t byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

bool is_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }

/// Reads the code point at `at` and steps past it, or past one byte if there is none.
std::optional<char32_t> take_code_point(std::string_view text, std::size_t& at) {
  const char32_t lead = byte_at(text, at++);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return std::nullopt;
  const std::size_t more = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (text.size() - at < more) return std::nullopt;
  char32_t c = lead & (0x3FU >> more);
  for (std::size_t i = 0; i < more; ++i) {
    const char32_t next = byte_at(text, at + i);
    if ((next & 0xC0U) != 0x80) return std::nullopt;
    c = (c << 6U) | (next & 0x3FU);
  }
  constexpr std::array<char32_t, 4> kLeast = {0, 0x80, 0x800, 0x10000};
  if (c < kLeast[more] || c > 0x10FFFF || is_surrogate(c)) return std::nullopt;
  at += more;
  return c;
}

tl::unexpected<Error> not_text(std::string_view read_so_far, const std::string& why) {
  return fail(Error{.code = "not_text",
                    .message = why + "; save it as plain text in UTF-8",
                    .line = line_at(read_so_far, read_so_far.size())});
}

Result<std::string> from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at + 2 > bytes.size()) return 0;
    return (byte_at(bytes, big_endian ? at : at + 1) << 8U) |
           byte_at(bytes, big_endian ? at + 1 : at);
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t c = unit_at(at);
    if (const char32_t low = unit_at(at + 2); c >> 10U == 0x36 && low >> 10U == 0x37) {
      c = 0x10000 + ((c & 0x3FFU) << 10U) + (low & 0x3FFU);
      at += 2;
    }
    if (c == 0 || is_surrogate(c)) return not_text(text, "this is damaged UTF-16, or not text");
    append_utf8(text, c);
  }
  return text;
}

Result<std::string> from_windows_1252(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    char32_t c = byte_at(bytes, at);
    if (c >= 0x80 && c < 0xA0) c = kWindows1252[c - 0x80];
    if (c == 0) return not_text(text, "this is not text in a known encoding");
    append_utf8(text, c);
  }
  return text;
}

Result<std::string> from_bytes(std::string_view bytes) {
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
    return not_text(bytes.substr(0, zero), "this is not a text file");
  }
  std::size_t sound = 0;
  std::size_t broken = 0;
  std::size_t first_broken = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    const std::optional<char32_t> c = take_code_point(bytes, at);
    if (!c && broken++ == 0) first_broken = at;
    if (c && *c >= 0x80) ++sound;
  }
  if (broken == 0) return std::string(bytes);
  // Read as Windows-1252, a file that is mostly UTF-8 would have every accent garbled in silence.
  if (sound > broken || bytes.starts_with(kUtf8Mark)) {
    return not_text(bytes.substr(0, first_broken), "this text mixes UTF-8 with another encoding");
  }
  return from_windows_1252(bytes);
}

Result<std::string> to_utf8(std::string_view bytes) {
  if (bytes.size() < 2) return from_bytes(bytes);
  // With no mark, UTF-16 still shows in the zero half of an opening ASCII character.
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return from_utf16(bytes, true);
  return from_bytes(bytes);
}

std::string with_plain_line_ends(std::string_view text) {
  while (text.starts_with(kUtf8Mark)) text.remove_prefix(kUtf8Mark.size());
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // the end-of-file mark of DOS tools
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      plain += text[at];
    } else if (!text.substr(at).starts_with("\r\n") && !text.substr(at).starts_with("\r\r\n")) {
      plain += '\n';
    }
  }
  return plain;
}

bool steers_terminal(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return control || direction;
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
  return to_utf8(bytes).map(with_plain_line_ends);
}

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (!take_code_point(text, at)) return false;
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
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  unsigned more = 1U + (code_point >= 0x800 ? 1U : 0U) + (code_point >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> more) | (code_point >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80U | ((code_point >> (6 * more)) & 0x3FU));
}

bool is_blank(char32_t code_point) {
  constexpr std::u32string_view kBlanks = U" \t\u00A0\u202F\u2060\u3000\uFEFF";
  return (code_point >= 0x2000 && code_point <= 0x200B) ||
         kBlanks.find(code_point) != std::u32string_view::npos;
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
