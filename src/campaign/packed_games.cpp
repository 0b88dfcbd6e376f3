#include "campaign/packed_games.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "notation/record.hpp"

namespace sambiki {
namespace {

constexpr Keywords<6> kSharedColumns = {"campaign", "mode", "scenario", "name", "follows", "names"};

/// A record's text is its scenario, and from here on its play, which has no capitals of its own.
constexpr std::string_view kPlayBegins = R"(,"first":)";
constexpr std::array<std::pair<char, std::string_view>, 9> kShorthand = {{
    {'F', kPlayBegins},
    {'B', R"(,"bananas":)"},
    {'D', R"(,"events":[{"deal":[")"},
    {'A', R"("]},{"roll":[")"},
    {'R', R"("},{"roll":[")"},
    {'T', R"("]},{"seat":)"},
    {'S', R"("},{"seat":)"},
    {'P', R"(,"play":")"},
    {'H', R"(",")"},
}};

// A record is read in its two halves, each beside a blank other, so that a scenario is read once
// however many rows name it.
constexpr std::string_view kBlankScenario =
    R"({"format":1,"scenario":{"format":1,"name":"-","goal":[{"who":"team","at_least":1}]})";
constexpr std::string_view kBlankPlay = R"(,"first":0,"bananas":0,"events":[]})";

bool is_shared_column(std::string_view key) {
  return std::count(kSharedColumns.begin(), kSharedColumns.end(), key) > 0;
}

/// A game counts for at least this much, which bounds the number of rows.
std::size_t stored_size(const Json& table, const std::string& record) {
  constexpr std::size_t kLeast = 2048;
  return std::max(kLeast, write_json(table).size() + record.size());
}

std::string in_shorthand(std::string_view play) {
  std::string text;
  while (!play.empty()) {
    const auto found = std::find_if(kShorthand.begin(), kShorthand.end(), [&](const auto& sign) {
      return play.starts_with(sign.second);
    });
    text += found != kShorthand.end() ? found->first : play.front();
    play.remove_prefix(found != kShorthand.end() ? found->second.size() : 1);
  }
  return text;
}

/// It stops once past what any record may be.
std::string in_longhand(std::string_view text) {
  std::string play;
  for (const char letter : text) {
    if (play.size() > kMaxJsonBytes) break;
    const auto found = std::find_if(kShorthand.begin(), kShorthand.end(),
                                    [&](const auto& sign) { return sign.first == letter; });
    play += found != kShorthand.end() ? found->second : std::string_view(&letter, 1);
  }
  return play;
}

std::pair<std::string, std::string> record_halves(const std::string& record) {
  const std::size_t cut = record.rfind(kPlayBegins);
  return {record.substr(0, cut), record.substr(cut)};
}

/// The two halves as we write them, if they read as a record.
std::pair<std::string, std::string> read_halves(const Field& field, std::string_view scenario,
                                                std::string_view play) {
  const auto record = parse_utf8_json(std::string(scenario).append(play));
  return record_halves(record_to_text(checked(field, record.and_then(record_from_json))));
}

template <typename Keys>
Json row_of(const Json& table, const Keys& keys) {
  Json row = Json::array();
  for (const std::string_view key : keys) row.push_back(table.value(std::string(key), Json()));
  return row;
}

template <typename Keys>
Json table_of(const Json& row, const Keys& keys) {
  Json table = Json::object();
  for (std::size_t at = 0; at < keys.size(); ++at) {
    if (!row[at].is_null()) table[std::string(keys[at])] = row[at];
  }
  return table;
}

std::vector<Field> cells_of(const Field& row, std::size_t count) {
  if (!row.json().is_array() || row.json().size() != count) {
    row.refuse(error_of("save_damaged.row", {{"cells", count}}));
  }
  return row.items();
}

/// `text` the first time, and from then on its number.
std::string written_once(std::map<std::string, std::size_t>& known, const std::string& text) {
  const auto [entry, is_new] = known.try_emplace(text, known.size());
  return is_new ? text : std::to_string(entry->second);
}

/// The place in `known` of what `cell` names by number, or else spells out for `read`.
template <typename Read>
std::size_t read_once(std::deque<std::string>& known, const Field& cell, Read read) {
  if (!cell.json().is_number()) {
    known.push_back(read());
    return known.size() - 1;
  }
  const auto place = static_cast<std::size_t>(cell.integer(0, INT32_MAX));
  if (place >= known.size()) cell.refuse(error_of("save_damaged.number"));
  return place;
}

}  // namespace

std::string GamePacker::row(const PastGame& past) {
  Json table = past_game_to_json(past);
  stored_bytes_ += stored_size(table, past.game.record);
  if (past.run_before) table["run_before"] = row_of(table["run_before"], kRunKeys);

  JsonWriter out;
  out.begin_array();
  for (const std::string_view key : kPastGameKeys) {
    if (key == "record") continue;
    const std::string text = write_json(table[std::string(key)]);
    out.raw(is_shared_column(key) ? written_once(values_, text) : text);
  }
  if (past.game.record.empty()) return out.value(nullptr).end_array().take();
  auto [scenario, play] = record_halves(past.game.record);
  std::erase(play, ' ');
  out.begin_array().raw(written_once(scenarios_, scenario + "}")).value(in_shorthand(play));
  return out.end_array().end_array().take();
}

PastGame PackedGames::add(const Field& row) {
  const std::vector<Field> cells = cells_of(row, kPastGameKeys.size());
  Json kept = Json::array();
  for (const std::string_view key : kPastGameKeys) {
    const Field& cell = cells[kept.size()];
    if (is_shared_column(key)) {
      kept.push_back(read_once(values_, cell, [&] { return write_json(cell.json()); }));
    } else if (key == "record" && !cell.json().is_null()) {
      const std::vector<Field> halves = cells_of(cell, 2);
      const std::size_t scenario = read_once(scenarios_, halves[0], [&] {
        std::string opened = write_json(halves[0].json());
        opened.pop_back();
        return read_halves(halves[0], opened, kBlankPlay).first;
      });
      const std::string play =
          read_halves(halves[1], kBlankScenario, in_longhand(halves[1].text())).second;
      if (play.size() > kMaxJsonBytes) cell.refuse(too_large(kMaxJsonBytes));
      kept.push_back({scenario, in_shorthand(play)});
    } else {
      if (key == "run_before" && !cell.json().is_null()) cells_of(cell, kRunKeys.size());
      kept.push_back(cell.json());
    }
  }
  const Json table = table_in(kept);
  PastGame past =
      read_past_game(Field(table, "games", nullptr, "/games/" + std::to_string(size())));
  past.game.record = record_in(kept);
  stored_bytes_ += stored_size(table, past.game.record);
  rows_.push_back(write_json(kept));
  rows_.back().shrink_to_fit();
  return past;
}

PastGame PackedGames::at(std::size_t place) const {
  const Json row = Json::parse(rows_.at(place));
  const Json table = table_in(row);
  PastGame past = read_past_game(Field(table, "games"));
  past.game.record = record_in(row);
  return past;
}

Json PackedGames::table_in(const Json& row) const {
  Json table = table_of(row, kPastGameKeys);
  table.erase("record");
  for (const std::string_view key : kSharedColumns) {
    Json& cell = table[std::string(key)];
    cell = Json::parse(values_[cell.get<std::size_t>()]);
  }
  if (table.contains("run_before")) table["run_before"] = table_of(table["run_before"], kRunKeys);
  return table;
}

std::string PackedGames::record_in(const Json& row) const {
  const Json& halves = row.back();
  if (halves.is_null()) return "";
  return scenarios_[halves[0].get<std::size_t>()] + in_longhand(halves[1].get<std::string>());
}

}  // namespace sambiki
