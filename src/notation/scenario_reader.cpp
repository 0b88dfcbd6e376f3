#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "notation/field.hpp"
#include "notation/keywords.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr Keywords<7> kScenarioKeys = {"format", "name", "story", "bananas",
                                       "table",  "odds", "goal"};
constexpr Keywords<9> kTableKeys = {"open", "open_colours", "blind",    "deaf",   "mute",
                                    "box",  "signals",      "inverted", "no_lead"};
constexpr Keywords<12> kGoalKeys = {"who",     "count",     "rounds",     "colour",
                                    "pose",    "trump",     "exactly",    "at_least",
                                    "at_most", "more_than", "fewer_than", "order"};

/// A key that came with format 2.
const Field* find_newer(const Fields& fields, std::string_view key, int format) {
  const Field* field = fields.find(key);
  if (field != nullptr && format < 2) field->refuse(error_of("needs_format_2", {{"key", key}}));
  return field;
}

BananaRules read_bananas(const Field& field) {
  const Fields fields = field.table(spellings(Keywords<2>{"uses", "limit"}));
  BananaRules rules;
  if (const Field* uses = fields.find("uses")) rules.uses = uses->words<BananaUses>();
  if (const Field* limit = fields.find("limit")) rules.limit = limit->integer(0, kMaxBananas);
  return rules;
}

TableRules read_table_rules(const Field& field, int format) {
  const Fields fields = field.table(spellings(kTableKeys));
  TableRules rules;
  for (const Trait& trait : kTraits) {
    if (const Field* places = fields.find(trait.key))
      rules.*trait.places = places->words<PlaceSet>();
  }
  if (const Field* signals = fields.find("signals")) rules.signals = signals->boolean();
  if (const Field* inverted = fields.find("inverted")) rules.inverted = inverted->boolean();
  if (const Field* banned = find_newer(fields, "no_lead", format)) {
    rules.plays.no_lead = banned->words<ColourSet>();
    if (rules.plays.no_lead.empty() || rules.plays.no_lead.full())
      banned->refuse(error_of("bad_no_lead"));
  }
  return rules;
}

Odds read_odds(const Field& field) {
  const Fields fields = field.table(spellings(keywords(Pose{}), synonyms(Pose{})));
  Odds odds;
  double sum = 0;
  for (const Pose pose : kPoses) {
    const Field& weight = fields.need(keyword(pose));
    if (weight.number() < 0) {
      weight.refuse(error_of("bad_odds.negative", {{"pose", keyword(pose)}}));
    }
    odds.weights[pose] = std::abs(weight.number());  // so that -0.0 is written back as 0
    sum += odds.weights[pose];
  }
  if (!std::isnormal(sum)) {
    field.refuse(error_of("bad_odds.sum"));
  }
  return odds;
}

/// An empty filter would match nothing, which is never what its author meant.
const Field* find_list(const Fields& fields, std::string_view key) {
  const Field* field = fields.find(key);
  if (field != nullptr && field->items().empty()) {
    field->refuse(error_of("empty_list", {{"key", key}}));
  }
  return field;
}

void read_filters(const Fields& fields, Goal& goal) {
  if (const Field* rounds = find_list(fields, "rounds")) {
    goal.rounds = {};
    for (const Field& round : rounds->items()) goal.rounds.insert(round.integer(1, kRounds) - 1);
  }
  if (const Field* colour = find_list(fields, "colour")) goal.colours = colour->words<ColourSet>();
  if (const Field* pose = find_list(fields, "pose")) goal.poses = pose->words<PoseSet>();
  if (const Field* trump = fields.find("trump")) goal.trump = trump->boolean();
}

void read_exactly(const Field& field, Goal& goal) {
  const bool is_word =
      field.json().is_string() && field.text().find_first_of("0123456789") == std::string::npos;
  if (!is_word && fold_keyword(field.unquoted()) != "bid") {
    goal.exactly = field.integer(0, kMaxBound);
    return;
  }
  if (fold_keyword(field.text()) != "bid") {
    const std::string word = excerpt(field.text());
    field.refuse(error_of("unknown_word.exactly", {{"word", word}, {"nearest", "bid"}}));
  }
  if (goal.who == Who::any || goal.who == Who::team) {
    field.refuse(error_of("bid_needs_player", {{"who", keyword(goal.who)}}));
  }
  goal.exactly_bid = true;
}

PlaceSet read_rivals(const Fields& fields, std::string_view key, Who who) {
  const Field* field = find_list(fields, key);
  if (field == nullptr) return {};
  const auto rivals = field->words<PlaceSet>();
  const std::optional<Place> place = place_of(who);
  if (!place) {
    field->refuse(error_of("comparison_needs_place", {{"key", key}, {"who", keyword(who)}}));
  }
  if (rivals.contains(*place)) {
    field->refuse(error_of("compares_with_itself", {{"key", key}, {"who", keyword(who)}}));
  }
  return rivals;
}

void read_order(const Field& field, Goal& goal) {
  goal.order = field.integer(1, kMaxOrder);
  if (goal.at_least.value_or(0) == 0 || goal.exactly || goal.exactly_bid || goal.at_most ||
      !(goal.more_than | goal.fewer_than).empty()) {
    field.refuse(error_of("bad_order"));
  }
}

Goal read_goal(const Field& field, int format) {
  const Fields fields = field.table(spellings(kGoalKeys));
  Goal goal;
  goal.who = fields.need("who").word<Who>();
  if (const Field* count = fields.find("count")) goal.count = count->word<Count>();
  read_filters(fields, goal);
  if (const Field* exactly = fields.find("exactly")) read_exactly(*exactly, goal);
  if (const Field* least = fields.find("at_least")) goal.at_least = least->integer(0, kMaxBound);
  if (const Field* most = fields.find("at_most")) goal.at_most = most->integer(0, kMaxBound);
  goal.more_than = read_rivals(fields, "more_than", goal.who);
  goal.fewer_than = read_rivals(fields, "fewer_than", goal.who);
  if (!goal.exactly && !goal.exactly_bid && !goal.at_least && !goal.at_most &&
      (goal.more_than | goal.fewer_than).empty()) {
    field.refuse(error_of("no_bound"));
  }
  if (const Field* order = find_newer(fields, "order", format)) read_order(*order, goal);
  return goal;
}

std::vector<Goal> read_goals(const Field& scenario, const Field* field, int format) {
  const std::vector<Field> items = field != nullptr ? field->items() : std::vector<Field>();
  if (items.empty()) scenario.refuse(error_of("no_goals"));
  if (items.size() > kMaxGoals) {
    items[kMaxGoals].refuse(error_of("too_many_goals", {{"limit", kMaxGoals}}));
  }
  std::vector<Goal> goals;
  int ordered = 0;
  for (const Field& item : items) {
    try {
      goals.push_back(read_goal(item, format));
      if (goals.back().order && ++ordered > kMaxOrderedGoals) {
        item.refuse(error_of("too_many_ordered_goals", {{"limit", kMaxOrderedGoals}}));
      }
    } catch (Misread& misread) {
      const std::string number = std::to_string(goals.size() + 1);
      misread.error.details["goal"] = number;
      if (misread.error.line == 0) {
        misread.error = reworded(
            misread.error,
            phrase("faults:place.goal", {{"goal", number}, {"fault", misread.error.text}}));
      }
      throw;
    }
  }
  return goals;
}

Result<Scenario> read_scenario_bytes(std::string_view bytes) {
  if (bytes.size() > kMaxScenarioBytes) return fail(too_large(kMaxScenarioBytes));
  const Result<std::string> text = decode_text(bytes);
  if (!text) return fail(text.error());
  const std::size_t start = text->find_first_not_of(" \t\n");
  if (start == std::string::npos) return fail("empty.file");
  if (text->starts_with("{\\rtf")) {
    return fail("not_text.document");
  }
  LineMap lines;
  const Result<Json> tree = (*text)[start] == '{' ? parse_json_text(*text, kMaxDepth, &lines)
                                                  : parse_toml_text(*text, lines);
  if (!tree) return fail(tree.error());
  return attempt([&] { return read_scenario_field(Field(*tree, "the scenario", &lines)); });
}

}  // namespace

Scenario read_scenario_field(const Field& field) {
  const int format = check_format(field, kNewestScenarioFormat);
  const Fields fields = field.table(spellings(kScenarioKeys));
  fields.need("format");
  Scenario scenario;
  scenario.name = read_text(fields.need("name"), kMaxNameLength);
  if (scenario.name.empty()) fields.need("name").refuse(error_of("missing_key.name"));
  if (const Field* story = fields.find("story"))
    scenario.story = read_text(*story, kMaxStoryLength);
  if (const Field* bananas = fields.find("bananas")) scenario.bananas = read_bananas(*bananas);
  if (const Field* table = fields.find("table")) scenario.table = read_table_rules(*table, format);
  if (const Field* odds = fields.find("odds")) scenario.odds = read_odds(*odds);
  scenario.goals = read_goals(field, fields.find("goal"), format);
  return scenario;
}

Result<Scenario> read_scenario(std::string_view bytes, std::string_view file_name) {
  return read_scenario_bytes(bytes).map_error(
      [&](const Error& error) { return in_file(file_name, error); });
}

Result<Scenario> scenario_from_json(const Json& json) {
  return attempt([&] { return read_scenario_field(Field(json, "the scenario")); });
}

}  // namespace sambiki
