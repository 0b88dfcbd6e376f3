#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include "notation/document.hpp"
#include "notation/text.hpp"
#include "notation/toml_tidy.hpp"

namespace sambiki {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): tidy_toml has bounded the depth.
Json to_tree(const toml::node& node, const std::string& path, LineMap& lines) {
  if (!path.empty()) lines[path] = static_cast<int>(node.source().begin.line);
  if (const toml::table* table = node.as_table()) {
    if (const auto word = (*table)[kUnquotedKey].value<std::string>()) {
      return Json::binary({word->begin(), word->end()});
    }
    Json object = Json::object();
    for (const auto& [key, value] : *table) {
      object[std::string(key.str())] = to_tree(value, child_path(path, key.str()), lines);
    }
    return object;
  }
  if (const toml::array* items = node.as_array()) {
    Json array = Json::array();
    for (const toml::node& item : *items) {
      array.push_back(to_tree(item, child_path(path, std::to_string(array.size())), lines));
    }
    return array;
  }
  if (const auto* value = node.as_string()) return value->get();
  if (const auto* value = node.as_integer()) return value->get();
  if (const auto* value = node.as_floating_point()) return value->get();
  if (const auto* value = node.as_boolean()) return value->get();
  return Json::binary({});  // a date or a time: JSON has none, and no key takes one
}

std::size_t offset_of(std::u32string_view text, toml::source_position position) {
  std::size_t start = 0;
  for (std::size_t line = 1; line < position.line; ++line) start = text.find(U'\n', start) + 1;
  return start + position.column - 1;
}

/// The usual slips, which the parser words badly. It also garbles any quoted key that it names.
Error explain_toml(const toml::parse_error& error, const StrictToml& strict,
                   std::string_view typed) {
  const auto says = [&](std::string_view words) {
    return error.description().find(words) != std::string_view::npos;
  };
  const int line = static_cast<int>(error.source().begin.line);
  const std::string_view from_key =
      std::prev(strict.keys.upper_bound(offset_of(strict.text, error.source().begin)))->second;
  const std::string key = excerpt(trimmed(from_key.substr(0, from_key.find_first_of("=#\n"))));
  if (says("cannot redefine") || says("cannot insert")) {
    const std::string name = key.find_first_of("[\"'") == 0 ? key : '"' + key + '"';
    Error twice = bad_toml(phrase("faults:cause.key_twice", {{"key", name}}),
                           line_at(typed, typed.size() - from_key.size()));
    twice.details["twice"] = name;
    return twice;
  }
  if (says("escape sequence")) return bad_toml(phrase("faults:cause.backslash"), line);
  if (says("expected '='"))
    return bad_toml(phrase("faults:cause.no_equals", {{"typed", key}}), line);
  if (says("whitespace, saw ','")) {
    return bad_toml(phrase("faults:cause.comma"), line);
  }
  return bad_toml(
      phrase("faults:cause.in_english", {{"cause", terminal_safe(error.description())}}), line);
}

}  // namespace

Error bad_toml(const Text& cause, int line) {
  return error_of("bad_toml", {{"cause", cause}}, line);
}

Result<Json> parse_toml_text(std::string_view text, LineMap& lines) {
  const Result<StrictToml> strict = tidy_toml(text);
  if (!strict) return fail(strict.error());
  try {
    return to_tree(toml::parse(utf8_of(strict->text)), "", lines);
  } catch (const toml::parse_error& error) {
    return fail(explain_toml(error, *strict, text));
  }
}

}  // namespace sambiki
