#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "notation/document.hpp"
#include "notation/spelling.hpp"

namespace sambiki {

/// Unwinds a reader from its first fault. It never leaves a reader: see `attempt`.
struct Misread : std::exception {
  explicit Misread(Error cause) : error(std::move(cause)) {}
  Error error;
};

template <class Read>
auto attempt(Read read) -> Result<decltype(read())> {
  try {
    return read();
  } catch (const Misread& misread) {
    return fail(misread.error);
  }
}

/// One way to write the `meaning`-th of a list of keywords.
struct Spelling {
  std::string_view word;
  int meaning = 0;
};
using Spellings = std::vector<Spelling>;

/// What else is read as a keyword of this type. Only colours and poses have any.
template <class E>
Spellings synonyms(E /*type*/) {
  return {};
}
Spellings synonyms(Colour type);
Spellings synonyms(Pose type);

/// Each of `words` in order, then `more`.
template <class Words>
Spellings spellings(const Words& words, const Spellings& more = {}) {
  Spellings all;
  for (const std::string_view word : words) all.push_back({word, static_cast<int>(all.size())});
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

class Fields;

/// A value in a document, which knows its key and its line. Each accessor throws `Misread` if the
/// value is not of its kind.
class Field {
 public:
  Field(const Json& value, std::string_view name, const LineMap* lines = nullptr,
        std::string path = "")
      : value_(&value), name_(name), lines_(lines), path_(std::move(path)) {}

  const Json& json() const { return *value_; }
  std::string_view name() const { return name_; }
  /// Its name in a sentence: a key as it is typed, or a whole document's name, translated.
  Text title() const;

  bool boolean() const;
  int integer(int least, int most) const;
  double number() const;
  const std::string& text() const;
  /// The word, if the value is one that lacks its quotes. No accessor takes such a value.
  std::string unquoted() const;

  template <class E>
  E word() const {
    return static_cast<E>(meaning(spellings(keywords(E{}), synonyms(E{}))));
  }

  /// Which of these words it is.
  int meaning(const Spellings& words) const;

  /// The items of a list. A lone value is a list of one.
  std::vector<Field> items() const;

  template <class Set>
  Set words() const {
    Set set;
    for (const Field& item : items()) set.insert(item.word<decltype(set.front())>());
    return set;
  }

  /// The members of a table, which may have only these keys.
  Fields table(const Spellings& keys) const;
  /// The same, passing over other keys, which other programs are free to add.
  Fields open_table(const Spellings& keys) const;

  /// With this value's key and line.
  [[noreturn]] void refuse(Error error) const;
  /// `code` names what was wanted, such as "needs_list".
  [[noreturn]] void refuse_type(std::string_view code) const;

 private:
  Fields members(const Spellings& keys, bool strict) const;

  const Json* value_;
  std::string_view name_;
  const LineMap* lines_;
  std::string path_;
};

/// A table's members, each named by its canonical key.
class Fields {
 public:
  Fields(Field table, std::vector<Field> members)
      : table_(std::move(table)), members_(std::move(members)) {}

  /// Null if the key is absent.
  const Field* find(std::string_view key) const;
  const Field& need(std::string_view key) const;
  const std::vector<Field>& all() const { return members_; }

 private:
  Field table_;
  std::vector<Field> members_;
};

/// Gives the document's `format`. It refuses one past `newest`, before its keys can be called
/// mistakes.
int check_format(const Field& document, int newest = 1);

/// A table of strings by language tag, or one string for all, each of up to `longest` characters.
Text read_text(const Field& field, std::size_t longest);

Scenario read_scenario_field(const Field& field);

}  // namespace sambiki
