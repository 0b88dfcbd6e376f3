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

template <class Set>
std::string written_list(Set set, Syntax syntax) {
  std::string list;
  for (const auto member : members(set)) {
    if (!list.empty()) list += syntax == Syntax::toml ? ", " : ",";
    list += written_member(member);
  }
  return "[" + list + "]";
}

std::string written_rivals(PlaceSet places, Syntax syntax) {
  return places.size() == 1 ? written_member(places.front()) : written_list(places, syntax);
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
  return entries;
}

Entries banana_entries(const BananaRules& rules, Syntax syntax) {
  if (rules == BananaRules{}) return {};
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
  if (rules.signals) entries.push_back({"signals", "true"});
  if (rules.inverted) entries.push_back({"inverted", "true"});
  if (!rules.plays.no_lead.empty()) {
    entries.push_back({"no_lead", written_list(rules.plays.no_lead, syntax)});
  }
  return entries;
}

Entries odds_entries(const std::optional<Odds>& odds) {
  Entries entries;
  if (!odds) return entries;
  for (const Pose pose : kPoses) entries.push_back({keyword(pose), written(odds->weights[pose])});
  return entries;
}

Entries goal_entries(const Goal& goal, Syntax syntax) {
  Entries entries = {{"who", written_member(goal.who)}, {"count", written_member(goal.count)}};
  if (!goal.rounds.full()) entries.push_back({"rounds", written_list(goal.rounds, syntax)});
  if (!goal.colours.full()) entries.push_back({"colour", written_list(goal.colours, syntax)});
  if (!goal.poses.full()) entries.push_back({"pose", written_list(goal.poses, syntax)});
  if (goal.trump) entries.push_back({"trump", written(goal.trump)});
  if (goal.exactly_bid) entries.push_back({"exactly", written("bid")});
  if (goal.exactly) entries.push_back({"exactly", written(goal.exactly)});
  if (goal.at_least) entries.push_back({"at_least", written(goal.at_least)});
  if (goal.at_most) entries.push_back({"at_most", written(goal.at_most)});
  if (!goal.more_than.empty()) {
    entries.push_back({"more_than", written_rivals(goal.more_than, syntax)});
  }
  if (!goal.fewer_than.empty()) {
    entries.push_back({"fewer_than", written_rivals(goal.fewer_than, syntax)});
  }
  if (goal.order) entries.push_back({"order", written(goal.order)});
  return entries;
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
  return scenario.ordered() || !scenario.table.plays.no_lead.empty() ? 2 : 1;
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
  out.key("goal").begin_array();
  for (const Goal& goal : scenario.goals) {
    out.raw(written_table(goal_entries(goal, Syntax::json), Syntax::json));
  }
  out.end_array().end_object();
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
