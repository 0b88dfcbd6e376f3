#include "terminal/drawing.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "notation/spelling.hpp"
#include "words/goals.hpp"
#include "words/names.hpp"
#include "words/reasons.hpp"
#include "words/rules.hpp"

namespace sambiki {
namespace {

Text indented(const Text& line, int levels = 1) {
  return verbatim(std::string(static_cast<std::size_t>(levels) * 2, ' ')) + line;
}

Text draw_fur(Colour colour) {
  // The page's shapes. White's is hollow, since a filled one is black on a light background.
  constexpr ByColour<std::string_view> kMarks{{"▲ ", "○ ", "■ "}};
  constexpr ByColour<Style> kFurs{{Style::brown, Style::white, Style::grey}};
  return paint(kFurs[colour], verbatim(kMarks[colour]) + colour_name(colour));
}

Text times(int count) { return count == 1 ? Text{} : verbatim(" ×") + numeral(count); }

/// A name, in a column as wide as the longest.
Text name_cell(Seat seat, const Names& names) {
  int width = 0;
  for (const Text& name : names) {
    for (const Language language : languages()) width = std::max(width, columns(name.in(language)));
  }
  return indented(padded(names[seat], width + 2));
}

Text draw_status(Status status) {
  switch (status) {
    case Status::met: return paint(Style::good, phrase("terminal:met") + verbatim(" "));
    case Status::failed: return paint(Style::bad, phrase("terminal:failed") + verbatim(" "));
    case Status::open: break;
  }
  return verbatim("• ");
}

Text draw_standing(const Standing& standing, const Names& names) {
  Text count = (standing.seat ? names[*standing.seat] : phrase("terminal:team")) + verbatim(": ") +
               numeral(standing.value);
  const int target = standing.at_least.value_or(0);
  if (target > 0 && standing.value <= target) count = count + verbatim("/") + numeral(target);
  for (const auto& second : {standing.more_than, standing.fewer_than, standing.same_as}) {
    if (second) count = phrase("terminal:against", {{"count_so_far", count}, {"number", *second}});
  }
  if (standing.status == Status::met) return paint(Style::good, count + verbatim(" ✓"));
  if (standing.status == Status::failed) return paint(Style::bad, count + verbatim(" ✗"));
  return count;
}

Text draw_counts(const GoalProgress& now, const Names& names) {
  std::vector<Text> counts;
  for (const Standing& standing : now.standings) counts.push_back(draw_standing(standing, names));
  return joined(counts, " · ");
}

Lines draw_goal(const Table& table, const Goal& goal, const Text& words, const Names& names) {
  const GoalProgress now = progress(table, goal);
  Lines lines = {indented(draw_status(now.status) + words)};
  if (!now.standings.empty()) lines.push_back(indented(draw_counts(now, names), 2));
  for (std::size_t at = 0; at < now.alternatives.size(); ++at) {
    const GoalProgress& each = now.alternatives[at];
    const Text line =
        sentence(goal_task(goal.any_of[at])) + verbatim(" ") + draw_counts(each, names);
    lines.push_back(indented(draw_status(each.status) + line, 2));
  }
  return lines;
}

Text draw_task_name(const Scenario& scenario, int task) {
  const Text number = phrase("names:task", {{"number", task + 1}});
  const Text& name = scenario.tasks[task].name;
  return name.empty() ? number : number + verbatim(" (") + users_text(name) + verbatim(")");
}

Text draw_telling(std::optional<Colour> colour, int count) {
  if (!colour) return phrase("terminal:told_unheard");
  return phrase("terminal:said", {{"signal", tell_text(*colour, count)}});
}

Text draw_saying(std::optional<Signal> signal) {
  if (!signal) return phrase("terminal:said_unheard");
  if (signal == Signal::nothing) return phrase("terminal:said_nothing");
  return phrase("terminal:said", {{"signal", signal_text(*signal)}});
}

std::vector<Text> seat_facts(const SeatView& view, Seat seat) {
  const Table& table = view.table;
  const TableRules& rules = table.scenario().table;
  std::vector<Text> facts = {
      paint(Style::faint, phrase(subkey("terminal:place", keyword(table.place(seat))))),
      tricks_text(table.tricks_won(seat))};
  if (const auto bid = table.bid(seat)) facts.push_back(phrase("terminal:bid", {{"number", *bid}}));
  const auto add_trait = [&](PlaceSet places, const Text& trait) {
    if (table.seats(places).contains(seat)) facts.push_back(trait);
  };
  add_trait(rules.blind, phrase("terminal:blind"));
  add_trait(rules.deaf, phrase("terminal:deaf"));
  add_trait(rules.mute, phrase("terminal:mute"));
  add_trait(rules.box, phrase("terminal:boxes"));
  std::vector<Text> lacks;
  for (const Colour colour : members(table.lacks(seat))) lacks.push_back(draw_fur(colour));
  if (!lacks.empty()) facts.push_back(phrase("terminal:lacks", {{"colours", joined(lacks, ", ")}}));
  if (table.talk(seat) == Talked::spoke) facts.push_back(draw_saying(view.heard[seat]));
  if (table.talk(seat) == Talked::told && !view.told(seat)) facts.push_back(draw_telling({}, 0));
  for (const std::optional<Tell>& tell : view.tells[seat]) {
    if (!tell) continue;
    facts.push_back(
        phrase("terminal:told_in_round",
               {{"told", draw_telling(tell->colour, tell->count)}, {"round", tell->round + 1}}));
  }
  if (table.tells_left(seat) > 0) {
    facts.push_back(phrase("terminal:tells_left", {{"count", table.tells_left(seat)}}));
  }
  return facts;
}

Lines indented_hand(const SeenHand& hand) {
  Lines lines = draw_hand(hand);
  for (Text& line : lines) line = indented(line, 2);
  return lines;
}

}  // namespace

Text heading(const Text& title) {
  constexpr int kWidth = 56;
  const Text line =
      paint(Style::faint, verbatim("──")) + verbatim(" ") + paint(Style::accent, title);
  const Text rule = Text::each([&](Language language) {
    std::string dashes = "─";
    for (int column = columns(line.in(language)); column < kWidth; ++column) dashes += "─";
    return dashes;
  });
  return line + verbatim(" ") + paint(Style::faint, rule);
}

Text draw_monkey(SeenPlay play, Turn turn) {
  Text monkey = draw_fur(play.colour);
  if (play.pose) monkey = monkey + verbatim(", ") + pose_name(*play.pose);
  if (turn != Turn::none) {
    monkey = monkey + verbatim(" ") + phrase(subkey("terminal:turned", keyword(turn)));
  }
  return play.trump ? monkey + verbatim(" ") + phrase("terminal:trump") : monkey;
}

Lines draw_briefing(const Scenario& scenario, bool with_pieces) {
  Lines lines;
  if (!scenario.story.empty()) lines = {users_text(scenario.story), {}};
  const auto add = [&](const Text& line) { lines.push_back(verbatim("  • ") + line); };
  if (!scenario.goals.empty()) lines.push_back(paint(Style::bold, phrase("terminal:to_win")));
  for (const Goal& goal : scenario.goals) add(goal_text(goal));
  if (!scenario.tasks.empty()) lines.push_back(paint(Style::bold, phrase("terminal:tasks")));
  for (int task = 0; task < static_cast<int>(scenario.tasks.size()); ++task) {
    add(draw_task(scenario, task));
  }
  const std::vector<RuleText> rules = rule_texts(scenario);
  if (!rules.empty()) lines.push_back(paint(Style::bold, phrase("terminal:extra_rules")));
  for (const RuleText& rule : rules) {
    add(rule.topic == "house" ? phrase("terminal:house_rule", {{"rule", users_text(rule.text)}})
                              : rule.text);
    if (!with_pieces || rule.pieces.empty()) continue;
    lines.push_back(
        indented(paint(Style::faint, phrase("terminal:with_pieces", {{"how", rule.pieces}})), 2));
  }
  return lines;
}

Text draw_places(const Table& table, const Names& names) {
  return phrase("terminal:places", {{"first", names[table.seat(Place::first)]},
                                    {"second", names[table.seat(Place::second)]},
                                    {"third", names[table.seat(Place::third)]}});
}

Text draw_task(const Scenario& scenario, int task) {
  return draw_task_name(scenario, task) + verbatim(": ") + task_text(scenario.tasks[task]);
}

Lines draw_goals(const Table& table, const Names& names) {
  const Scenario& scenario = table.scenario();
  Lines lines;
  for (const Goal& goal : scenario.goals)
    append(lines, draw_goal(table, goal, goal_text(goal), names));
  for (int task = 0; task < static_cast<int>(scenario.tasks.size()); ++task) {
    const std::optional<Seat> taker = table.taker(task);
    if (!taker) {
      lines.push_back(indented(draw_status(Status::open) + draw_task(scenario, task)));
      continue;
    }
    for (const Goal& goal : scenario.tasks[task].goals) {
      const Text words = draw_task_name(scenario, task) + verbatim(" · ") + names[*taker] +
                         verbatim(": ") + sentence(goal_task(goal));
      append(lines, draw_goal(table, goal.for_place(table.place(*taker)), words, names));
    }
  }
  return lines;
}

Lines draw_seats(const SeatView& view, const Names& names) {
  Lines lines;
  for (const Place place : kPlaces) {
    const Seat seat = view.table.seat(place);
    lines.push_back(name_cell(seat, names) + joined(seat_facts(view, seat), " · "));
    if (seat != view.viewer) append(lines, indented_hand(view.hands[seat]));
  }
  return lines;
}

Lines draw_hand(const SeenHand& hand) {
  constexpr int kFurWidth = 10;
  Lines lines;
  for (const Colour colour : members(hand.split().present())) {
    std::vector<Text> poses;
    for (const Pose pose : members(hand.hand().poses(colour))) {
      poses.push_back(pose_name(pose) + times(hand.hand().count({colour, pose})));
    }
    if (poses.empty()) poses.push_back(verbatim("×") + numeral(hand.split().count(colour)));
    lines.push_back(indented(padded(draw_fur(colour), kFurWidth) + joined(poses, ", ")));
  }
  return lines;
}

Text draw_ladder(bool inverted) {
  std::vector<Text> poses(kPoseCount);
  for (const Pose pose : kPoses) poses[kPoseCount - 1 - rung(pose, inverted)] = pose_name(pose);
  return paint(Style::faint, phrase("terminal:ladder", {{"poses", joined(poses, " > ")}}));
}

Text draw_bananas(const Table& table) {
  return phrase("terminal:to_spend", {{"number", table.spendable()}});
}

Text draw_play(Seat seat, SeenPlay play, Turn turn, const Table& table, const Names& names) {
  const bool free_trump = play.trump && !table.plays().paid_trump(play.colour, play.trump);
  play.trump = play.trump && !free_trump;
  return name_cell(seat, names) + draw_monkey(play, turn) +
         (free_trump ? verbatim(" ") + phrase("terminal:free_trump") : Text{}) +
         (play.pose ? Text{} : phrase("terminal:in_box"));
}

Lines draw_event(const SeenEvent& event, const Table& table, const Names& names) {
  const auto with_hand = [&](Seat seat, const Text& deed, const SeenHand& hand) {
    Lines lines = {name_cell(seat, names) + deed};
    append(lines, indented_hand(hand));
    return lines;
  };
  return std::visit(
      Overloaded{
          [](const SeenDealt&) { return Lines{}; }, [](const SeenRolled&) { return Lines{}; },
          [&](const Bid& bid) {
            return Lines{name_cell(bid.seat, names) +
                         phrase("terminal:bid", {{"number", bid.amount}})};
          },
          [&](const SeenSaid& said) {
            return Lines{name_cell(said.seat, names) + draw_saying(said.signal)};
          },
          [&](const SeenShown& shown) {
            return with_hand(shown.seat, phrase("terminal:showed"), shown.hand);
          },
          [&](const SeenRerolled& rolled) {
            return with_hand(rolled.seat, phrase("terminal:rerolled"), rolled.hand);
          },
          [&](const SeenPassed& passed) {
            const Text deed = passed.colour ? phrase("terminal:passes",
                                                     {{"colour", draw_fur(*passed.colour)},
                                                      {"name", names[table.receiver(passed.seat)]}})
                                            : phrase("terminal:picks_to_pass");
            return Lines{name_cell(passed.seat, names) + deed};
          },
          [&](const Took& took) {
            const Text deed = took.task
                                  ? phrase("terminal:takes",
                                           {{"task", draw_task_name(table.scenario(), *took.task)}})
                                  : phrase("terminal:takes_nothing");
            return Lines{name_cell(took.seat, names) + deed};
          },
          [&](const SeenTold& told) {
            return Lines{name_cell(told.seat, names) + draw_telling(told.colour, told.count)};
          },
          [&](const SeenPlayed& played) {
            const SeenPlay seen = played.play;
            const Colour led =
                table.trick().empty() ? table.tricks().back().led() : table.trick().front().colour;
            const Play laid = table.plays().laid(
                {{seen.colour, seen.pose.value_or(Pose{})}, seen.trump}, played.turn, led);
            return Lines{draw_play(played.seat,
                                   seen.pose ? SeenPlay::of(laid) : SeenPlay::boxed(laid),
                                   played.turn, table, names)};
          }},
      event);
}

Lines draw_last_trick(const Table& table, const Names& names, bool with_plays) {
  const Trick& trick = table.tricks().back();
  const int round = table.round() - 1;
  Lines lines;
  for (int turn = 0; with_plays && turn < kSeatCount; ++turn) {
    const Seat seat = after(trick.leader, turn);
    lines.push_back(
        draw_play(seat, SeenPlay::of(trick.plays[turn]), table.turn_of(round, seat), table, names));
  }
  lines.push_back(
      indented(paint(Style::bold, phrase("terminal:won_trick", {{"name", names[trick.winner]}})) +
               verbatim(" ") + trick_reason(trick, table.inverted(round))));
  return lines;
}

Lines draw_basic_rules() {
  return {paint(Style::bold, phrase("terminal:rules.title")),
          verbatim("  • ") + phrase("terminal:rules.together"),
          verbatim("  • ") + phrase("terminal:rules.round"),
          verbatim("  • ") + phrase("terminal:rules.winner")};
}

}  // namespace sambiki
