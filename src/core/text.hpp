#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Words for people. The program's own are in locales/TAG/program, and none is in the code.

namespace sambiki {

/// A folder of locales/.
struct Language {
  std::string_view tag = "en";

  /// The language that the others are translated from, and fall back on.
  static const Language english;

  friend bool operator==(Language, Language) = default;
};
inline const Language Language::english = {};

const std::vector<Language>& languages();

/// The nearest to a tag or a locale, such as "pt-PT" or "pt_BR.UTF-8", if any speaks its language.
std::optional<Language> find_language(std::string_view name);

/// The same words in several languages.
class Text {
 public:
  /// By tag. The empty tag stands for every language.
  using Versions = std::map<std::string, std::string, std::less<>>;

  /// As an author gave it, in any languages. Several that are all alike become one for all.
  static Text from(Versions versions);
  /// What `say` gives for each of `languages()`.
  static Text each(const std::function<std::string(Language)>& say);

  /// Failing that language: another region's, English, or whichever there is.
  const std::string& in(Language language) const;
  const Versions& versions() const { return versions_; }
  bool empty() const;

  friend bool operator==(const Text&, const Text&) = default;

 private:
  Versions versions_;
};

/// Words that need no translation, such as a name.
Text verbatim(std::string_view words);

/// For laying out, and for one sentence after another. A sentence's own parts go in its blanks.
Text operator+(const Text& left, const Text& right);

/// What goes in a message's `{{name}}`. As in i18next, `count` also chooses the plural form, and
/// `context` a variant, `key#context`, in the languages that have one.
struct Blank {
  Blank(std::string_view called, Text words) : name(called), text(std::move(words)) {}
  Blank(std::string_view called, std::string_view words) : name(called), plain(words) {}
  Blank(std::string_view called, std::integral auto number)
      : name(called), plain(std::to_string(number)) {}

  std::string_view name;
  std::string plain;
  std::optional<Text> text;  ///< In place of `plain`, for words that are translated.
};
using Blanks = std::initializer_list<Blank>;

/// The message "file:key", filled in. One that no language has comes out as its key.
Text phrase(std::string_view key, Blanks blanks = {});

/// "names:colour.grey", for a family of messages and one of its members.
std::string subkey(std::string_view family, std::string_view member);

}  // namespace sambiki
