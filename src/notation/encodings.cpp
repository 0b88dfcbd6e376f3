#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <boost/nowide/utf/utf.hpp>

#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

tl::unexpected<Error> not_text(std::string_view read_so_far, std::string_view key) {
  return fail(error_of(key, {}, line_at(read_so_far, read_so_far.size())));
}

Result<std::string> from_utf16(std::string_view bytes, bool big_endian) {
  namespace utf = boost::nowide::utf;
  std::u16string units((bytes.size() + 1) / 2, 0);  // half a unit stays zero, and is refused
  for (std::size_t at = 0; at < bytes.size() / 2; ++at) {
    const unsigned first = static_cast<unsigned char>(bytes[2 * at]);
    const unsigned second = static_cast<unsigned char>(bytes[2 * at + 1]);
    units[at] = static_cast<char16_t>(big_endian ? first << 8U | second : second << 8U | first);
  }
  std::string text;
  for (auto unit = units.cbegin(); unit != units.cend();) {
    const utf::code_point c = utf::utf_traits<char16_t>::decode(unit, units.cend());
    if (c == 0 || !utf::is_valid_codepoint(c)) {
      return not_text(text, "not_text.utf_16");
    }
    append_utf8(text, c);
  }
  return text;
}

/// Latin-1 but for 32 bytes. A table serves: iconv is not in a static build, nor on Windows.
Result<std::string> from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::string text;
  text.reserve(3 * bytes.size());
  for (const char byte : bytes) {
    const char32_t c = static_cast<unsigned char>(byte);
    const bool departs = c >= 0x80 && c < 0xA0;
    if (departs && kFrom80[c - 0x80] == U'?') {
      return not_text(text, "not_text.encoding");
    }
    append_utf8(text, departs ? kFrom80[c - 0x80] : c);
  }
  return text;
}

Result<std::string> from_bytes(std::string_view bytes) {
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
    return not_text(bytes.substr(0, zero), "not_text.binary");
  }
  if (is_utf8(bytes)) return std::string(bytes);
  // Read as Windows-1252, a file that is mostly UTF-8 would have every accent garbled in silence.
  std::ptrdiff_t sound_less_broken = 0;
  std::size_t first_broken = bytes.size();
  for (std::size_t at = 0; at < bytes.size();) {
    const auto c = take_code_point(bytes, at);
    if (!c) first_broken = std::min(first_broken, at);
    if (!c || *c >= 0x80) sound_less_broken += c ? 1 : -1;
  }
  if (sound_less_broken > 0 || bytes.starts_with(kUtf8Mark)) {
    return not_text(bytes.substr(0, first_broken), "not_text.mixed");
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

/// In place, as the text may be a group's whole history.
std::string with_plain_line_ends(std::string whole) {
  std::string_view text = whole;
  while (text.starts_with(kUtf8Mark)) text.remove_prefix(kUtf8Mark.size());
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // the end-of-file mark of DOS tools
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      whole[kept++] = text[at];
    } else if (!text.substr(at).starts_with("\r\n") && !text.substr(at).starts_with("\r\r\n")) {
      whole[kept++] = '\n';
    }
  }
  whole.resize(kept);
  return whole;
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
  return to_utf8(bytes).map(with_plain_line_ends);
}

}  // namespace sambiki
