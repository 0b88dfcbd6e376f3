#include <algorithm>

#include <nlohmann/json.hpp>

#include "notation/scenario.hpp"
#include "notation/spelling.hpp"

// Strings, numbers and lists are spelled alike in JSON and TOML, so both forms are laid out from
// one list of keys and written values.

namespace sambiki {
namespace {

struct Entry {
  std::string_view key;
  std::string written;
};
using Entries = std::vector<Entry>;

enum class Syntax : std::uint8_t { json, toml };

template <class T>
std::string written(const T& value) {
  return JsonWriter().value(value).take();
}

std::string written_member(int round) { return written(round + 1); }

template <class E>
std::string written_member(E value) {
  return written(keyword(value));
}

template <class Items, class Write>
std::string written_items(const Items& items, Syntax syntax, Write write) {
  std::string list;
  for (const auto& item : items) {
    if (!list.empty()) list += syntax == Syntax::toml ? ", " : ",";
    list += write(item);
  }
  return "[" + list + "]";
}

template <class Set>
std::string written_list(Set set, Syntax syntax) {
  return written_items(members(set), syntax, [](auto member) { return written_member(member); });
}

std::string written_numbers(const std::vector<int>& numbers, Syntax syntax) {
  return written_items(numbers, syntax, written<int>);
}

std::string written_when(RoundSet rounds, Syntax syntax) {
  return rounds.full() ? "true" : written_list(rounds, syntax);
}

std::string written_table(const Entries& entries, Syntax syntax) {
  if (syntax == Syntax::json) {
    JsonWriter out;
    out.begin_object();
    for (const Entry& entry : entries) out.key(entry.key).raw(entry.written);
    return out.end_object().take();
  }
  std::string inside;
  for (const Entry& entry : entries) {
    inside += (inside.empty() ? "" : ", ") + std::string(entry.key) + " = " + entry.written;
  }
  return "{ " + inside + " }";
}

std::string written_text(const Text& text, Syntax syntax) {
  Entries versions;
  for (const auto& [tag, words] : text.versions()) {
    if (tag.empty()) return written(words);
    versions.push_back({tag, written(words)});
  }
  return written_table(versions, syntax);
}

Entries heading_entries(const Scenario& scenario, Syntax syntax) {
  Entries entries = {{"format", written(format_of(scenario))},
                     {"name", written_text(scenario.name, syntax)}};
  if (!scenario.story.empty()) entries.push_back({"story", written_text(scenario.story, syntax)});
  if (!scenario.house_rules.empty()) {
    const auto rule = [&](const Text& text) { return written_text(text, syntax); };
    entries.push_back({"house_rules", written_items(scenario.house_rules, syntax, rule)});
  }
  return entries;
}

Entries banana_entries(const BananaRules& rules, Syntax syntax) {
  if (rules == BananaRules{}) return {};
  if (rules.by_house_rule) return {{"limit", written(rules.limit)}};
  Entries entries = {{"uses", written_list(rules.uses, syntax)}};
  if (rules.limit != kMaxBananas) entries.push_back({"limit", written(rules.limit)});
  return entries;
}

Entries table_entries(const TableRules& rules, Syntax syntax) {
  Entries entries;
  for (const Trait& trait : kTraits) {
    const PlaceSet places = rules.*trait.places;
    if (!places.empty()) entries.push_back({trait.key, written_list(places, syntax)});
  }
  if (!rules.signals.empty()) entries.push_back({"signals", written_when(rules.signals, syntax)});
  if (!rules.inverted.empty())
    entries.push_back({"inverted", written_when(rules.inverted, syntax)});
  if (!rules.plays.no_lead.empty()) {
    entries.push_back({"no_lead", written_list(rules.plays.no_lead, syntax)});
  }
  if (const auto trump = rules.plays.trump_colour) {
    entries.push_back({"trump_colour", written_member(*trump)});
  }
  if (rules.rotate) entries.push_back({"rotate", "true"});
  if (rules.pass) entries.push_back({"pass", written_member(*rules.pass)});
  if (rules.tells > 0) entries.push_back({"tells", written(rules.tells)});
  return entries;
}

Entries odds_entries(const std::optional<Odds>& odds) {
  Entries entries;
  if (!odds) return entries;
  for (const Pose pose : kPoses) entries.push_back({keyword(pose), written(odds->weights[pose])});
  return entries;
}

void add_pattern(Entries& entries, const Pattern& pattern, Syntax syntax) {
  if (!pattern.colours.full()) entries.push_back({"colour", written_list(pattern.colours, syntax)});
  if (!pattern.poses.full()) entries.push_back({"pose", written_list(pattern.poses, syntax)});
  if (pattern.trump) entries.push_back({"trump", written(pattern.trump)});
}

std::string written_pattern(const Pattern& pattern, Syntax syntax) {
  Entries entries;
  add_pattern(entries, pattern, syntax);
  // A pattern needs a filter, even one that lets everything through.
  if (entries.empty()) entries.push_back({"colour", written_list(pattern.colours, syntax)});
  return written_table(entries, syntax);
}

Entries measure_entries(const Measure& measure, Syntax syntax) {
  Entries entries = {{"count", written_member(measure.count)}};
  if (!measure.rounds.full()) entries.push_back({"rounds", written_list(measure.rounds, syntax)});
  add_pattern(entries, {measure.colours, measure.poses, measure.trump}, syntax);
  if (!measure.led.full()) entries.push_back({"led", written_list(measure.led, syntax)});
  if (!measure.holds.empty()) {
    const auto pattern = [&](const Pattern& each) { return written_pattern(each, syntax); };
    entries.push_back({"holds", written_items(measure.holds, syntax, pattern)});
  }
  if (!measure.sums.empty()) {
    entries.push_back({"sum", written_numbers(members(measure.sums), syntax)});
  }
  return entries;
}

std::string written_comparison(const Comparison& with, Syntax syntax) {
  if (with.count) return written_table(measure_entries(*with.count, syntax), syntax);
  if (with.others) return written("others");
  return with.places.size() == 1 ? written_member(with.places.front())
                                 : written_list(with.places, syntax);
}

Entries plain_entries(const Goal& goal, Syntax syntax) {
  Entries entries = measure_entries(goal, syntax);
  if (goal.who != Who::taker) entries.insert(entries.begin(), {"who", written_member(goal.who)});
  if (goal.exactly_bid) entries.push_back({"exactly", written("bid")});
  if (goal.exactly.size() == 1) entries.push_back({"exactly", written(goal.exactly.front())});
  if (goal.exactly.size() > 1)
    entries.push_back({"exactly", written_numbers(goal.exactly, syntax)});
  if (goal.at_least) entries.push_back({"at_least", written(goal.at_least)});
  if (goal.at_most) entries.push_back({"at_most", written(goal.at_most)});
  for (const ComparisonKey& each : kComparisonKeys) {
    const Comparison& with = goal.*each.member;
    if (!with.empty()) entries.push_back({each.key, written_comparison(with, syntax)});
  }
  if (goal.within) entries.push_back({"within", written(goal.within)});
  if (goal.always) entries.push_back({"always", "true"});
  if (goal.order) entries.push_back({"order", written(goal.order)});
  return entries;
}

Entries goal_entries(const Goal& goal, Syntax syntax) {
  if (goal.any_of.empty()) return plain_entries(goal, syntax);
  const auto one = [&](const Goal& each) {
    return written_table(plain_entries(each, syntax), syntax);
  };
  return {{"any_of", written_items(goal.any_of, syntax, one)}};
}

std::string written_goals(const std::vector<Goal>& goals, Syntax syntax) {
  return written_items(goals, syntax, [&](const Goal& goal) {
    return written_table(goal_entries(goal, syntax), syntax);
  });
}

Entries task_entries(const Task& task, Syntax syntax) {
  Entries entries;
  if (!task.name.empty()) entries.push_back({"name", written_text(task.name, syntax)});
  entries.push_back({"goal", written_goals(task.goals, syntax)});
  return entries;
}

bool is_newer(const Goal& goal) {
  const auto newer = [](const Comparison& with) { return with.others || with.count; };
  return goal.count == Count::leads || goal.filters_tricks() || goal.exactly.size() > 1 ||
         newer(goal.more_than) || newer(goal.fewer_than) || !goal.same_as.empty() || goal.within ||
         goal.always || goal.order || !goal.any_of.empty();
}

bool is_newer(const TableRules& rules) {
  const auto some = [](RoundSet rounds) { return !rounds.empty() && !rounds.full(); };
  return some(rules.signals) || some(rules.inverted) || rules.plays != PlayRules{} ||
         rules.rotate || rules.pass || rules.tells > 0;
}

struct Section {
  std::string_view key;
  Entries entries;
};

std::array<Section, 3> optional_sections(const Scenario& scenario, Syntax syntax) {
  return {{{"bananas", banana_entries(scenario.bananas, syntax)},
           {"table", table_entries(scenario.table, syntax)},
           {"odds", odds_entries(scenario.odds)}}};
}

std::string toml_lines(const Entries& entries) {
  std::string lines;
  for (const Entry& entry : entries) lines += std::string(entry.key) + " = " + entry.written + "\n";
  return lines;
}

}  // namespace

int format_of(const Scenario& scenario) {
  const bool newer = !scenario.tasks.empty() || !scenario.house_rules.empty() ||
                     scenario.bananas.uses.contains(BananaUse::turn) || is_newer(scenario.table) ||
                     std::any_of(scenario.goals.begin(), scenario.goals.end(),
                                 [](const Goal& goal) { return is_newer(goal); });
  return newer ? 2 : 1;
}

void write_scenario(JsonWriter& out, const Scenario& scenario) {
  out.begin_object();
  for (const Entry& entry : heading_entries(scenario, Syntax::json)) {
    out.key(entry.key).raw(entry.written);
  }
  for (const Section& section : optional_sections(scenario, Syntax::json)) {
    if (section.entries.empty()) continue;
    out.key(section.key).raw(written_table(section.entries, Syntax::json));
  }
  if (!scenario.goals.empty()) out.key("goal").raw(written_goals(scenario.goals, Syntax::json));
  if (!scenario.tasks.empty()) {
    out.key("task").raw(written_items(scenario.tasks, Syntax::json, [](const Task& task) {
      return written_table(task_entries(task, Syntax::json), Syntax::json);
    }));
  }
  out.end_object();
}

Json scenario_to_json(const Scenario& scenario) {
  JsonWriter out;
  write_scenario(out, scenario);
  return out.tree();
}

std::string scenario_to_toml(const Scenario& scenario) {
  std::string toml = toml_lines(heading_entries(scenario, Syntax::toml));
  for (const Section& section : optional_sections(scenario, Syntax::toml)) {
    if (section.entries.empty()) continue;
    toml += "\n[" + std::string(section.key) + "]\n" + toml_lines(section.entries);
  }
  for (const Goal& goal : scenario.goals) {
    toml += "\n[[goal]]\n" + toml_lines(goal_entries(goal, Syntax::toml));
  }
  for (const Task& task : scenario.tasks) {
    toml += "\n[[task]]\n" + toml_lines(task_entries(task, Syntax::toml));
  }
  return toml;
}

Json text_to_json(const Text& text) {
  Json json = JsonWriter().value(text).tree();
  for (const auto& [tag, words] : text.versions()) {
    if (!tag.empty()) json[tag] = words;
  }
  return json;
}

}  // namespace sambiki
