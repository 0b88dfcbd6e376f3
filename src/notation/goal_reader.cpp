#include "notation/goal_reader.hpp"

#include <algorithm>
#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "notation/keywords.hpp"
#include "notation/limits.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr Keywords<3> kPatternKeys = {"colour", "pose", "trump"};
constexpr Keywords<8> kMeasureKeys = {"count", "rounds", "colour", "pose",
                                      "trump", "led",    "holds",  "sum"};
constexpr Keywords<19> kGoalKeys = {"who",      "count",   "rounds",    "colour",     "pose",
                                    "trump",    "led",     "holds",     "sum",        "exactly",
                                    "at_least", "at_most", "more_than", "fewer_than", "same_as",
                                    "within",   "always",  "order",     "any_of"};
constexpr Keywords<8> kNewerGoalKeys = {"led",    "holds",  "sum",   "same_as",
                                        "within", "always", "order", "any_of"};
constexpr Keywords<4> kRivalWords = {"first", "second", "third", "others"};

/// An empty filter would match nothing, which is never what its author meant.
const Field* find_list(const Fields& fields, std::string_view key) {
  const Field* field = fields.find(key);
  if (field != nullptr && field->json().is_array() && field->json().empty()) {
    field->refuse(error_of("empty_list", {{"key", key}}));
  }
  return field;
}

Pattern read_pattern(const Fields& fields) {
  Pattern pattern;
  if (const Field* colour = find_list(fields, "colour"))
    pattern.colours = colour->words<ColourSet>();
  if (const Field* pose = find_list(fields, "pose")) pattern.poses = pose->words<PoseSet>();
  if (const Field* trump = fields.find("trump")) pattern.trump = trump->boolean();
  return pattern;
}

void read_measure(const Fields& fields, Measure& measure, int format) {
  if (const Field* count = fields.find("count")) {
    measure.count = count->word<Count>();
    if (measure.count == Count::leads) require_format_2(*count, "count = \"leads\"", format);
  }
  if (const Field* rounds = find_list(fields, "rounds")) measure.rounds = read_rounds(*rounds);
  const Pattern monkey = read_pattern(fields);
  measure.colours = monkey.colours;
  measure.poses = monkey.poses;
  measure.trump = monkey.trump;
  if (const Field* led = find_list(fields, "led")) measure.led = led->words<ColourSet>();
  if (const Field* holds = find_list(fields, "holds")) {
    for (const Field& item : items_up_to(*holds, kSeatCount)) {
      const Fields filters = item.table(spellings(kPatternKeys));
      if (filters.all().empty()) item.refuse(error_of("bad_goal.pattern"));
      measure.holds.push_back(read_pattern(filters));
    }
  }
  if (const Field* sum = find_list(fields, "sum")) {
    for (const Field& total : sum->items()) measure.sums.insert(total.integer(kLeastSum, kMostSum));
  }
}

void read_exactly(const Field& field, Goal& goal, int format) {
  if (field.json().is_array()) require_format_2(field, "exactly = […]", format);
  const bool is_word =
      field.json().is_string() && field.text().find_first_of("0123456789") == std::string::npos;
  if (!is_word && fold_keyword(field.unquoted()) != "bid") {
    std::vector<int>& numbers = goal.exactly;
    for (const Field& item : items_up_to(field, kMaxExactNumbers)) {
      numbers.push_back(item.integer(0, kMaxBound));
    }
    std::sort(numbers.begin(), numbers.end());
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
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

Comparison read_comparison(const Field& field, Who who, int format) {
  const std::string key(field.name());
  const std::vector<Field> items = field.items();
  Comparison comparison;
  for (const Field& item : items) {
    const int word = item.json().is_object() ? -1 : item.meaning(spellings(kRivalWords));
    if (word >= 0 && word < kSeatCount) {
      comparison.places.insert(kPlaces[word]);
      continue;
    }
    require_format_2(item, key + (word < 0 ? " = {…}" : " = \"others\""), format);
    if (items.size() > 1) item.refuse(error_of("bad_goal.comparison", {{"key", key}}));
    comparison.others = word >= 0;
    if (word < 0) {
      read_measure(item.table(spellings(kMeasureKeys)), comparison.count.emplace(), format);
    }
  }
  if (comparison.count || who == Who::taker) return comparison;
  const std::optional<Place> place = place_of(who);
  if (!place) {
    field.refuse(error_of("comparison_needs_place", {{"key", key}, {"who", keyword(who)}}));
  }
  if (comparison.places.contains(*place)) {
    field.refuse(error_of("compares_with_itself", {{"key", key}, {"who", keyword(who)}}));
  }
  return comparison;
}

Who read_who(const Fields& fields, bool in_task) {
  if (in_task) {
    if (const Field* who = fields.find("who")) who->refuse(error_of("bad_goal.who_in_task"));
    return Who::taker;
  }
  const auto words = keywords(Who{});
  return static_cast<Who>(
      fields.need("who").meaning(spellings(std::span(words).first(index(Who::taker)))));
}

bool compares(const Goal& goal) {
  return !goal.more_than.empty() || !goal.fewer_than.empty() || !goal.same_as.empty() ||
         goal.within;
}

void read_order(const Field& field, Goal& goal) {
  goal.order = field.integer(1, kMaxOrder);
  if (goal.at_least.value_or(0) == 0 || !goal.exactly.empty() || goal.exactly_bid || goal.at_most ||
      compares(goal)) {
    field.refuse(error_of("bad_order"));
  }
  if (goal.always) field.refuse(error_of("bad_order.always"));
}

/// Reads the `number`-th goal or task. A fault that has no line to go by says which it was in.
template <class Read>
auto numbered(const std::string& part, std::size_t number, Read read) {
  try {
    return read();
  } catch (Misread& misread) {
    Error& error = misread.error;
    error.details[part] = std::to_string(number);
    if (error.line == 0) {
      error = reworded(
          error, phrase(subkey("faults:place", part), {{part, number}, {"fault", error.text}}));
    }
    throw;
  }
}

}  // namespace

void require_format_2(const Field& field, std::string_view what, int format) {
  if (format < 2) field.refuse(error_of("needs_format_2", {{"key", what}}));
}

const Field* find_newer(const Fields& fields, std::string_view key, int format) {
  const Field* field = fields.find(key);
  if (field != nullptr) require_format_2(*field, key, format);
  return field;
}

std::vector<Field> items_up_to(const Field& list, std::size_t most) {
  std::vector<Field> items = list.items();
  if (items.size() > most) {
    items[most].refuse(error_of("too_many_entries", {{"key", list.name()}, {"limit", most}}));
  }
  return items;
}

RoundSet read_rounds(const Field& field) {
  RoundSet rounds;
  for (const Field& round : field.items()) rounds.insert(round.integer(1, kRounds) - 1);
  return rounds;
}

std::vector<Task> GoalReader::tasks(const Field& list) {
  std::vector<Task> tasks;
  for (const Field& item : items_up_to(list, kMaxTasks)) {
    tasks.push_back(numbered("task", tasks.size() + 1, [&] {
      const Fields fields = item.table(spellings(Keywords<2>{"name", "goal"}));
      Task task;
      if (const Field* name = fields.find("name")) task.name = read_text(*name, kMaxNameLength);
      if (task.name.empty()) task.name = {};
      task.goals = read_list(fields.need("goal"), true);
      if (task.goals.empty()) fields.need("goal").refuse(error_of("no_goals.task"));
      return task;
    }));
  }
  return tasks;
}

std::vector<Goal> GoalReader::read_list(const Field& list, bool in_task) {
  const std::vector<Field> items = list.items();
  if (items.size() > kMaxGoals) {
    items[kMaxGoals].refuse(error_of("too_many_goals", {{"limit", kMaxGoals}}));
  }
  std::vector<Goal> goals;
  goals.reserve(items.size());
  for (const Field& item : items) {
    goals.push_back(numbered("goal", goals.size() + 1, [&] { return read_goal(item, in_task); }));
  }
  return goals;
}

Goal GoalReader::read_goal(const Field& field, bool in_task) {
  const Fields fields = field.table(spellings(kGoalKeys));
  for (const std::string_view key : kNewerGoalKeys) find_newer(fields, key, format_);
  const Field* any_of = fields.find("any_of");
  if (any_of == nullptr) return read_plain(field, fields, in_task);
  for (const Field& other : fields.all()) {
    if (&other != any_of) other.refuse(error_of("bad_goal.beside_any_of", {{"key", other.name()}}));
  }
  Goal goal;
  for (const Field& item : items_up_to(*any_of, kMaxAlternatives)) {
    goal.any_of.push_back(read_alternative(item, in_task));
  }
  if (goal.any_of.size() < 2) any_of->refuse(error_of("bad_goal.lone_any_of"));
  return goal;
}

Goal GoalReader::read_alternative(const Field& field, bool in_task) {
  const Fields fields = field.table(spellings(kGoalKeys));
  const auto forbid = [&](std::string_view key, std::string_view what) {
    if (const Field* found = fields.find(key)) {
      found->refuse(error_of("bad_goal.in_any_of", {{"key", what}}));
    }
  };
  forbid("any_of", "any_of");
  forbid("order", "order");
  Goal goal = read_plain(field, fields, in_task);
  if (goal.exactly_bid) forbid("exactly", "exactly = \"bid\"");
  return goal;
}

Goal GoalReader::read_plain(const Field& field, const Fields& fields, bool in_task) {
  if (++goals_ > kMaxGoals) field.refuse(error_of("too_many_goals.in_all", {{"limit", kMaxGoals}}));
  Goal goal;
  goal.who = read_who(fields, in_task);
  read_measure(fields, goal, format_);
  if (const Field* exactly = find_list(fields, "exactly")) read_exactly(*exactly, goal, format_);
  if (const Field* least = fields.find("at_least")) goal.at_least = least->integer(0, kMaxBound);
  if (const Field* most = fields.find("at_most")) goal.at_most = most->integer(0, kMaxBound);
  for (const ComparisonKey& each : kComparisonKeys) {
    if (const Field* with = find_list(fields, each.key)) {
      goal.*each.member = read_comparison(*with, goal.who, format_);
    }
  }
  if (const Field* within = fields.find("within")) {
    if (goal.who != Who::each) within->refuse(error_of("bad_goal.within"));
    goal.within = within->integer(0, kMaxBound);
  }
  if (!goal.has_amount() && !compares(goal)) field.refuse(error_of("no_bound"));
  if (const Field* always = fields.find("always")) goal.always = always->boolean();
  if (const Field* order = fields.find("order")) read_order(*order, goal);
  if (goal.order && ++ordered_ > kMaxOrderedGoals) {
    field.refuse(error_of("too_many_ordered_goals", {{"limit", kMaxOrderedGoals}}));
  }
  return goal;
}

}  // namespace sambiki
