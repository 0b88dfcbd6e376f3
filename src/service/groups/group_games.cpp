#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "core/try.hpp"
#include "notation/scenario.hpp"
#include "present/briefing.hpp"
#include "service/groups/group_handlers.hpp"

namespace sambiki {
namespace {

constexpr int kUsualGamesPerPage = 20;
constexpr int kMostGamesPerPage = 100;
constexpr int kAnyNumber = std::numeric_limits<int>::max();

Result<std::optional<int>> positive_query(const Request& request, std::string_view name) {
  const auto text = request.query(name);
  if (!text) return std::nullopt;
  int number = 0;
  const char* end = text->data() + text->size();
  if (std::from_chars(text->data(), end, number).ptr != end || number < 1) {
    return fail("bad_request.number", {{"key", name}});
  }
  return number;
}

/// What the scorepad reports.
struct ScorepadEntry {
  std::string key;
  Mode mode;
  int number;
  bool won;
  int bananas_spent;
  std::optional<Seat> last_winner;
};

Result<ScorepadEntry> read_scorepad_entry(const Json& body) {
  return attempt([&] {
    const Fields fields = Field(body, "the body")
                              .table(spellings(Keywords<6>{"key", "mode", "scenario", "won",
                                                           "bananas_spent", "last_winner"}));
    return ScorepadEntry{.key = fields.need("key").text(),
                         .mode = fields.need("mode").word<Mode>(),
                         .number = fields.need("scenario").integer(1, kAnyNumber),
                         .won = fields.need("won").boolean(),
                         .bananas_spent = fields.need("bananas_spent").integer(0, kMaxBananas),
                         .last_winner = read_optional_seat(fields.find("last_winner"))};
  });
}

Result<void> count_scorepad_entry(const GroupCall& call, const ScorepadEntry& entry) {
  GroupStore& store = call.groups.store();
  // First, since a retry finds the group moved on by the entry itself.
  const auto counted = store.game(call.group.id, entry.key);
  SAMBIKI_TRY(counted);
  if (counted->has_value()) return {};

  const auto next = call.groups.next(call.group.id, entry.mode, entry.number);
  SAMBIKI_TRY(next);
  if (next->slot.number != entry.number) {
    return fail("stale_game.group", {{"now", next->slot.number}, {"given", entry.number}});
  }
  auto game = scorepad_game(*next, entry.key, entry.won, entry.bananas_spent);
  SAMBIKI_TRY(game);
  game->last_winner = entry.last_winner;
  game->time = call.time;
  game->names = call.group.players;
  SAMBIKI_TRY(call.groups.count(call.group.id, *game));
  return {};
}

}  // namespace

Result<Response> get_next_game(const GroupCall& call) {
  const auto mode = mode_from_word(call.request.query("mode").value_or(mode_word(call.group.mode)));
  if (!mode)
    return fail("bad_request.mode", {{"modes", fmt::to_string(fmt::join(keywords(Mode{}), ", "))}});
  const auto chosen = positive_query(call.request, "scenario");
  SAMBIKI_TRY(chosen);
  return call.groups.next(call.group.id, *mode, *chosen).map([&](const NextGame& next) {
    JsonWriter out(call.request.language());
    out.begin_object().field("mode", mode_word(next.slot.mode)).field("number", next.slot.number);
    out.field("new_run", next.slot.new_run).field("bananas", next.slot.bananas);
    out.field("spendable", spendable_bananas(next)).field("first", next.first);
    write_scenario(out.key("scenario"), next.scenario);
    write_briefing(out.key("briefing"), next.scenario);
    return Response{.body = out.end_object().take()};
  });
}

Result<Response> start_group_over(const GroupCall& call) {
  const auto body = json_body(call.request);
  SAMBIKI_TRY(body);
  const auto mode =
      attempt([&] { return Field(*body, "the body").table({{"mode"}}).need("mode").word<Mode>(); });
  SAMBIKI_TRY(mode);
  const auto campaign = call.groups.campaign(call.group);
  SAMBIKI_TRY(campaign);
  return group_response(call, call.groups.store().update(call.group.id, [&](Group& group) {
    start_over(group, campaign->id, *mode);
    return Result<void>();
  }));
}

Result<Response> list_past_games(const GroupCall& call) {
  const auto before = positive_query(call.request, "before");
  SAMBIKI_TRY(before);
  const auto limit = positive_query(call.request, "limit");
  SAMBIKI_TRY(limit);
  const auto page =
      call.groups.store().games(call.group.id, before->value_or(kAnyNumber),
                                std::min(limit->value_or(kUsualGamesPerPage), kMostGamesPerPage));
  SAMBIKI_TRY(page);

  JsonWriter out;
  out.begin_object().field("total", call.group.games).key("games").begin_array();
  for (const PastGame& past : *page) out.raw(write_json(past_game_to_json(past)));
  const bool more = !page->empty() && page->back().serial > 1;
  out.end_array().field("before", more ? std::optional(page->back().serial) : std::nullopt);
  return Response{.body = out.end_object().take()};
}

Result<Response> get_past_game(const GroupCall& call) {
  const auto found = call.groups.store().game(call.group.id, call.request.params.at(1));
  SAMBIKI_TRY(found);
  const std::optional<PastGame>& past = *found;
  if (!past) return fail("no_such_game.group");
  return Response{.body = past_game_with_record(*past)};
}

Result<Response> score_game(const GroupCall& call) {
  const auto entry = json_body(call.request).and_then(read_scorepad_entry);
  SAMBIKI_TRY(entry);
  GroupStore& store = call.groups.store();
  SAMBIKI_TRY(store.atomically([&] { return count_scorepad_entry(call, *entry); }));
  return group_response(call, store.group(call.group.id));
}

Result<Response> undo_scored_game(const GroupCall& call) {
  return group_response(call, call.groups.store().undo(call.group.id, call.request.params.at(1)));
}

}  // namespace sambiki
