#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include "notation/document.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): tidy_toml has bounded the depth.
Json to_tree(const toml::node& node, const std::string& path, LineMap& lines) {
  if (!path.empty()) lines[path] = static_cast<int>(node.source().begin.line);
  if (const toml::table* table = node.as_table()) {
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

}  // namespace

Result<Json> parse_toml_text(std::string_view text, LineMap& lines) {
  const Result<std::string> strict = tidy_toml(text);
  if (!strict) return fail(strict.error());
  try {
    return to_tree(toml::parse(*strict), "", lines);
  } catch (const toml::parse_error& error) {
    const std::string why = terminal_safe(error.description());
    return fail(Error{.code = "bad_toml",
                      .message = "not valid TOML: " + why,
                      .details = {{"cause", why}},
                      .line = static_cast<int>(error.source().begin.line)});
  }
}

}  // namespace sambiki
