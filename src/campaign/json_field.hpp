#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "campaign/mode.hpp"
#include "core/error.hpp"
#include "core/seat.hpp"
#include "core/text.hpp"
#include "notation/json.hpp"

namespace sambiki {

/// A value somewhere in a JSON document, read with checks. The first check that fails is kept, with
/// the path to the value, and later reads give harmless defaults. So a reader is a plain list of
/// fields, followed by one call of `outcome`.
class JsonField {
 public:
  /// The state of one reading. It must outlive its fields, as must the document.
  class Reading {
   public:
    /// Errors get `code`, and a message that starts with `subject`.
    Reading(std::string code, std::string subject)
        : code_(std::move(code)), subject_(std::move(subject)) {}

    JsonField root(const Json& document) { return {this, &document, ""}; }

    [[nodiscard]] Result<void> outcome() const {
      if (error_) return fail(*error_);
      return {};
    }

    template <typename T>
    [[nodiscard]] Result<T> outcome(T value) const {
      if (error_) return fail(*error_);
      return value;
    }

   private:
    friend class JsonField;
    std::string code_;
    std::string subject_;
    std::optional<Error> error_;
  };

  /// A member of this object. It may be missing: only reading a missing value fails.
  JsonField operator[](std::string_view key) const;
  [[nodiscard]] bool present() const { return value_ != nullptr; }
  /// Whether it holds anything but null. Unlike `present`, this fails if it is missing.
  [[nodiscard]] bool given() const;

  [[nodiscard]] bool flag() const;
  [[nodiscard]] int number(int least, int most) const;
  [[nodiscard]] std::int64_t long_number(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::string string() const;
  /// `{"en", "pt-BR"}`, or one string for both.
  [[nodiscard]] Text text() const;
  [[nodiscard]] Mode mode() const;
  [[nodiscard]] std::optional<Seat> seat_or_null() const;
  /// The items of an array, which must be `size` of them if that is given.
  [[nodiscard]] std::vector<JsonField> items(std::optional<std::size_t> size = std::nullopt) const;
  [[nodiscard]] std::vector<std::pair<std::string, JsonField>> members() const;
  /// Null if it is missing.
  [[nodiscard]] const Json* json() const { return value_; }

  /// Fails on a member of this object that is not one of `keys`, naming the nearest that is.
  void allow_only(const std::vector<std::string_view>& keys) const;

  /// Fails with `problem`, which follows the path in the message.
  void reject(std::string_view problem) const;

  /// The value of `result`, whose error becomes this field's.
  template <typename T>
  T checked(Result<T> result) const {
    if (result) return std::move(*result);
    reject("is wrong: " + result.error().message);
    return T{};
  }

 private:
  JsonField(Reading* reading, const Json* value, std::string path)
      : reading_(reading), value_(value), path_(std::move(path)) {}

  [[nodiscard]] bool expect(bool is_right, std::string_view kind) const;

  Reading* reading_;
  const Json* value_;
  std::string path_;
};

}  // namespace sambiki
