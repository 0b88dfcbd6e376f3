#include <cmath>

#include <nlohmann/json.hpp>

#include "notation/goal_reader.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr Keywords<9> kScenarioKeys = {"format", "name", "story", "bananas",    "table",
                                       "odds",   "goal", "task",  "house_rules"};
constexpr Keywords<13> kTableKeys = {
    "open",     "open_colours", "blind",        "deaf",   "mute", "box",  "signals",
    "inverted", "no_lead",      "trump_colour", "rotate", "pass", "tells"};

BananaRules read_bananas(const Field& field, int format, bool has_house_rules) {
  const Fields fields = field.table(spellings(Keywords<2>{"uses", "limit"}));
  BananaRules rules;
  if (const Field* uses = fields.find("uses")) {
    rules.uses = uses->words<BananaUses>();
    if (rules.uses.contains(BananaUse::turn)) require_format_2(*uses, "uses = \"turn\"", format);
  }
  if (const Field* limit = fields.find("limit")) {
    rules.limit = limit->integer(0, kMaxBananas);
    rules.by_house_rule = has_house_rules && rules.uses.empty();
  }
  return rules;
}

/// True, false or some rounds.
RoundSet read_when(const Field& field, int format) {
  const Json& value = field.json();
  const bool number =
      value.is_number() ||
      (value.is_string() && field.text().find_first_of("0123456789") != std::string::npos);
  if (!number && !value.is_array()) return field.boolean() ? RoundSet::all() : RoundSet{};
  if (number && format < 2) field.refuse_type("needs_boolean.rounds");
  require_format_2(field, std::string(field.name()) + " = […]", format);
  return read_rounds(field);
}

TableRules read_table_rules(const Field& field, int format) {
  const Fields fields = field.table(spellings(kTableKeys));
  TableRules rules;
  for (const Trait& trait : kTraits) {
    if (const Field* places = fields.find(trait.key))
      rules.*trait.places = places->words<PlaceSet>();
  }
  if (const Field* signals = fields.find("signals")) rules.signals = read_when(*signals, format);
  if (const Field* inverted = fields.find("inverted"))
    rules.inverted = read_when(*inverted, format);
  if (const Field* banned = find_newer(fields, "no_lead", format)) {
    rules.plays.no_lead = banned->words<ColourSet>();
    if (rules.plays.no_lead.empty() || rules.plays.no_lead.full())
      banned->refuse(error_of("bad_no_lead"));
  }
  if (const Field* trump = find_newer(fields, "trump_colour", format)) {
    rules.plays.trump_colour = trump->word<Colour>();
  }
  if (const Field* rotate = find_newer(fields, "rotate", format)) rules.rotate = rotate->boolean();
  if (const Field* pass = find_newer(fields, "pass", format)) rules.pass = pass->word<Direction>();
  if (const Field* tells = find_newer(fields, "tells", format)) {
    rules.tells = tells->integer(1, kMaxTells);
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

std::vector<Text> read_house_rules(const Field& list) {
  std::vector<Text> rules;
  for (const Field& item : items_up_to(list, kMaxHouseRules)) {
    rules.push_back(read_text(item, kMaxHouseRuleLength));
    if (rules.back().empty()) item.refuse(error_of("empty.house_rule"));
  }
  return rules;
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
  if (const Field* rules = find_newer(fields, "house_rules", format)) {
    scenario.house_rules = read_house_rules(*rules);
  }
  if (const Field* bananas = fields.find("bananas")) {
    scenario.bananas = read_bananas(*bananas, format, !scenario.house_rules.empty());
  }
  if (const Field* table = fields.find("table")) scenario.table = read_table_rules(*table, format);
  if (const Field* odds = fields.find("odds")) scenario.odds = read_odds(*odds);
  GoalReader reader(format);
  if (const Field* goals = fields.find("goal")) scenario.goals = reader.goals(*goals);
  if (const Field* tasks = find_newer(fields, "task", format))
    scenario.tasks = reader.tasks(*tasks);
  if (scenario.goals.empty() && scenario.tasks.empty() && scenario.house_rules.empty()) {
    field.refuse(error_of(format < 2 ? "no_goals" : "no_goals.nor_tasks"));
  }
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
