#include "campaign/keepsakes_json.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "notation/limits.hpp"
#include "notation/scenario.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kLongestSentence = 1000;

int read_percent(const Field& field) { return field.integer(0, 100); }

/// A list that may be left out.
std::vector<Field> at_most(const Fields& fields, std::string_view key, std::size_t most) {
  const Field* list = fields.find(key);
  if (list == nullptr) return {};
  if (list->json().size() > most) list->refuse(error_of("save_damaged.list", {{"limit", most}}));
  return list->items();
}

Json mission_run_to_json(const MissionRun& run) {
  Json json = {
      {"won", run.won}, {"best", run.best}, {"bananas", run.bananas}, {"asked", run.asked}};
  if (!run.next) return json;
  json["next"] = {{"scenario", scenario_to_json(run.next->scenario)},
                  {"percent", run.next->percent},
                  {"bananas", run.next->bananas}};
  if (!run.next->caveat.empty()) json["next"]["caveat"] = text_to_json(run.next->caveat);
  return json;
}

KeptMission read_kept_mission(const Field& field) {
  const Fields fields =
      field.table(spellings(Keywords<4>{"scenario", "percent", "bananas", "caveat"}));
  const Field* caveat = fields.find("caveat");
  const Field& scenario = fields.need("scenario");
  KeptMission mission{read_scenario_field(scenario), read_percent(fields.need("percent")),
                      fields.need("bananas").integer(0, kMaxBananas),
                      caveat != nullptr ? read_text(*caveat, kLongestSentence) : Text{}};
  if (const auto playable = refereeable(mission.scenario); !playable) {
    scenario.refuse(playable.error());
  }
  // The tower puts its floor before the name.
  read_text(Field(text_to_json(mission.scenario.name), "name"), kMaxNameLength / 2);
  return mission;
}

MissionRun read_mission_run(const Field* field) {
  if (field == nullptr) return {};
  const Fields fields =
      field->table(spellings(Keywords<5>{"won", "best", "bananas", "asked", "next"}));
  MissionRun run{read_count(fields.need("won")), read_count(fields.need("best")),
                 fields.need("bananas").integer(0, kMaxBananas),
                 read_percent(fields.need("asked"))};
  if (const Field* next = fields.find("next")) run.next = read_kept_mission(*next);
  return run;
}

LoggedGame read_logged_game(const Field& field) {
  const Fields fields = field.table(
      spellings(Keywords<6>{"key", "time", "people", "unaided", "reviewed", "accuracy"}));
  LoggedGame game{.key = read_short(fields.need("key")),
                  .time = read_time(fields.need("time")),
                  .unaided = fields.need("unaided").boolean(),
                  .reviewed = fields.need("reviewed").boolean()};
  for (const Field& seat : at_most(fields, "people", kSeatCount)) {
    game.people.insert(*read_optional_seat(&seat));
  }
  if (const Field* accuracy = fields.find("accuracy")) game.accuracy = read_percent(*accuracy);
  return game;
}

LoggedFind read_logged_find(const Field& field) {
  const Fields fields = field.table(spellings(
      Keywords<8>{"key", "time", "event", "seat", "player", "scenario", "move", "points"}));
  return {read_short(fields.need("key")),
          read_time(fields.need("time")),
          read_count(fields.need("event")),
          *read_optional_seat(&fields.need("seat")),
          read_short(fields.need("player")),
          read_text(fields.need("scenario"), kLongestSentence),
          read_text(fields.need("move"), kLongestSentence),
          read_percent(fields.need("points"))};
}

}  // namespace

Json challenges_to_json(const Challenges& challenges) {
  Json json = {{"tower", mission_run_to_json(challenges.tower)},
               {"missions", mission_run_to_json(challenges.missions)}};
  for (const auto& [month, letters] : challenges.calendar.months()) {
    json["calendar"].push_back({{"month", month}, {"days", letters}});
  }
  for (const auto& [date, room] : challenges.begun) {
    json["begun"].push_back({{"date", date.text()}, {"room", room}});
  }
  for (const std::string& id : challenges.puzzles) json["puzzles"].push_back(id);
  return json;
}

Challenges read_challenges(const Field& field) {
  const Fields fields =
      field.table(spellings(Keywords<5>{"calendar", "begun", "tower", "missions", "puzzles"}));
  Challenges challenges{.tower = read_mission_run(fields.find("tower")),
                        .missions = read_mission_run(fields.find("missions"))};
  for (const Field& item : at_most(fields, "calendar", Calendar::kMostMonths)) {
    const Fields page = item.table(spellings(Keywords<2>{"month", "days"}));
    if (!challenges.calendar.restore(page.need("month").text(), page.need("days").text())) {
      item.refuse(error_of("save_damaged.month"));
    }
  }
  for (const Field& item : at_most(fields, "begun", kMostDaysBegun)) {
    const Fields begun = item.table(spellings(Keywords<2>{"date", "room"}));
    const Date date = checked(item, read_date(begun.need("date").text()));
    challenges.begun[date] = read_short(begun.need("room"));
  }
  for (const Field& id : at_most(fields, "puzzles", kMostPuzzlesSolved)) {
    challenges.puzzles.insert(read_short(id));
  }
  return challenges;
}

Json logbook_to_json(const Logbook& logbook) {
  Json json = Json::object();
  for (const LoggedGame& game : logbook.games) {
    Json entry = {{"key", game.key},
                  {"time", game.time},
                  {"unaided", game.unaided},
                  {"reviewed", game.reviewed}};
    for (const Seat seat : kSeats) {
      if (game.people.contains(seat)) entry["people"].push_back(index(seat));
    }
    if (game.accuracy) entry["accuracy"] = *game.accuracy;
    json["games"].push_back(entry);
  }
  for (const LoggedFind& find : logbook.finds) {
    json["finds"].push_back({{"key", find.key},
                             {"time", find.time},
                             {"event", find.event},
                             {"seat", index(find.seat)},
                             {"player", find.player},
                             {"scenario", text_to_json(find.scenario)},
                             {"move", text_to_json(find.move)},
                             {"points", find.points}});
  }
  return json;
}

Logbook read_logbook(const Field& field) {
  const Fields fields = field.table(spellings(Keywords<2>{"games", "finds"}));
  Logbook logbook;
  for (const Field& game : at_most(fields, "games", kMostLoggedGames)) {
    logbook.games.push_back(read_logged_game(game));
  }
  for (const Field& find : at_most(fields, "finds", kMostFinds)) {
    logbook.finds.push_back(read_logged_find(find));
  }
  return logbook;
}

}  // namespace sambiki
