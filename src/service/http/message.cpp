#include "service/http/message.hpp"

#include <algorithm>
#include <initializer_list>

#include <nlohmann/json.hpp>

#include "notation/json.hpp"

namespace sambiki {
namespace {

int status_of(std::string_view code) {
  const auto among = [&](std::initializer_list<std::string_view> codes) {
    return std::find(codes.begin(), codes.end(), code) != codes.end();
  };
  if (among({"bad_json", "bad_request"})) return 400;
  if (among({"token_required", "bad_token", "bad_secret"})) return 401;
  if (among({"not_your_turn", "not_host", "claim_pending", "bad_origin", "bad_host"})) return 403;
  if (among({"no_such_route", "no_such_room", "no_such_game", "no_such_group", "no_such_report",
             "no_such_own_scenario"}))
    return 404;
  if (among({"method_not_allowed"})) return 405;
  if (among({"room_full", "seat_taken", "seat_empty", "not_away", "no_such_claim", "stale_turn",
             "stale_game", "not_playing", "not_over", "game_in_progress", "not_doomed",
             "group_decides", "cannot_undo", "name_taken", "seat_claimed", "sharing_fixed",
             "port_busy", "cannot_listen"})) {
    return 409;
  }
  if (among({"too_large"})) return 413;
  if (among({"upgrade_required"})) return 426;
  if (among({"too_many_requests", "too_many_guesses", "too_many_rooms", "busy"})) return 429;
  if (among({"headers_too_large"})) return 431;
  if (among({"fault"})) return 500;
  if (among({"cannot_save", "data_unwritable"})) return 507;
  return 422;
}

}  // namespace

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

Response json_response(const Json& body, int status) { return {status, write_json(body)}; }

Response refusal(const Error& error) {
  // A fault at some event of an uploaded record is the record's, whatever rule it names.
  const bool in_record = error.details.contains("event");
  return json_response(error_to_json(error), in_record ? 422 : status_of(error.code));
}

Result<Json> json_body(const Request& request) {
  if (request.body.empty()) return Json::object();
  auto body = parse_utf8_json(request.body);
  if (body && !body->is_object()) return fail("bad_request", "The body must be a JSON object.");
  return body;
}

}  // namespace sambiki
