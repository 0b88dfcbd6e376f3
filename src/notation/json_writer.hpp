#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/seat.hpp"
#include "core/text.hpp"
#include "notation/json.hpp"

namespace sambiki {

/// Writes JSON straight to text, in the order given. A server sends every seat its whole state at
/// every move, and building a tree for each would cost more than the rest of the move.
class JsonWriter {
 public:
  /// `asked` is the reader's language, which each `Text` then includes.
  explicit JsonWriter(Language asked = {}) : asked_(asked) {}

  JsonWriter& begin_object() { return begin('{'); }
  JsonWriter& end_object() { return end('}'); }
  JsonWriter& begin_array() { return begin('['); }
  JsonWriter& end_array() { return end(']'); }
  JsonWriter& key(std::string_view name);

  /// `text` must be UTF-8.
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(std::nullptr_t) { return raw("null"); }
  JsonWriter& value(bool truth) { return raw(truth ? "true" : "false"); }
  JsonWriter& value(double number);
  JsonWriter& value(Seat seat) { return value(index(seat)); }
  /// An object by language tag.
  JsonWriter& value(const Text& text);

  template <std::integral Integer>
  JsonWriter& value(Integer number) {
    return raw(std::to_string(number));
  }

  template <typename T>
  JsonWriter& value(const std::optional<T>& maybe) {
    return maybe ? value(*maybe) : value(nullptr);
  }

  template <typename T>
  JsonWriter& field(std::string_view name, const T& content) {
    return key(name).value(content);
  }

  /// A value that is JSON text already.
  JsonWriter& raw(std::string_view json);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string take() { return std::exchange(text_, {}); }

  /// What has been written, as a tree.
  [[nodiscard]] Json tree() const;

 private:
  JsonWriter& begin(char bracket);
  JsonWriter& end(char bracket);
  void separate();

  Language asked_;
  std::string text_;
};

}  // namespace sambiki
