#include "service/http/message.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "notation/json.hpp"

namespace sambiki {

std::string_view Request::path() const {
  return std::string_view(target).substr(0, target.find('?'));
}

std::optional<std::string_view> Request::query(std::string_view name) const {
  std::string_view rest = std::string_view(target).substr(path().size());
  while (!rest.empty()) {
    rest.remove_prefix(1);
    const std::string_view pair = rest.substr(0, rest.find('&'));
    rest.remove_prefix(pair.size());
    if (pair.substr(0, pair.find('=')) == name) {
      return pair.substr(std::min(pair.size(), name.size() + 1));
    }
  }
  return std::nullopt;
}

Language Request::language() const {
  return find_language(query("lang").value_or("")).value_or(Language::english);
}

Result<Json> json_body(const Request& request) {
  if (request.body.empty()) return Json::object();
  auto body = parse_utf8_json(request.body);
  if (body && !body->is_object()) return fail("bad_request.object");
  return body;
}

}  // namespace sambiki
