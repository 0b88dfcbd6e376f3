#include "campaign/group_json.hpp"

#include <cstddef>
#include <cstdint>
#include <set>

#include <nlohmann/json.hpp>

#include "campaign/keepsakes_json.hpp"
#include "campaign/stars.hpp"
#include "notation/record.hpp"
#include "notation/scenario.hpp"

namespace sambiki {
namespace {

/// Beyond any real count, and far enough from the end of `int` that adding to one is safe.
constexpr int kLargestCount = 1'000'000'000;
/// The end of the year 9999.
constexpr double kLatestTime = 253'402'300'799;
constexpr std::size_t kLongestWord = 1024;

constexpr Keywords<11> kGroupKeys = {"id",        "name",       "players", "mode",
                                     "plays_own", "first",      "rolls",   "standings",
                                     "games",     "challenges", "logbook"};
constexpr Keywords<6> kKnownKeys = {"key", "file", "title", "rules", "first_rules", "gone"};

int read_points(const Field& field) { return field.integer(-kLargestCount, kLargestCount); }

std::array<std::string, 3> read_three_names(const Field& field) {
  const std::vector<Field> names = field.items();
  if (names.size() != kSeatCount) field.refuse(error_of("bad_request.names"));
  return {read_short(names[0]), read_short(names[1]), read_short(names[2])};
}

Json run_to_json(const CampaignRun& run) {
  Json json = {{"cleared", run.cleared},        {"cleared_number", run.cleared_number},
               {"bananas", run.bananas},        {"points", run.points},
               {"streak", run.streak},          {"best_streak", run.best_streak},
               {"best_points", run.best_points}};
  if (!run.passed.empty()) json["passed"] = run.passed;
  if (run.fresh_starts > 0) json["fresh_starts"] = run.fresh_starts;
  return json;
}

CampaignRun read_run(const Field& field) {
  const Fields fields = field.table(spellings(kRunKeys));
  CampaignRun run{.cleared = read_short(fields.need("cleared")),
                  .cleared_number = read_count(fields.need("cleared_number")),
                  .bananas = fields.need("bananas").integer(0, kMaxBananas),
                  .points = read_points(fields.need("points")),
                  .streak = read_count(fields.need("streak")),
                  .best_streak = read_count(fields.need("best_streak")),
                  .best_points = read_points(fields.need("best_points"))};
  if (const Field* passed = fields.find("passed")) {
    for (const Field& key : passed->items()) run.passed.push_back(read_short(key));
  }
  if (const Field* starts = fields.find("fresh_starts")) run.fresh_starts = read_count(*starts);
  return run;
}

Json known_to_json(const KnownScenario& known) {
  return {{"key", known.key},
          {"file", known.file},
          {"title", known.title},
          {"rules", known.rules},
          {"first_rules", known.first_rules},
          {"gone", known.gone}};
}

std::vector<KnownScenario> read_known(const Field& list) {
  std::vector<KnownScenario> scenarios;
  std::set<std::string> keys;
  for (const Field& field : list.items()) {
    const Fields fields = field.table(spellings(kKnownKeys));
    const auto text = [&](std::string_view key) { return read_short(fields.need(key)); };
    if (text("key").empty() || !keys.insert(text("key")).second) {
      field.refuse(error_of("duplicate_key.scenario"));
    }
    scenarios.push_back({text("key"), text("file"), text("title"), text("rules"),
                         text("first_rules"), fields.need("gone").boolean()});
  }
  return scenarios;
}

Json standing_to_json(const std::string& campaign, const CampaignStanding& standing) {
  Json json = {{"campaign", campaign}, {"runs", Json::object()}, {"tallies", Json::array()}};
  for (const auto& [mode, run] : standing.runs) json["runs"][mode_word(mode)] = run_to_json(run);
  for (const auto& [key, tally] : standing.tallies) {
    json["tallies"].push_back({{"scenario", key}, {"wins", tally.wins}, {"losses", tally.losses}});
    if (standing.stars(key) > 1) json["tallies"].back()["stars"] = standing.stars(key);
  }
  for (const KnownScenario& known : standing.scenarios) {
    json["scenarios"].push_back(known_to_json(known));
  }
  return json;
}

void read_standing(const Field& field, Group& group) {
  const Fields fields =
      field.table(spellings(Keywords<4>{"campaign", "runs", "tallies", "scenarios"}));
  CampaignStanding standing;
  const Fields runs = fields.need("runs").table(spellings(keywords(Mode{})));
  for (const Mode mode : kModes) {
    const Field* run = runs.find(mode_word(mode));
    if (run == nullptr) continue;
    if (!continues(mode)) run->refuse(error_of("bad_mode"));
    standing.runs[mode] = read_run(*run);
  }
  if (const Field* known = fields.find("scenarios")) standing.scenarios = read_known(*known);
  for (const Field& item : fields.need("tallies").items()) {
    const Fields tally = item.table(spellings(Keywords<4>{"scenario", "wins", "losses", "stars"}));
    const WinsAndLosses counts{read_count(tally.need("wins")), read_count(tally.need("losses"))};
    if (!standing.tallies.emplace(read_short(tally.need("scenario")), counts).second) {
      item.refuse(error_of("duplicate_key.scenario"));
    }
    if (const Field* stars = tally.find("stars")) {
      standing.more_stars[tally.need("scenario").text()] =
          stars->integer(kUnaidedStars, kAccurateStars);
    }
  }
  if (!group.standings.emplace(read_short(fields.need("campaign")), std::move(standing)).second) {
    field.refuse(error_of("duplicate_key.campaign"));
  }
}

Json rolls_to_json(const std::optional<RollCounts>& rolls) {
  Json json;
  for (std::size_t pose = 0; rolls && pose < rolls->size(); ++pose) {
    json[keywords(Pose{}).at(pose)] = rolls->at(pose);
  }
  return json;
}

GameSlot read_slot(const Fields& fields) {
  const Field* edition = fields.find("edition");
  return {.campaign = read_short(fields.need("campaign")),
          .mode = fields.need("mode").word<Mode>(),
          .scenario = read_short(fields.need("scenario")),
          .number = fields.need("number").integer(1, kLargestCount),
          .name = read_text(fields.need("name"), kMaxNameLength),
          .bananas = fields.need("bananas").integer(0, kMaxBananas),
          .follows = read_short(fields.need("follows")),
          .new_run = fields.need("new_run").boolean(),
          .edition = edition != nullptr ? read_short(*edition) : ""};
}

}  // namespace

int read_count(const Field& field) { return field.integer(0, kLargestCount); }

const std::string& read_short(const Field& field) {
  if (field.text().size() > kLongestWord) {
    field.refuse(error_of("too_long", {{"key", field.name()}}));
  }
  return field.text();
}

std::int64_t read_time(const Field& field) {
  const double seconds = field.number();
  if (seconds < 0 || seconds > kLatestTime) {
    field.refuse(error_of("bad_time"));
  }
  return static_cast<std::int64_t>(seconds);
}

Error as_damaged_save(const Error& cause) {
  const auto path = cause.details.find("path");
  const bool placed = path != cause.details.end() && !path->second.empty();
  const Text why =
      placed ? phrase("faults:place.path", {{"path", path->second}, {"fault", cause.text}})
             : cause.text;
  return error_of("save_damaged", {{"cause", why}});
}

Json seat_or_null(std::optional<Seat> seat) { return seat ? Json(index(*seat)) : Json(); }

std::optional<Seat> read_optional_seat(const Field* field) {
  if (field == nullptr) return std::nullopt;
  return static_cast<Seat>(field->integer(0, kSeatCount - 1));
}

std::optional<RollCounts> read_rolls(const Field* field) {
  if (field == nullptr) return std::nullopt;
  const Fields counts = field->table(spellings(keywords(Pose{}), synonyms(Pose{})));
  RollCounts rolls{};
  for (std::size_t pose = 0; pose < rolls.size(); ++pose) {
    rolls.at(pose) = counts.need(keywords(Pose{}).at(pose)).integer(0, kMaxRollCount);
  }
  if (rolls == RollCounts{}) field->refuse(error_of("no_rolls"));
  return rolls;
}

std::array<std::string, 3> read_players(const Field& field) {
  std::array<std::string, 3> players = read_three_names(field);
  for (std::string& name : players) {
    if (!name.empty()) name = checked(field, stored_name(name));
  }
  return players;
}

Json group_to_json(const Group& group) {
  Json standings = Json::array();
  for (const auto& [id, standing] : group.standings) {
    standings.push_back(standing_to_json(id, standing));
  }
  Json json = {{"id", group.id},
               {"name", group.name},
               {"players", group.players},
               {"mode", mode_word(group.mode)},
               {"plays_own", group.plays_own},
               {"first", seat_or_null(group.first)},
               {"rolls", rolls_to_json(group.rolls)},
               {"standings", std::move(standings)},
               {"games", group.games}};
  if (group.challenges != Challenges{}) json["challenges"] = challenges_to_json(group.challenges);
  if (group.logbook != Logbook{}) json["logbook"] = logbook_to_json(group.logbook);
  return json;
}

Group read_group(const Field& field) {
  const Fields fields = field.table(spellings(kGroupKeys));
  const Field& name = fields.need("name");
  Group group{.id = read_short(fields.need("id")),
              .name = checked(name, stored_name(name.text())),
              .players = read_players(fields.need("players")),
              .mode = fields.need("mode").word<Mode>(),
              .plays_own = fields.need("plays_own").boolean(),
              .first = read_optional_seat(fields.find("first")),
              .rolls = read_rolls(fields.find("rolls")),
              .games = read_count(fields.need("games"))};
  for (const Field& standing : fields.need("standings").items()) read_standing(standing, group);
  if (const Field* kept = fields.find("challenges")) group.challenges = read_challenges(*kept);
  if (const Field* kept = fields.find("logbook")) group.logbook = read_logbook(*kept);
  return group;
}

Json slot_to_json(const GameSlot& slot) {
  Json json = {{"campaign", slot.campaign},       {"mode", mode_word(slot.mode)},
               {"scenario", slot.scenario},       {"number", slot.number},
               {"name", text_to_json(slot.name)}, {"bananas", slot.bananas},
               {"follows", slot.follows},         {"new_run", slot.new_run}};
  if (!slot.edition.empty()) json["edition"] = slot.edition;
  return json;
}

Result<GameSlot> slot_from_json(const Json& json) {
  return read_saved(
      json, [](const Field& field) { return read_slot(field.table(spellings(kPastGameKeys))); });
}

Json past_game_to_json(const PastGame& past) {
  const FinishedGame& game = past.game;
  Json json = slot_to_json(game.slot);
  json.update(Json{{"serial", past.serial},
                   {"key", game.key},
                   {"time", game.time},
                   {"names", game.names},
                   {"won", game.won},
                   {"bananas_left", game.bananas_left},
                   {"last_winner", seat_or_null(game.last_winner)},
                   {"on_scorepad", past.on_scorepad},
                   {"points", past.points ? Json(*past.points) : Json()},
                   {"run_before", past.run_before ? run_to_json(*past.run_before) : Json()},
                   {"first_before", seat_or_null(past.first_before)}});
  return json;
}

std::string past_game_with_record(const PastGame& past) {
  // The record is JSON text already, and parsing it again would be most of the cost of an export.
  std::string text = write_json(past_game_to_json(past));
  text.pop_back();
  return text + ",\"record\":" + (past.game.record.empty() ? "null" : past.game.record) + "}";
}

PastGame read_past_game(const Field& field) {
  const Fields fields = field.table(spellings(kPastGameKeys));
  PastGame past{.game = {.key = fields.need("key").text(),
                         .slot = read_slot(fields),
                         .won = fields.need("won").boolean(),
                         .bananas_left = fields.need("bananas_left").integer(0, kMaxBananas),
                         .last_winner = read_optional_seat(fields.find("last_winner")),
                         .time = read_time(fields.need("time")),
                         .names = read_three_names(fields.need("names"))},
                .serial = read_count(fields.need("serial")),
                .on_scorepad = fields.need("on_scorepad").boolean(),
                .first_before = read_optional_seat(fields.find("first_before"))};
  if (const Field* points = fields.find("points")) past.points = read_points(*points);
  if (const Field* run = fields.find("run_before")) past.run_before = read_run(*run);
  if (const Field* record = fields.find("record")) {
    past.game.record = checked(*record, record_from_json(record->json()).map(record_to_text));
  }
  if (past.run_before && !continues(past.game.slot.mode)) {
    field.refuse(error_of("bad_mode"));
  }
  if (const auto sound = check_game(past.game); !sound) {
    field.refuse(sound.error());
  }
  return past;
}

}  // namespace sambiki
